#include "core/model/network.h"

#include <algorithm>
#include <numeric>

namespace normlab {
namespace {

constexpr int shards_a_round = 256;

constexpr int most_hands = 16;  // each needs room for a shard's activations

/// At least two, for validation.
int hands_for(const Shards& shards, int threads) { return std::min(threads, std::clamp(shards.count, 2, most_hands)); }

}  // namespace

void Network::Sums::clear() {
  loss = 0;
  std::ranges::fill(layers, LayerSums{});
  std::ranges::fill(units, 0.0F);
}

void Network::Sums::add(const Sums& other) {
  loss += other.loss;
  for (std::size_t i = 0; i < layers.size(); ++i) layers[i] += other.layers[i];
  for (std::size_t i = 0; i < units.size(); ++i) units[i] += other.units[i];
}

Network::Network(Layout layout, bool dropout, const kernels::Kernels& kernels, Pool& pool, std::stop_token stop)
    : layout_(std::move(layout)),
      shards_(layout_.settings),
      kernels_(kernels),
      pool_(pool),
      stop_(std::move(stop)),
      totals_{.layers = std::vector<LayerSums>(layout_.settings.depth + 1),
              .units = std::vector<float>((layout_.settings.depth + 1UZ) * layout_.settings.width)},
      turnstile_(shards_.count),
      gradient_(layout_.size),
      losses_(shards_a_round) {
  for (int i = 0; i < hands_for(shards_, pool.hands()); ++i) spaces_.emplace_back(layout_, shards_.windows, dropout);
  shard_sums_.assign(spaces_.size(), totals_);
}

double Network::estimate(const Settings& settings, int vocabulary, int threads) {
  const Shards shards(settings);
  return hands_for(shards, threads) * Workspace::estimate(settings, vocabulary, shards.windows) +
         Layout::estimate(settings, vocabulary);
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
  totals_.clear();
  turnstile_.reset();
  share(shards_.count, [&](int shard, int hand) {
    if (!stop_.stop_requested()) {
      Sums& sums = shard_sums_[hand];
      sums.clear();
      Learning learning{.gradient = gradient_.data(),
                        .shard = shard,
                        .turnstile = &turnstile_,
                        .loss_scale = static_cast<float>(1 / tokens),
                        .dropout = dropout,
                        .sums = measure ? sums.layers.data() : nullptr,
                        .units = sums.units.data()};
      learning.dropout.first_token = static_cast<std::uint32_t>(first_token(shard));
      Pass through = pass(weights, batch, shard, hand);
      through.learning = &learning;
      sums.loss = through.train(&batch.targets[first_token(shard)]);
      if (!stop_.stop_requested()) totals_.add(sums);
    }
    turnstile_.finish(shard);
  });
  return totals_.loss / tokens;
}

double Network::unit_squares(int layer) const {
  const int width = layout_.settings.width;
  double squares = 0;
  for (const double sum : std::span(totals_.units).subspan(Offset{layer} * width, width)) squares += sum * sum;
  return squares;
}

}  // namespace normlab
