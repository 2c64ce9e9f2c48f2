#include "core/model/network.h"

#include <algorithm>
#include <numeric>

namespace normlab {
namespace {

constexpr int shards_a_round = 256;

/// A whole number of cache lines, and an odd one, so that the parts do not fight over the same cache sets.
Offset part_stride(Offset size) { return ((size / kernels::panel + 1) | 1) * kernels::panel; }

}  // namespace

Network::Network(Layout layout, bool dropout, const kernels::Kernels& kernels, Pool& pool, std::stop_token stop)
    : layout_(std::move(layout)),
      shards_(layout_.settings),
      kernels_(kernels),
      pool_(pool),
      stop_(std::move(stop)),
      gradients_(shards_.groups * part_stride(layout_.size)),
      losses_(shards_a_round) {
  for (int i = 0; i < std::min(pool.hands(), std::max(shards_.groups, 2)); ++i)
    spaces_.emplace_back(layout_, shards_.windows, dropout);
  const std::size_t layers = layout_.settings.depth + 1;
  groups_.assign(shards_.groups, {.sums = std::vector<LayerSums>(layers),
                                  .units = std::vector<float>(layers * layout_.settings.width)});
}

double Network::estimate(const Settings& settings, int vocabulary, int threads) {
  const Shards shards(settings);
  return std::min(threads, std::max(shards.groups, 2)) * Workspace::estimate(settings, vocabulary, shards.windows) +
         shards.groups * Layout::estimate(settings, vocabulary);
}

void Network::share(int count, const auto& task) {
  pool_.share(count, static_cast<int>(spaces_.size()), task);
  if (stop_.stop_requested()) throw Interrupted();
}

Offset Network::first_token(int shard) const { return Offset{shard} * shards_.windows * layout_.settings.context; }

int Network::shards_in(const Windows& windows) const { return (windows.count + shards_.windows - 1) / shards_.windows; }

Pass Network::pass(std::span<const float> weights, const Windows& windows, int shard, int hand) {
  const Offset end = std::min(first_token(shard + 1), std::ssize(windows.inputs));
  return {.layout = layout_,
          .k = kernels_,
          .space = spaces_[hand],
          .weights = weights.data(),
          .inputs = std::span(windows.inputs).first(end).subspan(first_token(shard)),
          .context = windows.context,
          .stop = stop_};
}

double Network::loss(std::span<const float> weights, const Windows& windows, Skipped skipped) {
  double sum = 0;
  for (int first = 0; first < shards_in(windows); first += shards_a_round) {
    const int count = std::min(shards_a_round, shards_in(windows) - first);
    share(count, [&](int index, int hand) {
      Pass shard = pass(weights, windows, first + index, hand);
      shard.skipped = skipped;
      losses_[index] = shard.loss(&windows.targets[first_token(first + index)]);
    });
    sum = std::accumulate(losses_.begin(), losses_.begin() + count, sum);
  }
  return sum / static_cast<double>(windows.inputs.size());
}

void Network::features(std::span<const float> weights, const Windows& windows, std::span<float> out) {
  share(shards_in(windows), [&](int shard, int hand) {
    const kernels::Sheet x = pass(weights, windows, shard, hand).features();
    float* to = &out[first_token(shard) * x.features];
    for (int t = 0; t < x.tokens; ++t) {
      for (int f = 0; f < x.features; ++f) *to++ = x.at(f, t);
    }
  });
}

void Network::predict(std::span<const float> weights, std::span<const Token> window, std::span<float> logits) {
  share(1, [&](int /*index*/, int hand) {
    const int length = static_cast<int>(window.size());
    const Pass single{.layout = layout_,
                      .k = kernels_,
                      .space = spaces_[hand],
                      .weights = weights.data(),
                      .inputs = window,
                      .context = length,
                      .stop = stop_};
    const kernels::Sheet scores = single.logits();
    for (int symbol = 0; symbol < scores.features; ++symbol) logits[symbol] = scores.at(symbol, length - 1);
  });
}

double Network::train(std::span<const float> weights, const Windows& batch, kernels::Dropout dropout, bool measure) {
  const auto tokens = static_cast<double>(batch.inputs.size());
  share(shards_.groups, [&](int index, int hand) {
    Group& group = groups_[index];
    group.loss = 0;
    Learning learning{.gradient = gradients_.data() + index * gradient().stride,
                      .loss_scale = static_cast<float>(1 / tokens),
                      .dropout = dropout};
    if (measure) {
      std::ranges::fill(group.sums, LayerSums{});
      std::ranges::fill(group.units, 0.0F);
      learning.sums = group.sums.data();
      learning.units = group.units.data();
    }
    for (int shard = shards_.first_of(index); shard < shards_.first_of(index + 1); ++shard) {
      Pass through = pass(weights, batch, shard, hand);
      through.learning = &learning;
      learning.dropout.first_token = static_cast<std::uint32_t>(first_token(shard));
      group.loss += through.train(&batch.targets[first_token(shard)]);
      learning.add = true;
    }
  });
  double sum = 0;
  for (const Group& group : groups_) sum += group.loss;
  return sum / tokens;
}

Network::Gradient Network::gradient() const {
  return {.data = gradients_.data(), .parts = shards_.groups, .stride = part_stride(layout_.size)};
}

LayerSums Network::layer_sums(int layer) const {
  LayerSums total;
  for (const Group& group : groups_) {
    const LayerSums& sums = group.sums[layer];
    total.stream.values += sums.stream.values;
    total.stream.squares += sums.stream.squares;
    total.stream.cosines += sums.stream.cosines;
    total.gradient_squares += sums.gradient_squares;
    for (std::size_t i = 0; i < total.sublayers.size(); ++i) {
      total.sublayers[i].skip += sums.sublayers[i].skip;
      total.sublayers[i].branch += sums.sublayers[i].branch;
    }
  }
  return total;
}

double Network::unit_squares(int layer) const {
  const int width = layout_.settings.width;
  double squares = 0;
  for (int f = 0; f < width; ++f) {
    double sum = 0;
    for (const Group& group : groups_) sum += group.units[layer * width + f];
    squares += sum * sum;
  }
  return squares;
}

}  // namespace normlab
