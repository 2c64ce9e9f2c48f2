#pragma once

#include <optional>

#include "ui/plots/canvas.h"

namespace normlab {

/// Draws a map, sampled to the pixel grid, and its colour bar. A cell that the bar has no place for stays blank.
void draw_map(QPainter& painter, const Canvas& canvas, const Map& map);

/// The column or row of a map under a pixel.
std::optional<std::size_t> column_at(const Canvas& canvas, const Map& map, double pixel);
std::optional<int> row_at(const Canvas& canvas, const Map& map, double pixel);

float cell_value(const Map& map, std::size_t column, int row);

}  // namespace normlab
