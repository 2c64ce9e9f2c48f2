#pragma once

#include <vector>

#include "core/training/state.h"

namespace normlab {

/// A run's cache of states. Any step can be reached by recomputing from the nearest one, or from the start.
class Checkpoints {
 public:
  /// Then thins them to `capacity`.
  void add(SharedState state, int capacity);
  /// Keeps the newest and spreads the others evenly.
  void thin(int capacity);

  /// The latest state at or before `step`, or none.
  [[nodiscard]] SharedState nearest(int step) const;
  [[nodiscard]] Checkpoints up_to(int step) const;
  [[nodiscard]] int size() const { return static_cast<int>(states_.size()); }

 private:
  std::vector<SharedState> states_;  ///< by rising step
};

}  // namespace normlab
