#include "core/training/optimizer.h"

#include <cmath>

namespace normlab {
namespace {

constexpr Offset chunk_size = 8 << 10;
constexpr Offset task_size = 16 << 10;

}  // namespace

Optimizer::Optimizer(const Layout& layout, const kernels::Kernels& kernels, Pool& pool)
    : kernels_(kernels), pool_(pool), layers_(layout.settings.depth + 1) {
  for (int index = 0; const TensorInfo& tensor : layout.tensors) {
    for (Offset done = 0; done < tensor.size(); done += chunk_size) {
      const Offset offset = tensor.offset + done;
      if (task_starts_.empty() || offset - chunks_[task_starts_.back()].offset >= task_size)
        task_starts_.push_back(chunks_.size());
      chunks_.push_back({.offset = offset,
                         .count = static_cast<int>(std::min(chunk_size, tensor.size() - done)),
                         .tensor = index,
                         .layer = tensor.layer,
                         .decays = tensor.rows > 0,
                         .is_down = tensor.name.ends_with(".down")});
    }
    ++index;
  }
  task_starts_.push_back(chunks_.size());
}

void Optimizer::for_each_chunk(int hands, const auto& action) {
  pool_.share(static_cast<int>(task_starts_.size()) - 1, hands, [&](int task, int /*hand*/) {
    for (std::size_t i = task_starts_[task]; i < task_starts_[task + 1]; ++i) action(chunks_[i]);
  });
}

double Optimizer::step(const Settings& settings, double rate, Network::Gradient gradient, State& state) {
  const bool adam = settings.optimizer == OptimizerKind::adamw;
  if (adam) {
    for (std::int32_t& age : state.ages) ++age;
  }
  const auto gather = [&](Chunk& chunk) {
    chunk.gradient =
        kernels_.gather_gradient(gradient.data + chunk.offset, chunk.count, gradient.parts, gradient.stride);
  };
  const auto update = [&](Chunk& chunk, double clip) {
    const int age = state.ages[chunk.tensor];
    chunk.update = kernels_.update({
        .weight = &state.weights[chunk.offset],
        .gradient = gradient.data + chunk.offset,
        .first_moment = adam ? &state.first_moment[chunk.offset] : nullptr,
        .second_moment = &state.second_moment[chunk.offset],
        .count = chunk.count,
        .clip = static_cast<float>(clip),
        .decay = chunk.decays ? static_cast<float>(rate * settings.weight_decay) : 0,
        .rate = static_cast<float>(adam ? rate / (1 - std::pow(settings.beta1, age)) : rate),
        .first_share = static_cast<float>(1 - settings.beta1),
        .second_share = static_cast<float>(1 - settings.beta2),
        .second_correction = adam ? static_cast<float>(1 / std::sqrt(1 - std::pow(settings.beta2, age))) : 1,
    });
  };

  // Without clipping nothing waits for the global norm, so a chunk is updated while its gradient is in the cache.
  // Where one thread made all of the gradient, the weights are in its cache, and a helper would only pull them away.
  const bool clips = settings.clip > 0;
  const int hands = gradient.parts > 1 || state.weights.size() > (1U << 20U) ? pool_.hands() : 1;
  for_each_chunk(hands, [&](Chunk& chunk) {
    gather(chunk);
    if (!clips) update(chunk, 1);
  });
  double squares = 0;
  for (const Chunk& chunk : chunks_) squares += chunk.gradient;
  const double norm = std::sqrt(squares);
  if (clips) for_each_chunk(hands, [&](Chunk& chunk) { update(chunk, std::min(1.0, settings.clip / (norm + 1e-6))); });

  std::ranges::fill(layers_, TensorSums{});
  for (const Chunk& chunk : chunks_) {
    TensorSums& sums = layers_[chunk.layer];
    sums.gradient += chunk.gradient;
    if (chunk.is_down) sums.down_gradient += chunk.gradient;
    sums.change += chunk.update.change;
    sums.weight += chunk.update.weight;
  }
  return norm;
}

}  // namespace normlab
