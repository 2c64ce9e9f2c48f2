#include "ui/plots/heat_map.h"

#include <algorithm>

#include "core/unmeasured.h"
#include "ui/plots/ranges.h"

namespace normlab {
namespace {

QImage sample(const Canvas& canvas, const Map& map) {
  QImage image((canvas.area.size() * canvas.density).toSize(), QImage::Format_ARGB32_Premultiplied);
  image.fill(Qt::transparent);
  const bool log = map.colour.log;
  const auto place = [&](double value) { return log ? std::log(value) : value; };
  const double low = place(canvas.colour->range().lower);
  const double size = place(canvas.colour->range().upper) - low;

  std::vector<std::optional<std::size_t>> columns(image.width());
  for (int x = 0; x < image.width(); ++x) {
    columns[x] = column_at(canvas, map, canvas.area.left() + ((x + 0.5) / canvas.density));
  }
  std::optional<int> row_above;
  for (int y = 0; y < image.height(); ++y) {
    const std::optional<int> row = row_at(canvas, map, canvas.area.top() + ((y + 0.5) / canvas.density));
    if (!row) continue;
    if (std::exchange(row_above, row) == row) {
      std::copy_n(image.constScanLine(y - 1), image.bytesPerLine(), image.scanLine(y));
      continue;
    }
    auto* pixel = reinterpret_cast<QRgb*>(image.scanLine(y));
    for (const std::optional<std::size_t>& column : columns) {
      const float value = column ? cell_value(map, *column, *row) : unmeasured;
      *pixel++ = showable(value, log) ? Theme::heat((place(value) - low) / size) : 0;
    }
  }
  return image;
}

void draw_colour_bar(QPainter& painter, const Canvas& canvas) {
  QImage bar(1, 256, QImage::Format_RGB32);
  for (int y = 0; y < bar.height(); ++y) bar.setPixel(0, y, Theme::heat(1 - (y / (bar.height() - 1.0))));
  const int width = canvas.theme().px(11);
  const double left = canvas.area.right() + canvas.colour->offset() - width;
  // Viewers blur the edges of an image that they stretch far.
  painter.drawImage(QRectF(left, canvas.area.top(), width, canvas.area.height()), bar.scaled(32, bar.height()));
}

}  // namespace

void draw_map(QPainter& painter, const Canvas& canvas, const Map& map) {
  if (!canvas.colour->visible()) return;
  painter.setRenderHint(QPainter::Antialiasing, false);
  painter.drawImage(canvas.area, sample(canvas, map));
  draw_colour_bar(painter, canvas);
  painter.setRenderHint(QPainter::Antialiasing);
}

std::optional<std::size_t> column_at(const Canvas& canvas, const Map& map, double pixel) {
  const double x = canvas.x->pixelToCoord(pixel);
  const auto next = std::ranges::upper_bound(map.x, x);
  if (next == map.x.begin()) return std::nullopt;
  const auto column = static_cast<std::size_t>(next - map.x.begin() - 1);
  return x < column_end(map, column, canvas.figure->x.log) ? std::optional(column) : std::nullopt;
}

std::optional<int> row_at(const Canvas& canvas, const Map& map, double pixel) {
  const double row = std::round(canvas.y->pixelToCoord(pixel)) - map.first_row;
  return row >= 0 && row < map.rows ? std::optional(static_cast<int>(row)) : std::nullopt;
}

float cell_value(const Map& map, std::size_t column, int row) {
  const std::size_t index = (column * map.rows) + row;
  return index < map.values.size() ? map.values[index] : unmeasured;
}

}  // namespace normlab
