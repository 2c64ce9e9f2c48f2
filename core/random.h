#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/random_streams.h"

namespace normlab {

/// 64 random bits that depend on the arguments alone.
std::uint64_t random_bits(std::uint32_t seed, RandomStream stream, std::uint32_t major, std::uint32_t minor);

/// Fills `values` with normal numbers that depend on the seed, the name and their index alone.
void fill_normal(std::span<float> values, float deviation, std::uint32_t seed, std::string_view name);

}  // namespace normlab
