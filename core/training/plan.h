#pragma once

#include "core/data/corpus.h"
#include "core/model/isa.h"
#include "core/settings/recipe.h"

namespace normlab {

/// All that decides a run's measurements, bit for bit.
struct Plan {
  Recipe recipe;
  SharedCorpus corpus;
  Isa isa = Isa::baseline;
  /// The study's least number of steps between per-layer rows, where `record-every` is `auto`.
  int least_stride = 1;

  /// Steps between per-layer rows while `settings` hold.
  [[nodiscard]] int stride(const Settings& settings) const;
  /// An upper bound on the number of steps that have per-layer rows.
  [[nodiscard]] std::int64_t recorded_steps() const;
  /// Whether the validation loss is due after `step`, whatever the changes of placement.
  [[nodiscard]] static bool validates(int step, const Settings& settings);
  /// The wiring of a state at `step`.
  [[nodiscard]] Settings settings_before(int step) const { return recipe.phase_at(step - 1).settings; }
};

}  // namespace normlab
