#include "core/settings/grid.h"

#include <QFileInfo>
#include <algorithm>
#include <ranges>

#include "core/error.h"
#include "core/text.h"

namespace normlab {
namespace {

NamedRecipe combination(const Grid& grid, std::size_t index) {
  NamedRecipe run{.recipe = {.changes = grid.changes}, .name = grid.name};
  Values varied;
  for (const auto& [key, values] : grid.lists | std::views::reverse) {
    const Value& value = values[index % values.size()];
    index /= values.size();
    key->set(run.recipe.settings, value);
    // A name is shown in figures, which never give away a text's folder.
    if (values.size() > 1) varied[key] = key->type == Key::Type::text ? QFileInfo(spell(value)).fileName() : value;
  }
  if (!run.name.isEmpty() && !varied.empty()) run.name += ", " + describe(varied);
  run.recipe.validate();
  return run;
}

void refuse_unused_wiring(const std::vector<NamedRecipe>& runs, const Lists& flags) {
  const auto is_custom = [](const Settings& settings) { return settings.placement->name == "custom"; };
  for (const auto& [recipe, name] : runs) {
    const auto becomes_custom = [&](const Change& change) {
      return is_custom(with_values(recipe.settings, change.values));
    };
    if (is_custom(recipe.settings) || std::ranges::any_of(recipe.changes, becomes_custom)) return;
  }
  for (const auto& [key, values] : flags) {
    if (key->group == Key::Group::custom && values != std::vector{key->get({})}) {
      throw InputError(fill(Text::tr("%1 has no effect unless placement is custom"), key->name));
    }
  }
}

}  // namespace

double count_runs(const Grid& grid) {
  double count = 1;
  for (const auto& [key, values] : grid.lists) count *= static_cast<double>(values.size());
  return count;
}

void check_run_count(double count) {
  if (count > max_runs) {
    throw InputError(fill(Text::tr("that makes at least %1 runs, and a study holds up to %2"), count, max_runs));
  }
}

std::vector<NamedRecipe> expand(std::vector<Grid> grids, const Lists& flags) {
  double total = 0;
  for (Grid& grid : grids) {
    for (const auto& [key, values] : flags) grid.lists[key] = values;
    total += count_runs(grid);
    check_run_count(total);
  }
  std::vector<NamedRecipe> runs;
  for (const Grid& grid : grids) {
    const auto count = static_cast<std::size_t>(count_runs(grid));
    for (std::size_t index = 0; index < count; ++index) runs.push_back(combination(grid, index));
  }
  refuse_unused_wiring(runs, flags);
  return runs;
}

}  // namespace normlab
