#pragma once

#include <vector>

#include "ui/plots/canvas.h"

// The words inside a plot: names at the curves' ends, and the labels of guides, regions, bands and marks.
namespace normlab {

struct Label {
  QString text;
  QFont font;
  QColor colour;
  QRectF box;
  double firmness = 1;            ///< of two labels in each other's way, the less firm moves further
  bool plated = true;             ///< it fades what lies under it
  std::optional<QPointF> anchor;  ///< the end of its curve, to which a line leads if it has moved
};

/// The right margin that leaves room for every name after its curve's end.
int margin_for_names(const Canvas& canvas);

/// Every label, where none overlaps another. Those that cannot fit give way to one that counts them.
std::vector<Label> place_labels(const Canvas& canvas);

void draw_labels(QPainter& painter, const Canvas& canvas);

/// Says in the middle of the axes why there is nothing to see.
void draw_blank_message(QPainter& painter, const Canvas& canvas);

}  // namespace normlab
