#pragma once

#include <map>
#include <vector>

#include "core/settings/recipe.h"

namespace normlab {

constexpr int max_runs = 10'000;

/// The values to cross, by key.
using Lists = std::map<const Key*, std::vector<Value>>;

/// One entry of a settings file's `runs`, over what the file says for all of them.
struct Grid {
  Lists lists;
  std::vector<Change> changes;
  QString name;
};

struct NamedRecipe {
  Recipe recipe;
  QString name;  ///< empty, unless the user gave one
};

double count_runs(const Grid& grid);
/// Throws InputError over max_runs.
void check_run_count(double count);

/// Every combination in each grid, with `flags` overriding its lists. Keys later in the table vary faster, so the order
/// does not depend on how they were written. Throws InputError, and refuses over max_runs before making any.
std::vector<NamedRecipe> expand(std::vector<Grid> grids, const Lists& flags = {});

}  // namespace normlab
