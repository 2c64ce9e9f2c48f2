#pragma once

#include <array>
#include <vector>

#include "core/model/arena.h"
#include "core/model/layout.h"

namespace normlab {

/// What a norm keeps for the backward pass.
struct KeptByNorm {
  float* normed = nullptr;
  float* inverse_std = nullptr;
};

/// What a sublayer keeps for the backward pass. Shapes are features × tokens, with d the width.
struct Kept {
  KeptByNorm in;
  KeptByNorm branch;
  KeptByNorm out;
  float* input = nullptr;   ///< d: what enters F
  float* inner = nullptr;   ///< 3d of queries, keys and values, or the activations' slopes
  float* hidden = nullptr;  ///< d of mixed values, or the activations: what enters F's second matrix
  float* probabilities = nullptr;
  float* mask = nullptr;     ///< d: dropout
  float* ungated = nullptr;  ///< d: what a gate multiplied
  float* begin = nullptr;    ///< of all the above, which lie together
  float* end = nullptr;
};

/// One thread's activations for one shard, all in one arena.
struct Workspace {
  Workspace(const Layout& layout, int windows, bool dropout);

  /// An upper bound on its size in bytes, from the sizes alone.
  static double estimate(const Settings& settings, int vocabulary, int windows);

  std::vector<Kept> kept;  ///< for each sublayer in training
  std::array<Kept, 2>
      passing;  ///< for every block in turn when no backward pass follows, so that it stays in the cache
  KeptByNorm dual_norm;
  KeptByNorm final_norm;
  // d each
  float* stream = nullptr;
  float* branch = nullptr;
  float* dual = nullptr;
  float* below = nullptr;
  float* dstream = nullptr;
  float* dinput = nullptr;

  float* dinner = nullptr;
  float* logits = nullptr;
  float* scratch = nullptr;
  std::vector<double> inverse_lengths;

 private:
  Arena arena_;
};

}  // namespace normlab
