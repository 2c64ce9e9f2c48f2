#pragma once

#include <qcustomplot.h>

#include "core/figures/figure.h"
#include "ui/plots/plot_style.h"

namespace normlab {

/// A laid-out plot as the drawing functions see it, in logical pixels. It lives for one paint.
struct Canvas {
  const Figure* figure;
  const PlotStyle* style;
  const QCPAxis* x;
  const QCPAxis* y;
  const QCPAxis* colour;
  QRectF area;     ///< inside the axes
  QRectF bounds;   ///< the whole plot
  double density;  ///< samples a pixel

  [[nodiscard]] const Theme& theme() const { return style->theme; }
  /// Far-off values stay near enough for exact clipping.
  [[nodiscard]] double x_pixel(double value) const { return std::clamp(x->coordToPixel(value), -1e9, 1e9); }
  [[nodiscard]] double y_pixel(double value) const { return std::clamp(y->coordToPixel(value), -1e9, 1e9); }
  /// The area and half a pixel around it, so that rounding cannot lose what lies on its edge.
  [[nodiscard]] QRectF reach() const { return area.adjusted(-0.5, -0.5, 0.5, 0.5); }
  [[nodiscard]] bool holds_x(double pixel) const { return reach().contains(pixel, area.top()); }
  [[nodiscard]] bool holds_y(double pixel) const { return reach().contains(area.left(), pixel); }
};

}  // namespace normlab
