#include "core/training/plan.h"

#include <utility>

namespace normlab {

int Plan::stride(const Settings& settings) const {
  constexpr std::int64_t most_rows = 2'000'000;
  if (settings.record_every > 0) return settings.record_every;
  const std::int64_t rows = std::int64_t{settings.steps} * (settings.depth + 1);
  return std::max(least_stride, static_cast<int>((rows + most_rows - 1) / most_rows));
}

bool Plan::validates(int step, const Settings& settings) {
  constexpr int interval = 100;
  return step + 1 == settings.steps || (step + 1) % interval == 0;
}

std::int64_t Plan::recorded_steps() const {
  Phase phase = recipe.phase_at(-1);
  std::int64_t count = 0;
  int from = 0;
  // Each stretch may add a first and a last step to its multiples of the stride.
  const auto add_up_to = [&](int to) { count += (to - std::exchange(from, to)) / stride(phase.settings) + 2; };
  for (const Change& change : recipe.changes) {
    add_up_to(change.step);
    phase.apply(change);
  }
  add_up_to(phase.settings.steps);
  return count + 1;
}

}  // namespace normlab
