#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/settings/settings.h"

namespace normlab {

/// Where a tensor starts among a model's parameters.
using Offset = std::ptrdiff_t;
constexpr Offset absent = -1;

struct TensorInfo {
  std::string name;
  int rows = 0;  ///< 0 for a vector
  int columns = 0;
  int layer = 0;  ///< its block + 1, or 0 outside the blocks
  float mean = 0;
  float deviation = 0;  ///< of its initial values
  Offset offset = 0;

  [[nodiscard]] Offset size() const { return Offset{std::max(rows, 1)} * columns; }
  template <typename Float>
  [[nodiscard]] std::span<Float> in(std::span<Float> parameters) const {
    return parameters.subspan(offset, size());
  }
};

struct NormOffsets {
  Offset gain = absent;
  Offset bias = absent;
  explicit operator bool() const { return gain != absent; }
};

struct SublayerLayout {
  Sublayer kind = Sublayer::attention;
  Wiring wiring;
  Offset first = absent;   ///< query, key and value as one matrix, or up
  Offset second = absent;  ///< output, or down
  NormOffsets in;
  NormOffsets branch;
  NormOffsets out;
  Offset gate = absent;
};

/// A model's tensors, end to end in one array with no gaps. Weights, gradients, moments and the checkpoints in a study
/// file all have this layout, so a change to the order is a change to the file format.
struct Layout {
  Layout(Settings chosen, int vocabulary);

  /// An upper bound on the parameters' size in bytes, from the sizes alone.
  static double estimate(const Settings& settings, int vocabulary);

  Settings settings;
  int vocabulary = 0;
  std::vector<TensorInfo> tensors;
  std::vector<SublayerLayout> sublayers;  ///< two a block
  Offset head = absent;
  /// The linear layers come before this. Their gradients are set by a product; the others are added up from zero.
  Offset token_embedding = absent;
  Offset position_embedding = absent;
  NormOffsets dual_norm;
  NormOffsets final_norm;
  Offset size = 0;
};

/// The start of the names of a sublayer's tensors: "blocks.3.ffn".
std::string sublayer_name(int index);

/// Sets a tensor to its initial values, which depend on the seed and its name alone.
void initialise(const TensorInfo& tensor, std::uint32_t seed, std::span<float> parameters);

}  // namespace normlab
