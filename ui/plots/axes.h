#pragma once

#include <qcustomplot.h>

#include <optional>

#include "core/figures/figure.h"
#include "ui/plots/plot_style.h"

// Sets QCustomPlot's axes up for a figure. The right-hand axis serves the colour bar.
namespace normlab {

/// Gives the axes a style's type and colours: a light horizontal grid, and no box.
void style_axes(QCustomPlot& plot, const PlotStyle& style);

/// Gives an axis its scale, ticks and range: Axis::zoom if the scale can show it, or else `whole`. Hides it if there is
/// neither.
void show_axis(QCPAxis& shown, const Axis& axis, const std::optional<Interval>& whole);

/// Fits the number of ticks, the axes' labels and the least margins to the plot's viewport.
void fit_axes(QCustomPlot& plot, const Figure& figure, const PlotStyle& style);

/// Asks a laid-out horizontal axis for fewer ticks if their labels touch, and says whether it did.
bool drop_crowded_ticks(QCPAxis& axis);

inline Interval range_of(const QCPAxis& axis) { return {.low = axis.range().lower, .high = axis.range().upper}; }

}  // namespace normlab
