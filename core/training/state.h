#pragma once

#include <memory>
#include <vector>

#include "core/model/arena.h"
#include "core/model/layout.h"
#include "core/pool.h"

namespace normlab {

/// All that a run needs to go on from a step. A change at that very step is not yet applied, so a fork can share it.
struct State {
  int step = 0;  ///< the next one to take
  Parameters weights;
  Parameters first_moment;
  Parameters second_moment;
  std::vector<std::int32_t> ages;     ///< how many Adam updates each tensor has had
  std::vector<float> start_features;  ///< what entered the head on step 0's batch at the start

  /// An upper bound on its size in bytes, from the sizes alone.
  static double estimate(const Settings& settings, int vocabulary) {
    return 3 * Layout::estimate(settings, vocabulary) +
           sizeof(float) * 1.0 * settings.batch * settings.context * settings.width;
  }
};

using SharedState = std::shared_ptr<const State>;

/// The state at step 0, but for its start_features. It is left unfinished if a stop is requested.
State initial_state(const Layout& layout, Pool& pool, const std::stop_token& stop = {});

/// Moves a state to another wiring. Tensors keep their values and moments by name. Where one socket of a sublayer
/// empties and one fills, the norm moves. Other new tensors start fresh.
void rewire(State& state, const Layout& from, const Layout& to);

}  // namespace normlab
