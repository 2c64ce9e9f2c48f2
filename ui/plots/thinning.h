#pragma once

#include <QList>
#include <QPolygonF>
#include <span>

#include "ui/plots/canvas.h"

// Turns any number of values into as many shapes as the pixels can show. All of them lie within the axes, because Qt's
// SVG generator ignores clipping.
namespace normlab {

struct Trace {
  QList<QPolygonF> lines;  ///< broken at gaps; through the middle of a crowded column of pixels
  QList<QRectF> bars;      ///< from the lowest to the highest value of each crowded column, so that spikes stay
  QPolygonF vertices;      ///< of the lines, before they were clipped
  QPolygonF lone;          ///< values between two gaps
};

Trace trace(const Canvas& canvas, std::span<const float> x, std::span<const float> y);

/// The area between two curves. Where the lower one is not above zero on a log axis, it reaches the bottom.
QPainterPath outline(const Canvas& canvas, std::span<const float> x, std::span<const float> low,
                     std::span<const float> high);

}  // namespace normlab
