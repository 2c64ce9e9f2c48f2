#include "core/training/measures.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace normlab {
namespace {

using Result = std::optional<double>;

Result branch_ratio(const LayerTotals& t) {
  if (!t.has_skip) return std::nullopt;
  const auto& [attention, ffn] = t.sums.sublayers;
  return (std::sqrt(attention.branch / attention.skip) + std::sqrt(ffn.branch / ffn.skip)) / 2;
}

Result block_angle(const LayerTotals& t) {
  return std::acos(std::clamp(t.sums.stream.cosines / t.tokens, -1.0, 1.0)) / std::numbers::pi;
}

// clang-format off
constexpr auto per_step = std::to_array<Measure>({
  {"lr", "lr", QT_TRANSLATE_NOOP("normlab", "Learning rate"), nullptr,
   QT_TRANSLATE_NOOP("normlab", "The size of each step, as warmup and the schedule set it.")},
  {"loss", "loss", QT_TRANSLATE_NOOP("normlab", "Loss"), QT_TRANSLATE_NOOP("normlab", "nats"),
   QT_TRANSLATE_NOOP("normlab", "How surprised the model is by the next character of its training text. Lower is better. Dots are the loss on held-out text."), false, true},
  {"grad_norm", "global-gradient", QT_TRANSLATE_NOOP("normlab", "Global gradient norm"), nullptr,
   QT_TRANSLATE_NOOP("normlab", "The length of the gradient of all weights together, before clipping."), true, true},
  {"validation_loss", ""},
  {"model_update", "model-update", QT_TRANSLATE_NOOP("normlab", "Model update"), QT_TRANSLATE_NOOP("normlab", "rms"),
   QT_TRANSLATE_NOOP("normlab", "How far the stack's output on one fixed batch has moved since the start.")},
});

constexpr auto per_layer = std::to_array<LayerMeasure>({
  {{"residual_rms", "residual", QT_TRANSLATE_NOOP("normlab", "Residual norm"), QT_TRANSLATE_NOOP("normlab", "rms"),
    QT_TRANSLATE_NOOP("normlab", "The size of the residual stream after each block. Layer 0 is the embedding.")},
   0, [](const LayerTotals& t) -> Result { return std::sqrt(t.sums.stream.squares / (t.tokens * t.width)); }},
  {{"residual_mean", "residual-mean", QT_TRANSLATE_NOOP("normlab", "Residual mean"), nullptr,
    QT_TRANSLATE_NOOP("normlab", "The mean of the residual stream after each block.")},
   0, [](const LayerTotals& t) -> Result { return t.sums.stream.values / (t.tokens * t.width); }},
  {{"stream_grad_rms", "stream-gradient", QT_TRANSLATE_NOOP("normlab", "Stream gradient"), QT_TRANSLATE_NOOP("normlab", "rms"),
    QT_TRANSLATE_NOOP("normlab", "The size of the gradient that comes back along the residual path."), true},
   0, [](const LayerTotals& t) -> Result { return std::sqrt(t.sums.gradient_squares / (t.tokens * t.width)); }},
  {{"token_similarity", "similarity", QT_TRANSLATE_NOOP("normlab", "Token similarity"), nullptr,
    QT_TRANSLATE_NOOP("normlab", "How alike the tokens' vectors are. At 1 they are identical, and the layers above cannot tell the characters apart.")},
   0, [](const LayerTotals& t) -> Result { return t.unit_squares / (t.tokens * t.tokens); }},
  {{"grad_norm", "gradients", QT_TRANSLATE_NOOP("normlab", "Gradient norm"), nullptr,
    QT_TRANSLATE_NOOP("normlab", "The length of the gradient of each block's weights: how much of a signal to learn from reaches it."), true},
   1, [](const LayerTotals& t) -> Result { return std::sqrt(t.tensors.gradient); }},
  {{"grad_norm_down", "down-gradient", QT_TRANSLATE_NOOP("normlab", "Down-matrix gradient"), nullptr,
    QT_TRANSLATE_NOOP("normlab", "The length of the gradient of each block's last feed-forward matrix, the one in Xiong's theorem."), true},
   1, [](const LayerTotals& t) -> Result { return std::sqrt(t.tensors.down_gradient); }},
  {{"branch_ratio", "branch-ratio", QT_TRANSLATE_NOOP("normlab", "Branch ratio"), nullptr,
    QT_TRANSLATE_NOOP("normlab", "The size of what a block adds, over the size of the residual path that it adds to."), true},
   1, branch_ratio},
  {{"block_angle", "block-angle", QT_TRANSLATE_NOOP("normlab", "Block angle"), QT_TRANSLATE_NOOP("normlab", "angle / π"),
    QT_TRANSLATE_NOOP("normlab", "How far a block turns the tokens' vectors. Near 0 it does almost nothing.")},
   1, block_angle},
  {{"update_ratio", "update-ratio", QT_TRANSLATE_NOOP("normlab", "Update ratio"), nullptr,
    QT_TRANSLATE_NOOP("normlab", "How much one step changes a block's weights, as a share of their size."), true},
   1, [](const LayerTotals& t) -> Result { return std::sqrt(t.tensors.change / t.tensors.weight); }},
});
// clang-format on

}  // namespace

std::span<const Measure> step_measures() { return per_step; }
std::span<const LayerMeasure> layer_measures() { return per_layer; }

std::size_t layer_column(std::string_view column) {
  const auto* found = std::ranges::find(per_layer, column, &Measure::column);
  if (found == per_layer.end()) throw std::out_of_range("no such column");
  return found - per_layer.begin();
}

}  // namespace normlab
