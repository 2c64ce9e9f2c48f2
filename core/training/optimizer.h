#pragma once

#include "core/model/network.h"
#include "core/training/state.h"

namespace normlab {

/// Sums of squares over the tensors of one layer, or of none (layer 0).
struct TensorSums {
  double gradient = 0;
  double down_gradient = 0;  ///< of ffn.down alone
  double change = 0;
  double weight = 0;
};

/// AdamW or SGD, as in PyTorch, with clipping. It measures the gradient and the update as it goes.
class Optimizer {
 public:
  Optimizer(const Layout& layout, const kernels::Kernels& kernels, Pool& pool);

  /// Updates the state's weights, moments and ages, and returns the global gradient norm before clipping.
  double step(const Settings& settings, double rate, const Network& network, State& state);

  /// Of the last step.
  [[nodiscard]] const TensorSums& sums(int layer) const { return layers_[layer]; }

 private:
  /// A piece of one tensor that fits the cache.
  struct Chunk {
    Offset offset = 0;
    int count = 0;
    int tensor = 0;
    int layer = 0;
    bool decays = false;
    bool is_down = false;
    kernels::UpdateSums update;
  };

  void for_each_chunk(int hands, const auto& action);

  const kernels::Kernels& kernels_;
  Pool& pool_;
  std::vector<Chunk> chunks_;
  std::vector<std::size_t> task_starts_;  ///< chunks are handed out in runs of about equal size
  std::vector<TensorSums> layers_;
};

}  // namespace normlab
