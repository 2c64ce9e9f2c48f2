#pragma once

#include <chrono>

#include "core/study/study.h"

// What the command line prints.
namespace normlab {

/// One line on standard error.
void say(const QString& message);

/// Each run's losses and verdict, on standard output.
void print_verdicts(const Study& study);

/// A bar on standard error, if that is a terminal. It is gone once this object is.
class ProgressBar {
 public:
  explicit ProgressBar(const Study& study);
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void update();

 private:
  using Clock = std::chrono::steady_clock;

  const Study& study_;
  bool shown_;
  double share_at_start_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point due_ = start_;
};

}  // namespace normlab
