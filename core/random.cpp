#include "core/random.h"

#include <Random123/philox.h>

#include <QCryptographicHash>
#include <Random123/boxmuller.hpp>
#include <cstring>
#include <utility>

namespace normlab {

std::uint64_t random_bits(std::uint32_t seed, RandomStream stream, std::uint32_t major, std::uint32_t minor) {
  const auto draw = r123::Philox4x32()({{major, minor, 0, 0}}, {{seed, std::to_underlying(stream)}});
  return std::uint64_t{draw[0]} << 32U | draw[1];
}

void fill_normal(std::span<float> values, float deviation, std::uint32_t seed, std::string_view name) {
  // Three words of the counter tell the names apart, and the fourth counts.
  const QByteArray digest =
      QCryptographicHash::hash(QByteArrayView(name.data(), std::ssize(name)), QCryptographicHash::Md5);
  r123::Philox4x32::ctr_type counter{};
  std::memcpy(&counter[1], digest.data(), 3 * sizeof(std::uint32_t));
  for (std::size_t start = 0; start < values.size(); start += 4, ++counter[0]) {
    const auto draw = r123::Philox4x32()(counter, {{seed, std::to_underlying(RandomStream::weights)}});
    const r123::float2 first = r123::boxmuller(draw[0], draw[1]);
    const r123::float2 second = r123::boxmuller(draw[2], draw[3]);
    const std::array normals{first.x, first.y, second.x, second.y};
    for (std::size_t i = 0; i < 4 && start + i < values.size(); ++i) values[start + i] = deviation * normals[i];
  }
}

}  // namespace normlab
