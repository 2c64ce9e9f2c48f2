#pragma once

#include <map>
#include <memory>

#include "core/training/trainer.h"

namespace normlab {

/// Numbers a job, so that news of a cancelled one is never taken for another's.
using Ticket = std::uint64_t;

/// Advance a plan to its end.
struct Job {
  Plan plan;
  SharedState from;          ///< or from step 0
  int known_steps = 0;       ///< these are only recomputed, and not reported again
  int checkpoint_every = 0;  ///< or never
  bool samples = false;
  bool prune = false;
  bool wants_last_state = false;
};

/// What a job has produced since the last report.
struct Report {
  Ticket ticket = 0;
  History news;
  int reached = 0;  ///< the step of its state, which is below known_steps while it recomputes
  std::vector<SharedState> checkpoints;
  SharedState last_state;  ///< when it ends, even if not finite
  QString failure;
};

struct Pace {
  bool playing = true;
  /// A race: all runs train side by side and stay within a few steps of each other. Otherwise they take turns, and only
  /// as many models exist as there are threads.
  bool together = false;
  double steps_per_second = 0;  ///< of a race; 0 is no limit
};

/// Trains jobs on worker threads. It spreads them over the threads, and splits one over several when some are spare.
/// Commands go in and plain values come out, and no call waits for a step to finish, except shut_down().
class Scheduler {
 public:
  /// The most steps by which a run of a race can be ahead of another.
  static constexpr int most_lead = 10;

  Scheduler(int threads, Pace pace, bool polite);
  ~Scheduler();
  Scheduler(const Scheduler&) = delete;
  Scheduler& operator=(const Scheduler&) = delete;

  Ticket submit(Job job);
  void cancel(Ticket ticket);
  void set_pace(Pace pace);
  /// Lets a paused race take one more step.
  void step_once();
  /// Asks each model in training for a copy of its state, which comes with a later report.
  void request_states();

  std::vector<Report> take_reports();
  /// Whether reports are still to come without a further command.
  [[nodiscard]] bool busy();
  /// Returns when some job has ended since the last take_reports(), or after the timeout.
  void wait(std::chrono::milliseconds timeout);
  /// Breaks off all work and waits for the threads. The last reports have the states to go on from.
  void shut_down();

 private:
  struct Task;
  using Clock = Pool::Clock;

  void stop_workers();
  Clock::time_point work();
  void move_horizon();
  [[nodiscard]] bool ready(const Task& task) const;
  std::shared_ptr<Task> pick(Ticket last);
  void perform(const std::shared_ptr<Task>& task, bool state_only);
  void advance(const std::shared_ptr<Task>& task);
  void finish(const std::shared_ptr<Task>& task);
  void publish(const std::shared_ptr<Task>& task, const auto& write);
  void publish_state(const std::shared_ptr<Task>& task);
  void publish_sample(const std::shared_ptr<Task>& task);

  std::mutex mutex_;
  std::condition_variable ended_;
  std::map<Ticket, std::shared_ptr<Task>> tasks_;
  std::vector<std::shared_ptr<Task>> with_news_;
  std::vector<std::shared_ptr<Task>> cancelled_;  ///< a worker frees their models, which can take a while
  Ticket last_ticket_ = 0;
  bool some_ended_ = false;
  bool stopping_ = false;
  Pace pace_;
  int horizon_ = 0;  ///< no run of a race starts this step yet
  int single_steps_ = 0;
  Clock::time_point next_step_due_;
  std::unique_ptr<Pool> pool_;
};

}  // namespace normlab
