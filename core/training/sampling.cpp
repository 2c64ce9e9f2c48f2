#include "core/training/sampling.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/random.h"

namespace normlab {
namespace {

constexpr float temperature = 0.45F;  // well below 1: a tiny model cannot recover from an unlucky letter

}  // namespace

QString sample_text(Network& network, const State& state, const Corpus& corpus, int length) {
  const Settings& s = network.layout().settings;
  const std::size_t newline = corpus.symbols().find(U'\n');
  std::vector text{newline == std::u32string::npos ? corpus.held_out().front() : static_cast<Token>(newline)};
  std::vector<float> weights(corpus.vocabulary());
  for (int i = 0; i < length; ++i) {
    network.predict(state.weights, std::span(text).last(std::min<std::size_t>(text.size(), s.context)), weights);
    const float largest = std::ranges::max(weights);
    for (float& weight : weights) weight = std::exp((weight - largest) / temperature);
    std::partial_sum(weights.begin(), weights.end(), weights.begin());
    if (!std::isfinite(weights.back())) break;
    const double uniform = std::ldexp(random_bits(s.seed, RandomStream::samples, state.step, i) >> 11U, -53);
    text.push_back(static_cast<Token>(std::ranges::lower_bound(weights, uniform * weights.back()) - weights.begin()));
  }
  return corpus.decode(std::span(text).subspan(1));
}

}  // namespace normlab
