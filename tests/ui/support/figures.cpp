#include "tests/ui/support/figures.h"

#include <cmath>
#include <random>

namespace normlab::test {
namespace {

QString run_name(int run) {
  return QStringList{"Post-norm", "Post, warmup 200", "Pre-norm"}.value(run, QString("Sandwich, seed %1").arg(run));
}

}  // namespace

Series curve(const QString& name, int colour, int first, int last, const std::function<double(int)>& f) {
  Series series{.name = name, .colour = colour};
  for (int x = first; x <= last; ++x) {
    series.x.push_back(static_cast<float>(x));
    series.y.push_back(static_cast<float>(f(x)));
  }
  return series;
}

Figure loss_figure(int runs, int steps, int planned_steps) {
  Figure figure{
      .title = "Loss",
      .note = "nats",
      .caption =
          "Depth 24, width 32, 2 heads, context 32, batch 8, learning rate 0.003, Adam, seed 1, on shakespeare.txt",
      .x = {.label = "step", .whole_numbers = true, .span = Interval{.low = 0, .high = 1.0 * planned_steps}},
      .y = {.label = "loss (nats)"},
      .guides = {{.y = 3.31, .label = "guessing by letter frequency"}},
  };
  for (int run = 0; run < runs; ++run) {
    std::mt19937 random(run);
    std::normal_distribution noise(0.0, 0.08);
    const double floor = run == 0 ? 3.31 : 2.75 - (0.13 * run);
    const double pace = planned_steps * (run == 1 ? 0.2 : 0.05);
    Series raw = curve(run_name(run), run, 1, steps,
                       [&](int step) { return floor + ((4.35 - floor) * std::exp(-step / pace)) + noise(random); });
    double mean = 4.35;
    Series smooth = curve(raw.name, run, 1, steps, [&](int step) { return mean += 0.2 * (raw.y[step - 1] - mean); });
    raw.role = Series::Role::raw;
    figure.series.push_back(std::move(raw));
    figure.series.push_back(std::move(smooth));
  }
  return figure;
}

Figure layer_figure() {
  return {
      .title = "Gradient norm per layer",
      .note = "step 312",
      .x = {.label = "layer", .whole_numbers = true},
      .y = {.label = "gradient norm", .log = true},
      .series =
          {
              curve(run_name(0), 0, 1, 24, [](int layer) { return std::pow(10, -7 + (layer * layer / 96.0)); }),
              curve(run_name(1), 1, 1, 24, [](int layer) { return 0.12 + (0.3 / layer); }),
              curve(run_name(2), 2, 1, 24, [](int layer) { return 0.02 + (0.25 / layer); }),
          },
  };
}

Figure map_figure(int steps, int layers) {
  Map map{.colour = {.label = "gradient norm", .log = true}, .first_row = 1, .rows = layers};
  for (int step = 1; step <= steps; ++step) {
    map.x.push_back(static_cast<float>(step));
    for (int layer = 1; layer <= layers; ++layer) {
      const double decades = 7.5 * std::sqrt(1.0 * step / steps * (layers - layer) / layers);
      map.values.push_back(static_cast<float>(std::pow(10, -decades - (0.3 * std::abs(std::sin(step))))));
    }
  }
  return {
      .title = "Gradient map",
      .note = "Post-norm, layer × step",
      .x = {.label = "step", .whole_numbers = true},
      .y = {.label = "layer", .whole_numbers = true},
      .map = std::move(map),
  };
}

int count_pixels(const QImage& image, const QColor& colour, const QRect& area) {
  int count = 0;
  for (int y = area.top(); y <= area.bottom(); ++y) {
    for (int x = area.left(); x <= area.right(); ++x) {
      const QColor pixel = image.pixelColor(x, y);
      const int distance = std::abs(pixel.red() - colour.red()) + std::abs(pixel.green() - colour.green()) +
                           std::abs(pixel.blue() - colour.blue());
      if (distance < 40) ++count;
    }
  }
  return count;
}

}  // namespace normlab::test
