#pragma once

#include <xxhash.h>

#include <cstdint>
#include <format>
#include <map>
#include <memory>
#include <span>
#include <string>

namespace normlab {

/// A study file's checksum: the sum, modulo 2^64, of the XXH3 of each part's name followed by its bytes. Parts may
/// come in pieces and in any order.
class Checksum {
 public:
  void add(const std::string& part, std::span<const std::byte> piece) {
    if (piece.empty()) return;
    auto& state = states_[part];
    if (!state) {
      state = {XXH3_createState(), XXH3_freeState};
      XXH3_64bits_reset(state.get());
      XXH3_64bits_update(state.get(), part.data(), part.size());
    }
    XXH3_64bits_update(state.get(), piece.data(), piece.size());
  }

  [[nodiscard]] std::string hex() const {
    std::uint64_t sum = 0;
    for (const auto& [part, state] : states_) sum += XXH3_64bits_digest(state.get());
    return std::format("{:016x}", sum);
  }

 private:
  std::map<std::string, std::shared_ptr<XXH3_state_t>> states_;
};

}  // namespace normlab
