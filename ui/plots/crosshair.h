#pragma once

#include <optional>
#include <vector>

#include "ui/plots/canvas.h"

namespace normlab {

/// The values under the pointer.
struct Readout {
  struct Row {
    QString name;
    QString value;
    QColor colour;
    std::optional<QPointF> point;  ///< where the value is drawn, if within the axes
  };

  double x = 0;  ///< in pixels
  QString place;
  std::vector<Row> rows;  ///< from the highest value down
};

/// Each curve's value at the measured x nearest to the pointer, or the map's cell under it.
std::optional<Readout> read_out(const Canvas& canvas, QPointF pointer);

void draw_crosshair(QPainter& painter, const Canvas& canvas, QPointF pointer);

}  // namespace normlab
