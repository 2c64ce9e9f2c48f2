#include "core/model/pass.h"

#include <algorithm>

namespace normlab {
namespace {

using kernels::Ahead;
using kernels::Sheet;

/// A product's share of what its sublayer fetches.
Ahead quarters(Ahead ahead, std::size_t from, std::size_t to) {
  for (auto& range : ahead) range = range.first(range.size() * to / 4).subspan(range.size() * from / 4);
  return ahead;
}

class Stack : Pass {
 public:
  explicit Stack(const Pass& pass)
      : Pass(pass),
        s_(layout.settings),
        tokens_(static_cast<int>(inputs.size())),
        x_(sheet(space.stream)),
        dx_(sheet(space.dstream)),
        dual_(sheet(layout.dual_norm ? space.dual : nullptr)) {}

  [[nodiscard]] Sheet forward() const {
    embed();
    measure(0);
    if (dual_.data) k.mix(1, x_, 0, dual_);
    for (int block = 0; block < s_.depth && !stop.stop_requested(); ++block) {
      if (block >= skipped.from && block < skipped.to) continue;
      sublayer(2 * block);
      sublayer(2 * block + 1);
      measure(block + 1);
    }
    if (dual_.data) {
      k.norm(norm(layout.dual_norm, space.dual_norm), dual_, dual_);
      k.mix(1, dual_, 1, x_);
    }
    if (layout.final_norm) k.norm(norm(layout.final_norm, space.final_norm), x_, x_);
    return x_;
  }

  /// Starts from ∂loss/∂logits. From here on the dual stream holds its own gradient.
  void backward(Sheet dlogits) const {
    take_turn();
    if (learning->shard == 0) std::fill(gradient(layout.token_embedding), gradient(layout.size), 0.0F);
    linear_backward(layout.head, x_, dlogits, dx_, ahead_of(2 * s_.depth - 1, true));
    if (layout.final_norm) norm_backward(layout.final_norm, space.final_norm, dx_, dx_);
    if (dual_.data) norm_backward(layout.dual_norm, space.dual_norm, dx_, dual_);
    for (int block = s_.depth - 1; block >= 0; --block) {
      if (stop.stop_requested()) return;
      measure_backward(block + 1);
      sublayer_backward(2 * block + 1);
      sublayer_backward(2 * block);
    }
    measure_backward(0);
    if (dual_.data) k.mix(1, dual_, 1, dx_);
    take_turn();
    embed_backward();
  }

 private:
  void take_turn() const { learning->turnstile->next_stage(learning->shard); }

  /// Padding repeats the first token, so that it overflows only if a real token does.
  void embed() const {
    for (int t = 0; t < x_.panels() * kernels::panel; ++t) {
      const int source = t < tokens_ ? t : 0;
      const float* token = weight(layout.token_embedding) + Offset{inputs[source]} * s_.width;
      const float* position = weight(layout.position_embedding) + Offset{source % context} * s_.width;
      float* column = &x_.at(0, t);
      for (int f = 0; f < s_.width; ++f) column[f * kernels::panel] = token[f] + position[f];
    }
  }

  void embed_backward() const {
    for (int t = 0; t < tokens_; ++t) {
      float* token = gradient(layout.token_embedding) + Offset{inputs[t]} * s_.width;
      float* position = gradient(layout.position_embedding) + Offset{t % context} * s_.width;
      const float* column = &dx_.at(0, t);
      for (int f = 0; f < s_.width; ++f) {
        token[f] += column[f * kernels::panel];
        position[f] += column[f * kernels::panel];
      }
    }
  }

  /// x ← out(skip·x + scale·gate·branch(F(input_scale·in(x))))
  void sublayer(int index) const {
    const SublayerLayout& at = layout.sublayers[index];
    const Kept& kept = learning ? space.kept[index] : space.passing[index % 2];
    const auto input_scale = static_cast<float>(at.wiring.input_scale);
    const Sheet input = sheet(kept.input);
    const Sheet f = sheet(at.gate == absent ? space.branch : kept.ungated);

    at.in ? k.norm(norm(at.in, kept.in, input_scale), x_, input) : k.mix(input_scale, x_, 0, input);
    const Ahead next = ahead_of(index + 1, false);
    at.kind == Sublayer::attention ? attention(at, kept, f, next) : ffn(at, kept, f, next);
    if (drops()) {
      kernels::Dropout dropout = learning->dropout;
      dropout.sublayer = index;
      k.dropout_mask(dropout, sheet(kept.mask));
      k.multiply(f, kept.mask);
    }
    if (at.branch) k.norm(norm(at.branch, kept.branch), f, f);
    k.residual(residual(at), f, x_, dual_.data,
               measures() ? &learning->sums[index / 2 + 1].sublayers[index % 2] : nullptr);
    if (at.out) k.norm(norm(at.out, kept.out), x_, x_);
  }

  void sublayer_backward(int index) const {
    const SublayerLayout& at = layout.sublayers[index];
    const Kept& kept = space.kept[index];
    const auto input_scale = static_cast<float>(at.wiring.input_scale);
    const auto skip = static_cast<float>(at.wiring.skip);
    const Sheet dinput = sheet(space.dinput);

    // A block's two sublayers may share a gate, which another shard must not add to in between.
    if (at.kind == Sublayer::ffn || s_.placement->gate != Gate::per_block) take_turn();
    if (at.out) norm_backward(at.out, kept.out, dx_, dx_);
    Sheet df = dx_;
    if (dual_.data || at.gate != absent || at.wiring.scale != 1 || at.branch || drops()) {
      df = sheet(space.branch);
      if (dual_.data) k.mix(1, dx_, 0, df);
      if (dual_.data) k.mix(1, dual_, 1, df);
      k.residual_backward(residual(at), sheet(kept.ungated), dual_.data ? df : dx_, df, gradient(at.gate));
    }
    if (at.branch) norm_backward(at.branch, kept.branch, df, df);
    if (drops()) k.multiply(df, kept.mask);
    const Ahead next = ahead_of(index - 1, true);
    at.kind == Sublayer::attention ? attention_backward(at, kept, df, dinput, next)
                                   : ffn_backward(at, kept, df, dinput, next);
    at.in ? norm_backward(at.in, kept.in, dinput, dx_, skip, input_scale) : k.mix(input_scale, dinput, skip, dx_);
  }

  void attention(const SublayerLayout& at, const Kept& kept, Sheet out, const Ahead& ahead) const {
    const kernels::Attention heads = attention_of(kept);
    k.linear(weight(at.first), sheet(kept.input), heads.qkv, quarters(ahead, 0, 3));
    k.attention(heads, sheet(kept.hidden));
    k.linear(weight(at.second), sheet(kept.hidden), out, quarters(ahead, 3, 4));
  }

  void attention_backward(const SublayerLayout& at, const Kept& kept, Sheet dout, Sheet dinput,
                          const Ahead& ahead) const {
    const Sheet dqkv = sheet(space.dinner, 3);
    linear_backward(at.second, sheet(kept.hidden), dout, dinput,
                    quarters(ahead, 0, 1));  // for now, the gradient of the mixed values
    k.attention_backward(attention_of(kept), dinput, dqkv, space.scratch);
    linear_backward(at.first, sheet(kept.input), dqkv, dinput, quarters(ahead, 1, 4));
  }

  void ffn(const SublayerLayout& at, const Kept& kept, Sheet out, const Ahead& ahead) const {
    const Sheet hidden = sheet(kept.hidden, s_.ffn_ratio);
    k.linear(weight(at.first), sheet(kept.input), hidden, quarters(ahead, 0, 2));
    (s_.activation == Activation::gelu ? k.gelu : k.relu)(hidden, learning ? kept.inner : nullptr);
    k.linear(weight(at.second), hidden, out, quarters(ahead, 2, 4));
  }

  void ffn_backward(const SublayerLayout& at, const Kept& kept, Sheet dout, Sheet dinput, const Ahead& ahead) const {
    const Sheet dhidden = sheet(space.dinner, s_.ffn_ratio);
    linear_backward(at.second, sheet(kept.hidden, s_.ffn_ratio), dout, dhidden, quarters(ahead, 0, 2), kept.inner);
    linear_backward(at.first, sheet(kept.input), dhidden, dinput, quarters(ahead, 2, 4));
  }

  /// What a sublayer will read and write, forward or backward.
  [[nodiscard]] Ahead ahead_of(int index, bool backward) const {
    if (index < 0 || index >= std::ssize(layout.sublayers)) return {};
    const SublayerLayout& at = layout.sublayers[index];
    const std::size_t size = (at.kind == Sublayer::attention ? 4UZ : 2UZ * s_.ffn_ratio) * s_.width * s_.width;
    Ahead ahead{std::span(weight(at.first), size)};  // its two matrices lie together
    if (learning) ahead[1] = {space.kept[index].begin, space.kept[index].end};
    if (backward) ahead[2] = {gradient(at.first), size};
    return ahead;
  }

  void measure(int layer) const {
    if (!measures()) return;
    k.measure_stream(x_, space.below, space.inverse_lengths.data(), learning->sums[layer].stream,
                     learning->units + Offset{layer} * s_.width);
  }

  void measure_backward(int layer) const {
    if (measures()) learning->sums[layer].gradient_squares += k.sum_squares(dx_);
  }

  void linear_backward(Offset matrix, Sheet x, Sheet dy, Sheet dx, const Ahead& ahead,
                       const float* slope = nullptr) const {
    k.linear_backward({.weight = weight(matrix),
                       .x = x,
                       .dy = dy,
                       .dx = dx,
                       .slope = slope,
                       .dweight = gradient(matrix),
                       .add = learning->shard > 0,
                       .scratch = space.scratch},
                      ahead);
  }

  void norm_backward(NormOffsets at, KeptByNorm kept, Sheet dy, Sheet dx, float keep = 0, float scale = 1) const {
    k.norm_backward(norm(at, kept, scale), dy, dx, keep, gradient(at.gain), gradient(at.bias));
  }

  [[nodiscard]] kernels::Norm norm(NormOffsets at, KeptByNorm kept, float scale = 1) const {
    return {.gain = weight(at.gain),
            .bias = weight(at.bias),
            .scale = scale,
            .normed = kept.normed,
            .inverse_std = kept.inverse_std};
  }

  [[nodiscard]] kernels::Attention attention_of(const Kept& kept) const {
    return {.qkv = sheet(kept.inner, 3), .heads = s_.heads, .context = context, .probabilities = kept.probabilities};
  }

  [[nodiscard]] kernels::Residual residual(const SublayerLayout& at) const {
    return {.skip = static_cast<float>(at.wiring.skip),
            .scale = static_cast<float>(at.wiring.scale),
            .gate = weight(at.gate),
            .gate_stride = s_.placement->gate == Gate::per_channel ? 1 : 0};
  }

  [[nodiscard]] Sheet sheet(float* data, int widths = 1) const {
    return {.data = data, .features = widths * s_.width, .tokens = tokens_};
  }
  [[nodiscard]] const float* weight(Offset offset) const { return offset == absent ? nullptr : weights + offset; }
  [[nodiscard]] float* gradient(Offset offset) const {
    return offset == absent ? nullptr : learning->gradient + offset;
  }
  [[nodiscard]] bool drops() const { return learning && learning->dropout.rate > 0; }
  [[nodiscard]] bool measures() const { return learning && learning->sums; }

  const Settings& s_;
  int tokens_;
  Sheet x_;
  Sheet dx_;
  Sheet dual_;  ///< without data where the placement has no dual stream
};

}  // namespace

LayerSums& LayerSums::operator+=(const LayerSums& other) {
  stream.values += other.stream.values;
  stream.squares += other.stream.squares;
  stream.cosines += other.stream.cosines;
  gradient_squares += other.gradient_squares;
  for (std::size_t i = 0; i < sublayers.size(); ++i) {
    sublayers[i].skip += other.sublayers[i].skip;
    sublayers[i].branch += other.sublayers[i].branch;
  }
  return *this;
}

Sheet Pass::features() const { return Stack(*this).forward(); }

Sheet Pass::logits() const {
  const Sheet x = features();
  const Sheet result{.data = space.logits, .features = layout.vocabulary, .tokens = x.tokens};
  k.linear(weights + layout.head, x, result, {});
  return result;
}

double Pass::loss(const Token* targets) const { return k.cross_entropy(logits(), targets, 0); }

double Pass::train(const Token* targets) const {
  const Sheet scores = logits();
  const double sum = k.cross_entropy(scores, targets, learning->loss_scale);
  Stack(*this).backward(scores);
  return sum;
}

}  // namespace normlab
