#include "core/figures/catalogue.h"

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "core/figures/plots.h"
#include "core/study/explain.h"
#include "core/study/names.h"
#include "core/text.h"

namespace normlab {
namespace {

constexpr std::size_t most_maps = 8;

std::vector<FigureKind> make_kinds() {
  using enum FigureKind::Against;
  std::vector<FigureKind> kinds;
  const auto add = [&](const Measure& measure, const char* suffix, const QString& title, FigureKind::Against against,
                       auto make) {
    kinds.push_back({.name = spell(measure.figure) + suffix,
                     .title = fill(title, Text::tr(measure.title)),
                     .help = Text::tr(measure.help),
                     .against = against,
                     .log = measure.log,
                     .smooths = measure.noisy,
                     .make = make});
  };
  for (const Measure& measure : step_measures()) {
    if (!measure.figure.empty()) add(measure, "", "%1", step, std::bind_front(step_figure, measure));
  }
  for (const LayerMeasure& measure : layer_measures()) {
    add(measure, "", Text::tr("%1 per layer"), layer, std::bind_front(layer_figure, measure));
    add(measure, "-map", Text::tr("%1 map"), both, std::bind_front(map_figure, measure));
  }
  kinds.push_back({.name = "pruning",
                   .title = Text::tr("Loss without a block"),
                   .help = Text::tr("The validation loss of a finished run with each block skipped in turn."),
                   .against = block,
                   .make = std::bind_front(pruning_figure, &Pruning::without_block, Text::tr("block skipped"))});
  kinds.push_back({.name = "pruning-quarters",
                   .title = Text::tr("Loss without a quarter"),
                   .help = Text::tr("The validation loss of a finished run with each quarter of the stack skipped in "
                                    "turn. A quarter that hardly raises it does little."),
                   .against = block,
                   .make = std::bind_front(pruning_figure, &Pruning::without_quarter, Text::tr("quarter skipped"))});
  return kinds;
}

/// The figures of a page that has several.
QStringList parts_of(const QString& name) {
  if (name == overview) return overview_figures();
  return name == "pruning" ? QStringList{name, "pruning-quarters"} : QStringList();
}

void share_colour_scale(const std::vector<Map*>& maps) {
  std::optional<Interval> span;
  for (const Map* map : maps) {
    for (const double value : map->values) {
      if (!std::isfinite(value) || (map->colour.log && value <= 0)) continue;
      span = {.low = span ? std::min(span->low, value) : value, .high = span ? std::max(span->high, value) : value};
    }
  }
  for (Map* map : maps) map->colour.span = span;
}

Page map_of_each_run(const FigureKind& kind, const Study& study, FigureOptions options) {
  Page page;
  page.reserve(most_maps);
  std::vector<Map*> comparable;  // a run that diverged would turn the others into one colour
  for (const Run& run : study.runs) {
    if (run.hidden) continue;
    if (page.size() == most_maps) {
      page.front().caption = fill(Text::tr("The first %1 runs. "), most_maps);
      break;
    }
    options.selected = run.id;
    page.push_back(make_figure(kind, study, options));
    if (judge(*run.trial) != Verdict::diverged) comparable.push_back(&*page.back().map);
  }
  if (comparable.size() > 1) share_colour_scale(comparable);
  return page;
}

}  // namespace

std::span<const FigureKind> figure_kinds() {
  static const std::vector<FigureKind> kinds = make_kinds();
  return kinds;
}

const FigureKind& figure_kind(const QString& name) {
  const auto found = std::ranges::find(figure_kinds(), name.toLower(), &FigureKind::name);
  if (found != figure_kinds().end()) return *found;
  QStringList names{overview};
  for (const FigureKind& kind : figure_kinds()) names << kind.name;
  throw InputError(fill(Text::tr("unknown figure %1%2"), name, suggestion(name, names)));
}

QStringList overview_figures() { return {"loss", "gradients", "residual", "gradients-map"}; }

Figure make_figure(const FigureKind& kind, const Study& study, FigureOptions options) {
  options.log = options.log.value_or(kind.log);
  Figure figure = kind.make(study, options);
  figure.title = kind.title;
  if (std::ranges::all_of(study.runs, &Run::hidden)) {
    figure.empty = study.runs.empty() ? Text::tr("No runs") : Text::tr("Every run is hidden");
  }
  return figure;
}

Page make_page(const QString& name, const Study& study, const FigureOptions& options) {
  Page page;
  if (const QStringList parts = parts_of(name.toLower()); !parts.isEmpty()) {
    for (const QString& part : parts) page.push_back(make_figure(figure_kind(part), study, options));
  } else {
    const FigureKind& kind = figure_kind(name);
    if (kind.against == FigureKind::Against::both && options.selected == 0)
      page = map_of_each_run(kind, study, options);
    if (page.empty()) page.push_back(make_figure(kind, study, options));
  }
  page.front().caption += describe_shared_settings(study);
  return page;
}

}  // namespace normlab
