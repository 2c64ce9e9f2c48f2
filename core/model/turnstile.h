#pragma once

#include <atomic>
#include <limits>
#include <vector>

namespace normlab {

/// Lets a batch's shards through each stage of the backward pass in their order, on whatever threads they run. So all
/// add to one gradient in a fixed order, and its bits do not depend on the thread count. A shard follows one stage
/// behind the shard before it, which must already have a thread.
class Turnstile {
 public:
  explicit Turnstile(int shards) : passed_(shards) {}

  /// Before a step, while no shard is under way.
  void reset();
  /// Leaves the shard's last stage, and waits until the shard before has left the next one.
  void next_stage(int shard);
  /// Leaves all stages, also those that it did not reach.
  void finish(int shard);

 private:
  static constexpr int finished = std::numeric_limits<int>::max();

  void wait_for(int shard, int stage) const;

  struct alignas(64) Count {
    std::atomic<int> entered = 0;
  };
  std::vector<Count> passed_;
};

}  // namespace normlab
