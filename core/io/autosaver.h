#pragma once

#include <chrono>
#include <future>

#include "core/study/lab.h"

namespace normlab {

/// Saves a lab's study in the background: about every ten seconds, and less often where that would cost over 3% of
/// the time.
class Autosaver {
 public:
  using Clock = std::chrono::steady_clock;

  explicit Autosaver(QString path, Clock::duration interval = std::chrono::seconds(10));

  /// Call it regularly. `changed` says that the study differs from what it was at the last call.
  /// Throws the WriteError of an earlier save that failed, and tries again when the next is due.
  void tick(Lab& lab, bool changed);
  /// Whether tick() still has something to do.
  [[nodiscard]] bool pending() const { return unsaved_ || saving_.valid(); }
  /// Whether a save is under way, so that cancel() would wait.
  [[nodiscard]] bool saving() const {
    return saving_.valid() && saving_.wait_for(Clock::duration()) != std::future_status::ready;
  }
  /// Saves at the next chance, without waiting out the interval.
  void hurry() { due_ = Clock::now(); }
  /// Waits for a save in progress, ignoring its failure, and forgets what is unsaved.
  void cancel();
  /// Saves at once, on this thread. Throws WriteError.
  void save_now(const Study& study);

 private:
  QString path_;
  Clock::duration interval_;
  Clock::time_point due_;
  std::optional<Clock::time_point> asked_;  ///< when fresh checkpoints were requested for the coming save
  bool unsaved_ = false;
  std::future<Clock::duration> saving_;
};

}  // namespace normlab
