#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace normlab {

enum class Sublayer : std::uint8_t { attention, ffn };

/// x ← out(skip·x + scale·gate·branch(F(input_scale·in(x)))), where each of the three sockets holds a norm or nothing.
struct Wiring {
  bool in = false;
  bool branch = false;
  bool out = false;
  double skip = 1;
  double scale = 1;
  double input_scale = 1;
  bool operator==(const Wiring&) const = default;
};

/// The sublayer that a placement is asked to wire.
struct Site {
  int depth = 0;
  int block = 0;
  Sublayer sublayer = Sublayer::attention;
  Wiring custom;  ///< what the user chose for `custom`

  [[nodiscard]] double sublayers() const { return 2.0 * depth; }
};

enum class Gate : std::uint8_t { none, per_block, per_channel };

struct Placement {
  std::string_view name;
  const char* title = nullptr;  ///< for Text::tr
  Wiring (*wire)(const Site&) = nullptr;
  Gate gate = Gate::none;
  double (*gate_start)(int depth) = nullptr;
  double (*start_scale)(int depth) = nullptr;  ///< if set, scales the initial value, output, up and down matrices
  bool dual = false;                           ///< the stack's output gains dual_norm(embedding + Σ branches)
};

std::span<const Placement> placements();
/// The name must be in the table.
const Placement& placement_named(std::string_view name);

}  // namespace normlab
