#include "core/model/layout.h"

#include <algorithm>
#include <cmath>
#include <format>

#include "core/random.h"

namespace normlab {
namespace {

double matrix_deviation(Init init, int fan_out, int fan_in) {
  if (init == Init::torch) return 1 / std::sqrt(3.0 * fan_in);
  return init == Init::xavier || init == Init::xiong ? std::sqrt(2.0 / (fan_in + fan_out)) : 0.02;
}

double embedding_deviation(Init init) {
  if (init == Init::xiong) return std::sqrt(0.5);
  return init == Init::small || init == Init::gpt2 ? 0.02 : 1;
}

class Builder {
 public:
  explicit Builder(Layout& layout) : layout_(layout), s_(layout.settings) {}

  void build() {
    layout_.sublayers.resize(std::size_t{2} * s_.depth);
    for (int i = 0; i < 2 * s_.depth; ++i) add_matrices(i);
    layer_ = 0;
    layout_.head = matrix("head", layout_.vocabulary, s_.width, 1);
    layout_.token_embedding = add("token_embedding", layout_.vocabulary, s_.width, 0, embedding_deviation(s_.init));
    layout_.position_embedding = add("position_embedding", s_.context, s_.width, 0, embedding_deviation(s_.init));
    layout_.dual_norm = norm("dual_norm", s_.placement->dual);
    layout_.final_norm = norm("final_norm", s_.has_final_norm());
    for (int i = 0; i < 2 * s_.depth; ++i) add_vectors(i);
  }

 private:
  Offset add(std::string name, int rows, int columns, double mean, double deviation = 0) {
    layout_.tensors.push_back({.name = std::move(name),
                               .rows = rows,
                               .columns = columns,
                               .layer = layer_,
                               .mean = static_cast<float>(mean),
                               .deviation = static_cast<float>(deviation),
                               .offset = layout_.size});
    layout_.size += layout_.tensors.back().size();
    return layout_.tensors.back().offset;
  }

  Offset matrix(std::string name, int fan_out, int fan_in, double scale) {
    return add(std::move(name), fan_out, fan_in, 0, scale * matrix_deviation(s_.init, fan_out, fan_in));
  }

  NormOffsets norm(const std::string& name, bool present) {
    if (!present) return {};
    return {.gain = add(name + ".gain", 0, s_.width, 1),
            .bias = s_.norm == NormKind::layer ? add(name + ".bias", 0, s_.width, 0) : absent};
  }

  void add_matrices(int index) {
    SublayerLayout& sublayer = layout_.sublayers[index];
    sublayer.kind = index % 2 == 0 ? Sublayer::attention : Sublayer::ffn;
    sublayer.wiring = s_.wiring(index / 2, sublayer.kind);
    layer_ = index / 2 + 1;
    const std::string name = sublayer_name(index);
    const double inner = s_.placement->start_scale ? s_.placement->start_scale(s_.depth) : 1;
    const double last = s_.init == Init::gpt2 ? inner / std::sqrt(2.0 * s_.depth) : inner;
    if (sublayer.kind == Sublayer::attention) {
      const double scores = s_.init == Init::xiong ? 0 : 1;
      sublayer.first = matrix(name + ".query", s_.width, s_.width, scores);
      matrix(name + ".key", s_.width, s_.width, scores);
      matrix(name + ".value", s_.width, s_.width, inner);
      sublayer.second = matrix(name + ".output", s_.width, s_.width, last);
    } else {
      sublayer.first = matrix(name + ".up", s_.width * s_.ffn_ratio, s_.width, inner);
      sublayer.second = matrix(name + ".down", s_.width, s_.width * s_.ffn_ratio, last);
    }
  }

  void add_vectors(int index) {
    SublayerLayout& sublayer = layout_.sublayers[index];
    layer_ = index / 2 + 1;
    const std::string name = sublayer_name(index);
    sublayer.in = norm(name + ".norm_in", sublayer.wiring.in);
    sublayer.branch = norm(name + ".norm_branch", sublayer.wiring.branch);
    sublayer.out = norm(name + ".norm_out", sublayer.wiring.out);
    if (s_.placement->gate == Gate::per_channel) {
      sublayer.gate = add(name + ".gate", 0, s_.width, s_.placement->gate_start(s_.depth));
    } else if (s_.placement->gate == Gate::per_block) {
      sublayer.gate = sublayer.kind == Sublayer::ffn
                          ? layout_.sublayers[index - 1].gate
                          : add(std::format("blocks.{}.gate", index / 2), 0, 1, s_.placement->gate_start(s_.depth));
    }
  }

  Layout& layout_;
  const Settings& s_;
  int layer_ = 0;
};

}  // namespace

Layout::Layout(Settings chosen, int vocabulary) : settings(std::move(chosen)), vocabulary(vocabulary) {
  Builder(*this).build();
}

double Layout::estimate(const Settings& settings, int vocabulary) {
  const double block = (4.0 + 2 * settings.ffn_ratio) * settings.width + 14;
  return sizeof(float) * (settings.depth * block + 2 * vocabulary + settings.context + 4) * settings.width;
}

std::string sublayer_name(int index) {
  return std::format("blocks.{}.{}", index / 2, index % 2 == 0 ? "attention" : "ffn");
}

void initialise(const TensorInfo& tensor, std::uint32_t seed, std::span<float> parameters) {
  if (tensor.deviation == 0) {
    std::ranges::fill(tensor.in(parameters), tensor.mean);
  } else {
    fill_normal(tensor.in(parameters), tensor.deviation, seed, tensor.name);
  }
}

}  // namespace normlab
