#include "ui/plots/crosshair.h"

#include <algorithm>

#include "core/text.h"
#include "core/unmeasured.h"
#include "ui/plots/curves.h"
#include "ui/plots/heat_map.h"
#include "ui/plots/ranges.h"
#include "ui/plots/type.h"

namespace normlab {
namespace {

QString spell_value(float value) {
  if (!is_measured(value)) return Text::tr("not measured");
  return std::isnan(value) ? Text::tr("NaN") : spell(value, 4);
}

QString spell_place(const Axis& axis, double value) { return fill("%1 %2", axis.label, spell(value, 7)).trimmed(); }

/// The index of the value that is drawn nearest to a pixel, in a series that has any.
std::size_t nearest(const Canvas& canvas, const Series& series, double pixel) {
  auto found = std::ranges::lower_bound(series.x, canvas.x->pixelToCoord(pixel));
  if (found == series.x.end() ||
      (found != series.x.begin() && pixel - canvas.x_pixel(found[-1]) < canvas.x_pixel(*found) - pixel)) {
    --found;
  }
  return static_cast<std::size_t>(found - series.x.begin());
}

std::optional<Readout> read_map(const Canvas& canvas, const Map& map, QPointF pointer) {
  const std::optional<std::size_t> column = column_at(canvas, map, pointer.x());
  const std::optional<int> row = row_at(canvas, map, pointer.y());
  if (!column || !row) return std::nullopt;
  const Figure& figure = *canvas.figure;
  return Readout{
      .x = pointer.x(),
      .place = fill("%1, %2", spell_place(figure.x, map.x[*column]), spell_place(figure.y, map.first_row + *row)),
      .rows = {{.name = map.colour.label,
                .value = spell_value(cell_value(map, *column, *row)),
                .colour = canvas.theme().muted}},
  };
}

std::optional<Readout> read_curves(const Canvas& canvas, QPointF pointer) {
  std::vector<const Series*> curves;
  std::optional<float> x;
  const auto distance = [&](float place) { return std::abs(canvas.x_pixel(place) - pointer.x()); };
  for (const Series& series : canvas.figure->series) {
    const bool named = series.role == Series::Role::curve || series.role == Series::Role::points;
    if (!named || series.x.empty() || series.y.size() < series.x.size()) continue;
    curves.push_back(&series);
    const float place = series.x[nearest(canvas, series, pointer.x())];
    if (canvas.holds_x(canvas.x_pixel(place)) && (!x || distance(place) < distance(*x))) x = place;
  }
  if (!x) return std::nullopt;

  Readout readout{.x = canvas.x_pixel(*x), .place = spell_place(canvas.figure->x, *x)};
  std::multimap<double, Readout::Row, std::greater<>> rows;
  constexpr double last = -std::numeric_limits<double>::infinity();
  for (const Series* series : curves) {
    const std::size_t i = nearest(canvas, *series, readout.x);
    const float value = series->y[i];
    const bool reaches =
        series->role == Series::Role::curve ? series->x.front() <= *x && *x <= series->x.back() : series->x[i] == *x;
    Readout::Row row{
        .name = series->name, .value = spell_value(value), .colour = canvas.theme().series(series->colour)};
    if (series->cross && *x >= *series->cross) {
      row.value = Text::tr("diverged");
      rows.emplace(last, row);
    } else if (reaches) {
      const QPointF point(canvas.x_pixel(series->x[i]), canvas.y_pixel(value));
      if (showable(value, canvas.figure->y.log) && canvas.reach().contains(point)) row.point = point;
      rows.emplace(std::isnan(value) ? last : value, row);
    }
  }
  for (const auto& [value, row] : rows) readout.rows.push_back(row);
  return readout;
}

/// Draws the values in a box beside the crosshair, in as many columns as the plot's height needs.
void draw_table(QPainter& painter, const Canvas& canvas, const Readout& readout, QPointF pointer) {
  const Theme& theme = canvas.theme();
  const QFont font = small_font(theme);
  const QFont bold = small_font(theme, QFont::DemiBold);
  const double line = theme.px(15);
  const double pad = theme.px(7);
  const QRectF bounds = canvas.bounds.adjusted(1, 1, -1, -1);

  const int count = static_cast<int>(readout.rows.size());
  const int columns = std::max(1, qCeil(count / std::max(1.0, std::floor((bounds.height() - (2 * pad)) / line) - 1)));
  const int lines = (count + columns - 1) / columns;
  double names = 0;
  double values = 0;
  for (const Readout::Row& row : readout.rows) {
    names = std::max(names, width_of(row.name, font) + 1);
    values = std::max(values, width_of(row.value, bold));
  }
  const double rest = values + (4 * pad);
  names = std::clamp((bounds.width() * (columns > 1 ? 0.95 : 0.5) / columns) - rest, 0.0, names);
  const double column = std::max(names + rest, (width_of(readout.place, bold) + pad) / columns);

  QRectF box(0, 0, (columns * column) + pad, ((lines + 1) * line) + (2 * pad) - 2);
  const double gap = theme.px(12);
  const bool fits_right = readout.x + gap + box.width() <= bounds.right();
  box.moveLeft(std::max(bounds.left(), fits_right ? readout.x + gap : readout.x - gap - box.width()));
  box.moveTop(std::max(bounds.top(), std::min(pointer.y() - (box.height() / 2), bounds.bottom() - box.height())));
  box.moveTopLeft(QPointF(box.topLeft().toPoint()) + QPointF(0.5, 0.5));
  painter.setPen(theme.track);
  painter.setBrush(theme.card);
  painter.drawRoundedRect(box, theme.px(6), theme.px(6));

  const QPointF origin = box.topLeft() + QPointF(pad, pad + (line / 2) - 1);
  draw_text(painter, origin, printable(readout.place), bold, theme.text);
  for (int i = 0; i < count; ++i) {
    const Readout::Row& row = readout.rows[i];
    const auto [across, down] = std::div(i, lines);
    const QPointF left = origin + QPointF(across * column, (down + 1) * line);
    draw_dot(painter, left + QPointF(pad / 2, 0), pad / 2, row.colour);
    draw_text(painter, left + QPointF(1.7 * pad, 0), elide(row.name, font, names), font, theme.text);
    draw_text(painter, left + QPointF(column - pad - width_of(row.value, bold), 0), row.value, bold, theme.text);
  }
}

}  // namespace

std::optional<Readout> read_out(const Canvas& canvas, QPointF pointer) {
  if (!canvas.reach().contains(pointer)) return std::nullopt;
  const std::optional<Map>& map = canvas.figure->map;
  return map ? read_map(canvas, *map, pointer) : read_curves(canvas, pointer);
}

void draw_crosshair(QPainter& painter, const Canvas& canvas, QPointF pointer) {
  const std::optional<Readout> readout = read_out(canvas, pointer);
  if (!readout) return;
  const Theme& theme = canvas.theme();
  const QRectF& area = canvas.area;
  const QPointF centre = QPointF(std::round(readout->x), std::round(pointer.y())) + QPointF(0.5, 0.5);
  painter.setPen(QPen(canvas.figure->map ? QColor(255, 255, 255, 190) : theme.faint, 1));
  painter.drawLine(QLineF(centre.x(), area.top(), centre.x(), area.bottom()));
  if (canvas.figure->map) painter.drawLine(QLineF(area.left(), centre.y(), area.right(), centre.y()));
  for (const Readout::Row& row : readout->rows) {
    if (!row.point) continue;
    draw_dot(painter, *row.point, 4.7 * theme.scale, theme.card);
    draw_dot(painter, *row.point, 3.3 * theme.scale, row.colour);
  }
  draw_table(painter, canvas, *readout, pointer);
}

}  // namespace normlab
