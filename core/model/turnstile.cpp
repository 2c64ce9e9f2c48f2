#include "core/model/turnstile.h"

#include "core/pool.h"

namespace normlab {

void Turnstile::reset() {
  for (Count& count : passed_) count.entered = 0;
}

void Turnstile::next_stage(int shard) {
  const int stage = ++passed_[shard].entered;
  passed_[shard].entered.notify_one();
  if (shard > 0) wait_for(shard - 1, stage);
}

/// A shard that has asked for a later stage is done with this one.
void Turnstile::wait_for(int shard, int stage) const {
  const std::atomic<int>& entered = passed_[shard].entered;
  linger_until([&] { return entered > stage; });
  for (int seen = entered; seen <= stage; seen = entered) entered.wait(seen);
}

void Turnstile::finish(int shard) {
  // A shard that stops early must not let the next one catch up with the one before.
  if (shard > 0) wait_for(shard - 1, finished - 1);
  passed_[shard].entered = finished;
  passed_[shard].entered.notify_one();
}

}  // namespace normlab
