#include "core/model/shards.h"

#include <algorithm>
#include <ranges>

#include "core/kernels/kernels.h"

namespace normlab {
namespace {

int divide_up(int a, int b) { return (a + b - 1) / b; }

}  // namespace

Shards::Shards(const Settings& settings) {
  // Fetching the weights and storing their gradients costs about as much as this many tokens; more, where they do not
  // fit the cache.
  const int overhead = std::max(16, settings.width / 4);
  const int most_tokens = std::max(160, settings.width);
  // The time on one, two and four cores, padding included.
  const auto cost = [&](int size) {
    const int shards = divide_up(settings.batch, size);
    const int tokens = kernels::panels_for(size * settings.context) * kernels::panel;
    return (shards + divide_up(shards, 2) + divide_up(shards, 4)) * (tokens + overhead);
  };
  const int most = std::clamp(most_tokens / settings.context, 1, settings.batch);
  windows = std::ranges::min(std::views::iota(1, most + 1), {}, cost);
  count = divide_up(settings.batch, windows);
}

}  // namespace normlab
