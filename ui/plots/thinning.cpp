#include "ui/plots/thinning.h"

#include <algorithm>

#include "ui/plots/ranges.h"

namespace normlab {
namespace {

/// Values that are drawn as one: a single value, or all that crowd a column of pixels.
struct Group {
  std::size_t first = 0;
  std::size_t count = 1;
  double pixel = 0;  ///< the value's x, or the column's middle

  [[nodiscard]] std::span<const float> of(std::span<const float> values) const { return values.subspan(first, count); }
};

/// The groups within the x axis, and one value beyond each end for the lines that leave.
std::vector<Group> group(const Canvas& canvas, std::span<const float> x) {
  const auto index_of = [&](double place) {
    return static_cast<std::size_t>(std::ranges::lower_bound(x, place) - x.begin());
  };
  std::vector<Group> groups;
  const auto add_each = [&](std::size_t first, std::size_t end) {
    for (std::size_t i = first; i < std::min(end, x.size()); ++i) {
      if (showable(x[i], canvas.figure->x.log)) groups.push_back({.first = i, .pixel = canvas.x_pixel(x[i])});
    }
  };
  const int columns = qCeil(canvas.area.width() * canvas.density);
  std::size_t first = index_of(canvas.x->range().lower);
  if (first > 0) add_each(first - 1, first);
  for (int column = 1; column <= columns && first < x.size(); ++column) {
    const double right = canvas.area.left() + (column / canvas.density);
    const std::size_t end = std::max(first, index_of(canvas.x->pixelToCoord(right)));
    if (end - first > 2) {
      groups.push_back({.first = first, .count = end - first, .pixel = right - (0.5 / canvas.density)});
    } else {
      add_each(first, end);
    }
    first = end;
  }
  add_each(first, first + 1);
  return groups;
}

/// The part of a line within a box, by Liang and Barsky's method.
std::optional<QLineF> clip(const QLineF& line, const QRectF& box) {
  double enter = 0;
  double leave = 1;
  for (const auto& [outward, room] : {std::pair{-line.dx(), line.x1() - box.left()},
                                      {line.dx(), box.right() - line.x1()},
                                      {-line.dy(), line.y1() - box.top()},
                                      {line.dy(), box.bottom() - line.y1()}}) {
    if (outward == 0 && room < 0) return std::nullopt;
    if (outward < 0) enter = std::max(enter, room / outward);
    if (outward > 0) leave = std::min(leave, room / outward);
  }
  if (enter > leave) return std::nullopt;
  return QLineF(line.pointAt(enter), line.pointAt(leave));
}

void add_line(Trace& trace, const QPolygonF& line, const QRectF& box) {
  bool joined = false;
  for (qsizetype i = 0; i < line.size(); ++i) {
    const bool inside = box.contains(line[i]);
    if (inside) trace.vertices.append(line[i]);
    if (inside && line.size() == 1) trace.lone.append(line[i]);
    const std::optional<QLineF> part = i > 0 ? clip({line[i - 1], line[i]}, box) : std::nullopt;
    if (part && !joined) trace.lines.append(QPolygonF({part->p1()}));
    if (part) trace.lines.last().append(part->p2());
    joined = part && inside;
  }
}

}  // namespace

Trace trace(const Canvas& canvas, std::span<const float> x, std::span<const float> y) {
  Trace result;
  QPolygonF line;
  for (const Group& values : group(canvas, x.first(std::min(x.size(), y.size())))) {
    const std::optional<Interval> range = extent(values.of(y), canvas.figure->y.log);
    if (!range) {
      add_line(result, std::exchange(line, {}), canvas.reach());
      continue;
    }
    const double top = canvas.y_pixel(range->high);
    const double bottom = canvas.y_pixel(range->low);
    const QRectF bar =
        QRectF(values.pixel - (0.5 / canvas.density), top, 1 / canvas.density, bottom - top) & canvas.area;
    if (bar.height() > 1) result.bars.append(bar);
    line.append({values.pixel, bar.isEmpty() ? (top + bottom) / 2 : bar.center().y()});
  }
  add_line(result, line, canvas.reach());
  return result;
}

QPainterPath outline(const Canvas& canvas, std::span<const float> x, std::span<const float> low,
                     std::span<const float> high) {
  const bool log = canvas.figure->y.log;
  QPainterPath path;
  QPolygonF edge;
  const auto close = [&] {
    path.addPolygon(std::exchange(edge, {}));
    path.closeSubpath();
  };
  for (const Group& values : group(canvas, x.first(std::min({x.size(), low.size(), high.size()})))) {
    const std::optional<Interval> upper = extent(values.of(high), log);
    const std::optional<Interval> lower = extent(values.of(low), false);
    if (!upper || !lower) {
      close();
      continue;
    }
    edge.append({values.pixel, canvas.y_pixel(upper->high)});
    edge.prepend({values.pixel, showable(lower->low, log) ? canvas.y_pixel(lower->low) : canvas.area.bottom()});
  }
  close();
  QPainterPath box;
  box.addRect(canvas.reach());
  return canvas.reach().contains(path.boundingRect()) ? path : path.intersected(box);
}

}  // namespace normlab
