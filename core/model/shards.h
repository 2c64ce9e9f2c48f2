#pragma once

#include "core/settings/settings.h"

namespace normlab {

/// How a batch is cut. A shard is a few windows that go through the whole model together while they are in the cache.
/// The cuts depend on the shape alone, so the bits do not depend on the thread count.
struct Shards {
  explicit Shards(const Settings& settings);

  int windows = 0;  ///< in a full shard
  int count = 0;
};

}  // namespace normlab
