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

double Optimizer::step(const Settings& settings, double rate, const Network& network, State& state) {
  const float* gradient = network.gradient().data();
  const bool adam = settings.optimizer == OptimizerKind::adamw;
  if (adam) {
    for (std::int32_t& age : state.ages) ++age;
  }
  const auto corrections = [&](int age) {
    return std::pair(1 / (1 - std::pow(settings.beta1, age)), 1 / std::sqrt(1 - std::pow(settings.beta2, age)));
  };
  const auto usual = corrections(state.ages.front());  // only a change of placement makes younger tensors
  const auto update = [&](Chunk& chunk, double clip) {
    const int age = state.ages[chunk.tensor];
    const auto [first, second] = age == state.ages.front() ? usual : corrections(age);
    chunk.update = kernels_.update({
        .weight = &state.weights[chunk.offset],
        .gradient = gradient + chunk.offset,
        .first_moment = adam ? &state.first_moment[chunk.offset] : nullptr,
        .second_moment = &state.second_moment[chunk.offset],
        .count = chunk.count,
        .clip = static_cast<float>(clip),
        .decay = chunk.decays ? static_cast<float>(rate * settings.weight_decay) : 0,
        .rate = static_cast<float>(adam ? rate * first : rate),
        .first_share = static_cast<float>(1 - settings.beta1),
        .second_share = static_cast<float>(1 - settings.beta2),
        .second_correction = static_cast<float>(second),
    });
  };

  const auto global_norm = [&] {
    double squares = 0;
    for (const Chunk& chunk : chunks_) squares += chunk.update.gradient;
    return std::sqrt(squares);
  };

  // Where one thread made all of the gradient, the weights are in its cache, and a helper would only pull them away.
  const int hands = network.is_sharded() || state.weights.size() > (1U << 20U) ? pool_.hands() : 1;
  // Without clipping nothing waits for the global norm, and the update measures the gradient as it reads it.
  double clip = 1;
  if (settings.clip > 0) {
    for_each_chunk(hands, [&](Chunk& chunk) {
      chunk.update.gradient = kernels_.squared_length(gradient + chunk.offset, chunk.count);
    });
    clip = std::min(1.0, settings.clip / (global_norm() + 1e-6));
  }
  for_each_chunk(hands, [&](Chunk& chunk) { update(chunk, clip); });

  std::ranges::fill(layers_, TensorSums{});
  for (const Chunk& chunk : chunks_) {
    TensorSums& sums = layers_[chunk.layer];
    sums.gradient += chunk.update.gradient;
    if (chunk.is_down) sums.down_gradient += chunk.update.gradient;
    sums.change += chunk.update.change;
    sums.weight += chunk.update.weight;
  }
  return global_norm();
}

}  // namespace normlab
