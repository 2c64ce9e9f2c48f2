#include "core/study/checkpoints.h"

#include <algorithm>
#include <ranges>

namespace normlab {

void Checkpoints::add(SharedState state, int capacity) {
  const auto at = std::ranges::lower_bound(states_, state->step, {}, &State::step);
  if (at == states_.end() || (*at)->step != state->step) states_.insert(at, std::move(state));
  thin(capacity);
}

void Checkpoints::thin(int capacity) {
  if (capacity == 0) states_.clear();
  while (size() > capacity) {
    const auto gap_without = [&](int i) { return states_[i + 1]->step - (i > 0 ? states_[i - 1]->step : 0); };
    states_.erase(states_.begin() + std::ranges::min(std::views::iota(0, size() - 1), {}, gap_without));
  }
}

SharedState Checkpoints::nearest(int step) const {
  const auto after = std::ranges::upper_bound(states_, step, {}, &State::step);
  return after == states_.begin() ? nullptr : *std::prev(after);
}

Checkpoints Checkpoints::up_to(int step) const {
  Checkpoints early;
  early.states_.assign(states_.begin(), std::ranges::upper_bound(states_, step, {}, &State::step));
  return early;
}

}  // namespace normlab
