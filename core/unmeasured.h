#pragma once

#include <bit>
#include <cstdint>

namespace normlab {

/// Stands where nothing was measured. It is a NaN, so plots leave a gap, but one that arithmetic on numbers never
/// yields, so a CSV can tell it from a run that diverged.
inline constexpr float unmeasured = std::bit_cast<float>(std::uint32_t{0x7FC0DEAD});

constexpr bool is_measured(float value) {
  return std::bit_cast<std::uint32_t>(value) != std::bit_cast<std::uint32_t>(unmeasured);
}

}  // namespace normlab
