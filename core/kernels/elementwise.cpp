#include <Random123/philox.h>

#include <cmath>
#include <utility>

#include "core/kernels/parts.h"
#include "core/kernels/row.h"
#include "core/random_streams.h"

namespace normlab::kernels {
namespace {

[[gnu::flatten]] void gelu(Sheet x, float* slope) {
  constexpr float linear = 0.7978845608F;  // √(2/π)
  constexpr float cubic = 0.044715F * linear;
  for (std::ptrdiff_t i = 0; i < x.size(); i += panel) {
    const Row value = Row::load(x.data + i);
    const Row squared = value * value;
    const Row gate = tanh(value * (squared * cubic + linear)) * 0.5F + 0.5F;
    const Row result = value * gate;
    result.store(x.data + i);
    // The clamp keeps 0 × inf away where the gate has saturated.
    const Row steepness = where_less(squared, Row::all(100), squared, Row::all(100)) * (6 * cubic) + 2 * linear;
    if (slope) (gate + (result - result * gate) * steepness).store(slope + i);
  }
}

[[gnu::flatten]] void relu(Sheet x, float* slope) {
  for (std::ptrdiff_t i = 0; i < x.size(); i += panel) {
    const Row value = Row::load(x.data + i);
    max(Row::zero(), value).store(x.data + i);  // in this order, NaN stays NaN
    if (slope) where_less(Row::zero(), value, Row::all(1), Row::zero()).store(slope + i);
  }
}

/// One draw of the generator gives 16 bits to each of eight features of a token.
[[gnu::flatten]] void dropout_mask(const Dropout& dropout, Sheet mask) {
  constexpr int per_draw = 8;
  const auto threshold = static_cast<std::int32_t>(std::min(std::round(dropout.rate * 65536), 65535.0F));
  const float kept = 65536.0F / static_cast<float>(65536 - threshold);
  const philox4x32_key_t key = {{dropout.seed, std::to_underlying(RandomStream::dropout)}};
  for (int p = 0; p < mask.panels(); ++p) {
    for (int feature = 0; feature < mask.features; feature += per_draw) {
      std::array<std::array<std::uint32_t, panel>, per_draw / 2> words;
      for (std::uint32_t lane = 0; lane < panel; ++lane) {
        const std::uint32_t token = dropout.first_token + p * panel + lane;
        const philox4x32_ctr_t counter = {{dropout.step, dropout.sublayer, token, static_cast<std::uint32_t>(feature)}};
        const philox4x32_ctr_t draw = philox4x32(counter, key);
        for (std::size_t word = 0; word < words.size(); ++word) words[word][lane] = draw.v[word];
      }
      for (int i = 0; i < std::min(per_draw, mask.features - feature); ++i) {
        float* row = mask.row(p, feature + i);
        for (int lane = 0; lane < panel; ++lane) {
          const auto bits = static_cast<std::int32_t>((words[i / 2][lane] >> (i % 2 * 16U)) & 0xFFFFU);
          row[lane] = bits < threshold ? 0 : kept;
        }
      }
    }
  }
}

[[gnu::flatten]] void multiply(Sheet x, const float* factors) {
  for (std::ptrdiff_t i = 0; i < x.size(); i += panel)
    (Row::load(x.data + i) * Row::load(factors + i)).store(x.data + i);
}

[[gnu::flatten]] void mix(float a, Sheet x, float b, Sheet y) {
  for (std::ptrdiff_t i = 0; i < x.size(); i += panel) {
    Row result = Row::load(x.data + i) * a;
    if (b != 0) result += Row::load(y.data + i) * b;
    result.store(y.data + i);
  }
}

}  // namespace

void add_elementwise(Kernels& table) {
  table.gelu = gelu;
  table.relu = relu;
  table.dropout_mask = dropout_mask;
  table.multiply = multiply;
  table.mix = mix;
}

}  // namespace normlab::kernels
