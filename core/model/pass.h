#pragma once

#include <array>
#include <stop_token>

#include "core/data/corpus.h"
#include "core/kernels/kernels.h"
#include "core/model/turnstile.h"
#include "core/model/workspace.h"

namespace normlab {

/// The blocks from `from` up to `to`, which a pass leaves out with their norms.
struct Skipped {
  int from = 0;
  int to = 0;
};

/// What the passes over some shards have added up about one layer.
struct LayerSums {
  kernels::StreamSums stream;
  double gradient_squares = 0;  ///< of ∂loss/∂stream
  std::array<kernels::ResidualSums, 2> sublayers;

  LayerSums& operator+=(const LayerSums& other);
};

/// What a pass needs beyond the forward arithmetic in order to train.
struct Learning {
  float* gradient = nullptr;  ///< shard 0 sets it, and the others add to it
  int shard = 0;
  Turnstile* turnstile = nullptr;
  float loss_scale = 0;  ///< one over the batch's tokens
  kernels::Dropout dropout;
  LayerSums* sums = nullptr;  ///< depth + 1 of them, or none where the step is not recorded
  float* units = nullptr;     ///< (depth + 1) × width: sums of the tokens' unit vectors
};

/// One shard's way through the model and back. Each backward function stands under its forward one.
struct Pass {
  const Layout& layout;
  const kernels::Kernels& k;
  Workspace& space;
  const float* weights = nullptr;
  std::span<const Token> inputs;  ///< whole windows, end to end
  int context = 0;                ///< the length of a window
  Skipped skipped;
  const Learning* learning = nullptr;  ///< set if, and only if, train() is called
  const std::stop_token& stop;         ///< once it is requested, the pass ends early and its results mean nothing

  /// What enters the head.
  [[nodiscard]] kernels::Sheet features() const;
  [[nodiscard]] kernels::Sheet logits() const;
  /// The sum of the tokens' losses.
  [[nodiscard]] double loss(const Token* targets) const;
  /// The same, and the gradient. It returns in the turnstile's last stage.
  [[nodiscard]] double train(const Token* targets) const;
};

}  // namespace normlab
