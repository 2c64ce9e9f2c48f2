#include <QSignalSpy>
#include <QTest>
#include <random>

#include "tests/ui/support/figures.h"
#include "ui/plots/figure_plot.h"

namespace normlab {
namespace {

using test::count_pixels;
using test::curve;

constexpr float nan = std::numeric_limits<float>::quiet_NaN();
constexpr float infinity = std::numeric_limits<float>::infinity();

Figure figure_of(std::vector<float> y, bool log = false) {
  Series series = curve("run", 0, 1, static_cast<int>(y.size()), [](int) { return 0; });
  series.y = std::move(y);
  return {.x = {.label = "step", .whole_numbers = true}, .y = {.log = log}, .series = {series}};
}

/// A plot of a card's size on the screen.
class Shown : public FigurePlot {
 public:
  explicit Shown(Figure figure) {
    resize(480, 240);
    show();
    show_figure(std::move(figure));
  }

  void show_figure(Figure figure) {
    set_figure(std::move(figure));
    look();
  }
  void look() { image = grab().toImage(); }

  [[nodiscard]] QPoint at(double x, double y) const {
    return QPointF(xAxis->coordToPixel(x), yAxis->coordToPixel(y)).toPoint();
  }

  /// Whether a run's colour is drawn at a point of the data.
  [[nodiscard]] bool inked(int colour, double x, double y) const {
    return count_pixels(image, theme().series(colour), QRect(at(x, y) - QPoint(2, 2), QSize(5, 5))) > 0;
  }

  void point_at(QPoint point, Qt::MouseButtons buttons = {}) {
    QMouseEvent move(QEvent::MouseMove, point, mapToGlobal(point), Qt::NoButton, buttons, {});
    QCoreApplication::sendEvent(this, &move);
  }

  void wheel(QPoint point, int notches) {
    QWheelEvent turn(point, mapToGlobal(point), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(this, &turn);
    look();
  }

  [[nodiscard]] bool labels_are_apart_and_inside() const {
    const std::vector<Label> all = labels();
    return std::ranges::all_of(all, [&](const Label& label) {
      const QRectF box = label.box.adjusted(0, 0.1, 0, -0.1);
      return QRectF(rect()).contains(box) &&
             std::ranges::count_if(all, [&](const Label& other) { return other.box.intersects(box); }) == 1;
    });
  }

  QImage image;
};

}  // namespace

class PlotTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void init() {
    if (theme() != Theme::light() || qApp->styleSheet().isEmpty()) apply_theme(Theme::light());
  }

  void a_diverged_run_ends_in_a_cross_and_flattens_no_other() {
    Figure figure = test::loss_figure(2, 300, 300);
    Series blown = curve("blown", 4, 1, 100, [](int step) { return step < 90 ? 4 : std::pow(10, step - 89); });
    blown.y.back() = infinity;
    blown.cross = 100;
    figure.series.push_back(blown);
    Shown plot(figure);
    QVERIFY(plot.yAxis->range().upper <= 5);
    QVERIFY(plot.inked(4, 50, 4));
    QVERIFY(plot.inked(4, 100, plot.yAxis->range().upper));
    plot.point_at(plot.at(200, 3));
    QCOMPARE(plot.readout().size(), 4);
    QCOMPARE(plot.readout().back(), "blown: diverged");

    figure.series = {blown};
    plot.show_figure(figure);
    QVERIFY(plot.yAxis->range().upper >= 1e10);
  }

  void a_run_that_diverges_without_overflow_flattens_no_other() {
    Figure figure = test::layer_figure();
    const auto healthy = autoscale(figure, true).y;
    figure.series.push_back(test::curve("wild", 5, 1, 24, [](int) { return 1e30; }));
    figure.series.back().runaway = true;
    QVERIFY(autoscale(figure, true).y == healthy);
  }

  void finite_points_between_nans_are_dots() {
    const Shown plot(figure_of({nan, 2, nan, 4, infinity, 3, 3, 3, 3, 3, 3, 3, 3, nan}));
    QVERIFY(plot.inked(0, 2, 2));
    QVERIFY(plot.inked(0, 4, 4));
    QVERIFY(!plot.inked(0, 3, 3));
    QVERIFY(plot.inked(0, 8.5, 3));
  }

  void zeros_on_a_log_axis_are_gaps() {
    Shown plot(figure_of({1, 1, 0, -1, 100, 100}, true));
    QCOMPARE(plot.yAxis->range(), QCPRange(1, 100));
    QCOMPARE(count_pixels(plot.image, theme().series(0), QRect(plot.at(2.2, 100), plot.at(4.8, 1))), 0);
    plot.point_at(plot.at(3, 10));
    QCOMPARE(plot.readout(), QStringList({"step 3", "run: 0"}));
    plot.show_figure(figure_of({0, 0}, true));
    QVERIFY(!plot.yAxis->visible());
    QVERIFY(count_pixels(plot.image, theme().muted) > 50);
  }

  void log_axes_have_labels_at_any_range() {
    Shown plot(figure_of({1e-20F, 1, 1e20F}, true));
    QCOMPARE(plot.yAxis->tickVectorLabels(), QStringList({"1e-20", "1e-10", "1e0", "1e10", "1e20"}));
    QVERIFY(plot.inked(0, 1, 1e-20) && plot.inked(0, 2, 1) && plot.inked(0, 3, 1e20));
    plot.show_figure(figure_of({2.1F, 2.4F}, true));
    QCOMPARE(plot.yAxis->tickVectorLabels(), QStringList({"2.1", "2.15", "2.2", "2.25", "2.3", "2.35", "2.4"}));
    plot.show_figure(figure_of({-3e38F, 3e38F}));
    QVERIFY(plot.inked(0, 1.5, 0));
  }

  void a_constant_or_single_value_is_seen() {
    for (const bool log : {false, true}) {
      for (const float value : {1e-20F, 1.0F, 3e20F}) {
        for (const std::size_t count : {1, 50}) {
          const Shown plot(figure_of(std::vector(count, value), log));
          QVERIFY(plot.inked(0, 1, value));
          QVERIFY(plot.yAxis->tickVector().size() >= 2);
        }
      }
    }
    QVERIFY(Shown(figure_of({0, 0, 0})).inked(0, 2, 0));
  }

  void runs_of_different_lengths_are_all_shown() {
    Figure figure = test::layer_figure();
    figure.series.push_back(curve("deep", 3, 1, 200, [](int) { return 50; }));
    Shown plot(figure);
    QCOMPARE(plot.xAxis->range(), QCPRange(1, 200));
    QVERIFY(plot.inked(3, 150, 50) && plot.inked(0, 1, 1e-7));
    QVERIFY(plot.labels_are_apart_and_inside());
    plot.point_at(plot.at(100, 1));
    QCOMPARE(plot.readout(), QStringList({"layer 100", "deep: 50"}));
  }

  void twelve_runs_differ_and_are_all_named() {
    for (const Theme& look : {Theme::light(), Theme::dark()}) {
      QSet<QRgb> colours;
      for (int slot = 0; slot < 12; ++slot) colours.insert(look.series(slot).rgb());
      QCOMPARE(colours.size(), 12);
    }
    QVERIFY(Theme::dashes(12, false) != Theme::dashes(0, false));
    Shown plot(test::loss_figure(12, 500, 500));
    QCOMPARE(plot.labels().size(), 13);
    QVERIFY(plot.labels_are_apart_and_inside());
    plot.show_figure(test::loss_figure(40, 500, 500));
    QVERIFY(plot.labels_are_apart_and_inside());
    QVERIFY(std::ranges::any_of(plot.labels(), [](const Label& label) { return label.text.endsWith(" more"); }));
  }

  void removing_a_run_keeps_the_others_colours() {
    Figure figure = test::layer_figure();
    Shown plot(figure);
    figure.series.erase(figure.series.begin());
    plot.show_figure(figure);
    QCOMPARE(count_pixels(plot.image, theme().series(0)), 0);
    for (const Series& series : figure.series) QVERIFY(plot.inked(series.colour, 12, series.y[11]));
  }

  void live_data_never_resets_a_zoom() {
    Shown plot(test::loss_figure(3, 200, 500));
    const QSignalSpy changes(&plot, &FigurePlot::zoom_changed);
    plot.wheel(plot.at(100, 3), 5);
    const QCPRange x = plot.xAxis->range();
    const QCPRange y = plot.yAxis->range();
    QVERIFY(plot.zoomed() && x.size() < 250);
    plot.show_figure(test::loss_figure(12, 900, 1000));
    QCOMPARE(plot.xAxis->range(), x);
    QCOMPARE(plot.yAxis->range(), y);
    QCOMPARE(plot.shown().x.zoom, Interval({.low = x.lower, .high = x.upper}));
    QCOMPARE(changes.size(), 1);
    plot.wheel(plot.at(100, 3), -30);
    QVERIFY(!plot.zoomed());
    QTest::keyClick(&plot, Qt::Key_Plus);
    QVERIFY(plot.zoomed());
    plot.show_figure(test::layer_figure());
    QVERIFY(!plot.zoomed());
  }

  void a_click_picks_but_a_drag_or_double_click_does_not() {
    Shown plot(test::loss_figure(3, 200, 500));
    QSignalSpy picks(&plot, &FigurePlot::x_picked);
    const QSignalSpy doubles(&plot, &FigurePlot::double_clicked);
    QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.at(100, 3));
    QVERIFY(picks.wait());
    QVERIFY(std::abs(picks[0][0].toDouble() - 100) < 1 && !plot.zoomed());

    QTest::mouseDClick(plot.windowHandle(), Qt::LeftButton, {}, plot.at(100, 3));
    QTest::mousePress(&plot, Qt::LeftButton, {}, plot.at(200, 3));
    plot.point_at(plot.at(100, 3), Qt::LeftButton);
    QTest::mouseRelease(&plot, Qt::LeftButton, {}, plot.at(200, 3));
    QVERIFY(std::abs(plot.xAxis->range().lower - 100) < 2);
    QVERIFY(!picks.wait(300));
    QCOMPARE(doubles.size(), 1);
  }

  void the_value_axis_holds_still_under_noise() {
    Shown plot(figure_of({1, 4.1F}));
    const QCPRange range = plot.yAxis->range();
    plot.show_figure(figure_of({1.6F, 3.9F}));
    QCOMPARE(plot.yAxis->range(), range);
    plot.show_figure(figure_of({1, 1.2F}));
    QVERIFY(plot.yAxis->range().upper < 1.5);
  }

  void markup_in_a_name_stays_text() {
    Figure figure = figure_of({1, 2});
    figure.series[0].name = test::markup_name;
    Shown plot(figure);
    QCOMPARE(plot.labels().at(0).text, test::markup_name);
    plot.point_at(plot.at(1.9, 1.5));
    QCOMPARE(plot.readout().value(1), test::markup_name + ": 2");
  }

  void thinning_keeps_a_spike() {
    std::vector<float> values(100'000, 1);
    values[54'321] = 9;
    const Shown plot(figure_of(values));
    QVERIFY(plot.inked(0, 54'322, 8.9));
    QVERIFY(!plot.inked(0, 60'000, 5));
  }

  void a_map_has_uneven_columns_and_blank_cells() {
    Figure figure = test::map_figure(3, 2);
    figure.x.log = true;
    figure.map = {.colour = {.label = "norm", .log = true},
                  .x = {1, 10, 1000},
                  .first_row = 1,
                  .rows = 2,
                  .values = {1e-4F, 1, nan, 0, 1e-2F, 1}};
    Shown plot(figure);
    const auto colour_at = [&](double x, double y) { return plot.image.pixel(plot.at(x, y)); };
    QCOMPARE(colour_at(5, 1.2), Theme::heat(0));
    QCOMPARE(colour_at(5, 2.2), Theme::heat(1));
    QCOMPARE(colour_at(500, 1.2), theme().card.rgb());
    QCOMPARE(colour_at(500, 2.2), theme().card.rgb());
    QCOMPARE(plot.yAxis2->range(), QCPRange(1e-4, 1));
    plot.point_at(plot.at(2000, 1.2));
    QCOMPARE(plot.readout(), QStringList({"step 1000, layer 1", "norm: 0.01"}));
  }

  void odd_values_sizes_and_zooms_are_drawn_without_complaint() {
    QTest::failOnWarning(QRegularExpression(".*"));
    std::mt19937 random(1);
    const std::array odd{0.0F, -1.0F, 1.0F, 2.0F, 1e-44F, 1e-20F, 3e38F, -3e38F, nan, infinity, -infinity};
    const auto below = [&](int end) { return static_cast<int>(random() % end); };
    const auto value = [&] { return odd.at(below(odd.size())); };
    const auto values = [&] {
      std::vector<float> some(below(6));
      std::ranges::generate(some, value);
      return some;
    };
    Shown plot({});
    for (int round = 0; round < 600; ++round) {
      const std::vector<float> x{0, 1, 2, 1e9};
      Figure figure{
          .x = {.log = below(2) == 0, .whole_numbers = below(2) == 0},
          .y = {.log = below(2) == 0, .span = Interval{value(), value()}},
          .series =
              {{"a", below(30), Series::Role(below(4)), x, values(), values(), values(), {{value(), "m"}}, value()}},
          .guides = {{value(), "guide"}},
          .regions = {{{value(), value()}, "region"}},
          .bands = {{"band", x, values(), values()}},
          .cursor = value(),
      };
      if (below(4) == 0) figure.map = {{.log = below(2) == 0}, x, 0, below(3), values()};
      if (below(4) == 0) figure.y.zoom = {value(), value()};
      plot.resize(1 + below(400), 1 + below(300));
      plot.show_figure(figure);
      plot.point_at({below(400), below(300)});
      plot.wheel({below(400), below(300)}, below(80) - 30);
      QVERIFY(QCPRange::validRange(plot.xAxis->range()) && QCPRange::validRange(plot.yAxis->range()));
    }
  }

  void tick_labels_never_touch() {
    Shown plot(test::loss_figure(3, 100'000, 100'000));
    plot.resize(260, 160);
    plot.look();
    const QVector<double> ticks = plot.xAxis->tickVector();
    QVERIFY(plot.xAxis->coordToPixel(ticks.at(1)) - plot.xAxis->coordToPixel(ticks.at(0)) > 45);
  }

  void it_follows_the_theme_and_rests_when_idle() {
    Shown plot(test::layer_figure());
    apply_theme(Theme::dark());
    plot.look();
    QCOMPARE(plot.image.pixelColor(1, 1), Theme::dark().card);
    QTest::qWait(30);
    QSignalSpy replots(&plot, &QCustomPlot::afterReplot);
    plot.point_at(plot.at(12, 1e-3));
    QVERIFY(!replots.wait(100));
  }
};

}  // namespace normlab

QTEST_MAIN(normlab::PlotTest)
#include "plot_test.moc"
