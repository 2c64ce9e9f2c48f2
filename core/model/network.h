#pragma once

#include <stop_token>

#include "core/data/batches.h"
#include "core/model/pass.h"
#include "core/model/shards.h"
#include "core/pool.h"

namespace normlab {

/// Thrown by work that was asked to stop.
struct Interrupted : std::exception {};

/// A model's arithmetic on whole batches, spread over idle threads. It holds no weights: callers pass them in.
/// After the constructor nothing allocates. Each call throws Interrupted if a stop was requested.
class Network {
 public:
  /// `dropout` makes room for its masks.
  Network(Layout layout, bool dropout, const kernels::Kernels& kernels, Pool& pool, std::stop_token stop = {});

  /// An upper bound on its size in bytes.
  static double estimate(const Settings& settings, int vocabulary, int threads);

  [[nodiscard]] const Layout& layout() const { return layout_; }
  /// Whether a batch is cut, so that several threads can train on it.
  [[nodiscard]] bool is_sharded() const { return shards_.count > 1; }

  /// The mean loss, without dropout.
  double loss(std::span<const float> weights, const Windows& windows, Skipped skipped = {});
  /// What enters the head, token by token, without dropout.
  void features(std::span<const float> weights, const Windows& windows, std::span<float> out);
  /// The logits of the character after one window, which may be shorter than the context.
  void predict(std::span<const float> weights, std::span<const Token> window, std::span<float> logits);

  /// The mean loss of a training batch. Leaves the gradient and, with `measure`, the layers' sums.
  double train(std::span<const float> weights, const Windows& batch, kernels::Dropout dropout, bool measure);

  [[nodiscard]] std::span<const float> gradient() const {
    return {gradient_.data(), static_cast<std::size_t>(layout_.size)};
  }
  [[nodiscard]] const LayerSums& layer_sums(int layer) const { return totals_.layers[layer]; }
  /// The squared length of the sum of the batch's unit token vectors.
  [[nodiscard]] double unit_squares(int layer) const;

 private:
  struct Sums {
    double loss = 0;
    std::vector<LayerSums> layers;
    std::vector<float> units;

    void clear();
    void add(const Sums& other);
  };

  Pass pass(std::span<const float> weights, const Windows& windows, int shard, int hand);
  [[nodiscard]] Offset first_token(int shard) const;
  [[nodiscard]] int shards_in(const Windows& windows) const;
  void share(int count, const auto& task);

  Layout layout_;
  Shards shards_;
  const kernels::Kernels& kernels_;
  Pool& pool_;
  std::stop_token stop_;
  std::vector<Workspace> spaces_;  ///< one a thread
  std::vector<Sums> shard_sums_;   ///< likewise
  Sums totals_;
  Turnstile turnstile_;
  Arena gradient_;
  std::vector<double> losses_;  ///< of a round of shards
};

}  // namespace normlab
