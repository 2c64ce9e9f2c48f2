#pragma once

#include <QString>
#include <cstdint>

#include "core/settings/placements.h"

namespace normlab {

// The order of each enum is the order of its names in the table of keys.
enum class NormKind : std::uint8_t { layer, rms };
enum class FinalNorm : std::uint8_t { automatic, on, off };
enum class Activation : std::uint8_t { gelu, relu };
enum class Init : std::uint8_t { torch, xavier, small, gpt2, xiong };
enum class OptimizerKind : std::uint8_t { adamw, sgd };
enum class Schedule : std::uint8_t { constant, cosine, linear, inverse_sqrt };

/// What one run starts from, at the defaults. keys.h names each field and gives its range and meaning.
struct Settings {
  const Placement* placement = &placement_named("pre");
  int depth = 24;
  int width = 32;
  int heads = 2;
  int ffn_ratio = 4;
  int context = 32;
  int batch = 8;
  NormKind norm = NormKind::layer;
  FinalNorm final_norm = FinalNorm::automatic;
  Activation activation = Activation::gelu;
  Init init = Init::torch;
  Wiring custom{.in = true};
  OptimizerKind optimizer = OptimizerKind::adamw;
  double lr = 0.003;
  int warmup = 0;
  int steps = 500;
  Schedule schedule = Schedule::constant;
  double beta1 = 0.9;
  double beta2 = 0.98;
  double weight_decay = 0;
  double clip = 0;
  double dropout = 0;
  std::uint32_t seed = 1;
  QString data = "stories";
  int validation_tokens = 4096;
  int record_every = 0;  ///< 0 is `auto`
  bool pruning = false;

  bool operator==(const Settings&) const = default;

  [[nodiscard]] Wiring wiring(int block, Sublayer sublayer) const {
    return placement->wire({.depth = depth, .block = block, .sublayer = sublayer, .custom = custom});
  }
  /// `auto` adds a final norm when the last sublayer has a norm, but none in `out`.
  [[nodiscard]] bool has_final_norm() const {
    const Wiring last = wiring(depth - 1, Sublayer::ffn);
    return final_norm == FinalNorm::automatic ? (last.in || last.branch) && !last.out : final_norm == FinalNorm::on;
  }
  /// Whether the same tensors are wired in the same way, given the same sizes.
  [[nodiscard]] bool same_wiring(const Settings& other) const {
    return placement == other.placement && wiring(0, Sublayer::ffn) == other.wiring(0, Sublayer::ffn) &&
           has_final_norm() == other.has_final_norm();
  }
};

}  // namespace normlab
