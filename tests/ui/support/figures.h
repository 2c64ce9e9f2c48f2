#pragma once

#include <QImage>
#include <functional>

#include "core/figures/figure.h"

// Made-up figures that look like real ones.
namespace normlab::test {

/// A run's name that breaks whatever takes it for markup.
inline const QString markup_name = QStringLiteral("<b>x</b> & \"y\"");

/// A curve through f(x) at x = first, first + 1, ..., last.
Series curve(const QString& name, int colour, int first, int last, const std::function<double(int)>& f);

/// Loss against step: each run's noisy raw values under its smoothed curve, and a guide.
Figure loss_figure(int runs, int steps, int planned_steps);

/// Gradient norm against layer, on a log axis, for three runs of 24 layers.
Figure layer_figure();

/// Gradient norm over step and layer, on a log colour scale.
Figure map_figure(int steps, int layers);

/// How many pixels of an area are close to a colour.
int count_pixels(const QImage& image, const QColor& colour, const QRect& area);
inline int count_pixels(const QImage& image, const QColor& colour) { return count_pixels(image, colour, image.rect()); }

}  // namespace normlab::test
