#pragma once

#include <cstdint>

namespace normlab {

/// Every random number is a pure function of the seed, one of these streams and a counter. So two runs with one seed
/// are paired whatever else differs, and nothing random has to be saved.
enum class RandomStream : std::uint8_t { weights = 1, batches, dropout, samples };

}  // namespace normlab
