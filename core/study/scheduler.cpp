#include "core/study/scheduler.h"

#include <algorithm>
#include <ranges>

#include "core/text.h"

namespace normlab {
namespace {

using namespace std::chrono_literals;

constexpr int least_lead = 2;  // enough to keep every thread busy, and too little to see
constexpr auto turn = 50ms;
constexpr int sample_length = 96;
constexpr int sample_thrift = 40;  // a run trains at least this many times longer than it writes samples

}  // namespace

struct Scheduler::Task {
  Ticket ticket = 0;
  Job job;
  std::stop_source stop;

  // Only the thread that set `busy` touches these.
  std::unique_ptr<Trainer> trainer;
  Clock::time_point sample_due;

  // Under the mutex.
  bool busy = false;
  bool started = false;
  bool trained = false;  ///< only the finishing touches are left
  bool wants_state = false;
  bool has_news = false;
  Clock::duration took = turn;  ///< its last step
  Report outbox;

  /// The next step that it has to report.
  [[nodiscard]] int position() const { return std::max(outbox.reached, job.known_steps); }
};

Scheduler::Scheduler(int threads, Pace pace, bool polite) : pace_(pace) {
  const std::scoped_lock lock(mutex_);  // the workers start at once, and use pool_
  pool_ = std::make_unique<Pool>(threads, [this] { return work(); }, polite);
}

Scheduler::~Scheduler() { stop_workers(); }

void Scheduler::stop_workers() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
    for (const auto& task : tasks_ | std::views::values) task->stop.request_stop();
  }
  pool_->join();
}

void Scheduler::shut_down() {
  stop_workers();
  for (const auto& task : tasks_ | std::views::values) {
    if (task->trainer) publish_state(task);
    task->trainer.reset();
  }
}

Ticket Scheduler::submit(Job job) {
  auto task = std::make_shared<Task>();
  task->outbox.news = History(job.plan.recipe.settings.depth, job.known_steps);
  task->job = std::move(job);
  {
    const std::scoped_lock lock(mutex_);
    task->ticket = task->outbox.ticket = ++last_ticket_;
    if (tasks_.empty() || task->position() < horizon_) {
      horizon_ = task->position();
      next_step_due_ = Clock::now();
    }
    tasks_[task->ticket] = task;
  }
  pool_->wake();
  return task->ticket;
}

void Scheduler::cancel(Ticket ticket) {
  {
    const std::scoped_lock lock(mutex_);
    auto node = tasks_.extract(ticket);
    if (!node) return;
    node.mapped()->stop.request_stop();
    std::erase(with_news_, node.mapped());
    cancelled_.push_back(std::move(node.mapped()));
  }
  pool_->wake();
}

void Scheduler::set_pace(Pace pace) {
  {
    const std::scoped_lock lock(mutex_);
    pace_ = pace;
    single_steps_ = 0;
    next_step_due_ = Clock::now();
  }
  pool_->wake();
}

void Scheduler::step_once() {
  {
    const std::scoped_lock lock(mutex_);
    if (!tasks_.empty()) ++single_steps_;
  }
  pool_->wake();
}

void Scheduler::request_states() {
  {
    const std::scoped_lock lock(mutex_);
    for (const auto& task : tasks_ | std::views::values) task->wants_state = task->started;
  }
  pool_->wake();
}

std::vector<Report> Scheduler::take_reports() {
  const std::scoped_lock lock(mutex_);
  std::vector<Report> reports;
  for (const auto& task : with_news_) {
    Report& outbox = task->outbox;
    reports.push_back(outbox);  // a copy, so that the outbox keeps its memory
    outbox.news.clear(outbox.news.end());
    outbox.checkpoints.clear();
    outbox.last_state.reset();
    task->has_news = false;
  }
  with_news_.clear();
  some_ended_ = false;
  return reports;
}

bool Scheduler::busy() {
  const std::scoped_lock lock(mutex_);
  if (!with_news_.empty() || (!tasks_.empty() && (pace_.playing || single_steps_ > 0))) return true;
  return std::ranges::any_of(tasks_ | std::views::values, [&](const auto& task) { return task->busy || ready(*task); });
}

void Scheduler::wait(std::chrono::milliseconds timeout) {
  std::unique_lock lock(mutex_);
  ended_.wait_for(lock, timeout, [&] { return some_ended_; });
}

void Scheduler::move_horizon() {
  constexpr int none = std::numeric_limits<int>::max();
  int slowest = none;
  Clock::duration longest(1);
  for (const auto& task : tasks_ | std::views::values) {
    if (task->trained) continue;
    slowest = std::min(slowest, task->position());
    longest = std::max(longest, task->took);
  }
  if (slowest == none) {
    single_steps_ = 0;
    return;
  }
  // At full speed a run takes several steps in one turn, while its model is in the cache.
  const auto lead =
      pace_.steps_per_second > 0 ? least_lead : std::clamp<Clock::rep>(turn / longest, least_lead, most_lead);
  horizon_ = std::clamp(horizon_, slowest, slowest + most_lead);
  const auto now = Clock::now();
  for (; horizon_ < slowest + lead; ++horizon_) {
    if (single_steps_ > 0) {
      --single_steps_;
    } else if (!pace_.playing || now < next_step_due_) {
      break;
    } else if (pace_.steps_per_second > 0) {
      // Time lost to a slow step is made up, but only a little of it.
      const std::chrono::duration<double> period(1 / pace_.steps_per_second);
      next_step_due_ = std::max(next_step_due_, now - 100ms) + std::chrono::ceil<Clock::duration>(period);
    }
  }
}

bool Scheduler::ready(const Task& task) const {
  if (task.wants_state || task.trained) return true;
  if (!pace_.together) return pace_.playing;
  return !task.started || task.outbox.reached < std::max(horizon_, task.job.known_steps);
}

std::shared_ptr<Scheduler::Task> Scheduler::pick(Ticket last) {
  if (pace_.together) move_horizon();
  std::shared_ptr<Task> best;
  for (const auto& task : tasks_ | std::views::values) {
    if (task->busy || !ready(*task)) continue;
    const bool in_its_turn = task->ticket == last && task->outbox.reached >= task->job.known_steps;
    if (!pace_.together || in_its_turn) return task;
    if (!best || task->outbox.reached < best->outbox.reached) best = task;
  }
  return best;
}

Pool::Clock::time_point Scheduler::work() {
  std::unique_lock lock(mutex_);
  if (stopping_) return Clock::time_point::max();
  if (!cancelled_.empty()) {
    auto doomed = std::exchange(cancelled_, {});
    lock.unlock();
    doomed.clear();
    return Clock::time_point::min();
  }
  const auto looked = Clock::now();
  thread_local Ticket last = 0;
  const std::shared_ptr<Task> task = pick(last);
  if (!task) {
    const bool limited = pace_.together && pace_.playing && !tasks_.empty() && next_step_due_ > looked;
    return limited ? next_step_due_ : Clock::time_point::max();
  }
  task->busy = true;
  last = task->ticket;
  const bool state_only = std::exchange(task->wants_state, false);
  const bool racing = pace_.together;
  lock.unlock();

  perform(task, state_only);
  lock.lock();
  task->busy = false;
  task->took = Clock::now() - looked;
  lock.unlock();
  if (racing) pool_->wake();  // others may have waited for this step
  return Clock::time_point::min();
}

void Scheduler::publish(const std::shared_ptr<Task>& task, const auto& write) {
  const std::scoped_lock lock(mutex_);
  if (!tasks_.contains(task->ticket)) return;
  write(task->outbox);
  if (!std::exchange(task->has_news, true)) with_news_.push_back(task);
  if (task->outbox.news.ended || !task->outbox.failure.isEmpty()) {
    tasks_.erase(task->ticket);
    some_ended_ = true;
    ended_.notify_all();
  }
}

void Scheduler::publish_state(const std::shared_ptr<Task>& task) {
  if (!task->trainer->can_go_on() || task->trainer->state().step == 0) return;
  auto state = std::make_shared<const State>(task->trainer->state());
  publish(task, [&](Report& report) { report.checkpoints.push_back(std::move(state)); });
}

void Scheduler::publish_sample(const std::shared_ptr<Task>& task) {
  const auto start = Clock::now();
  Sample sample{.step = task->trainer->state().step - 1, .text = task->trainer->write_sample(sample_length)};
  const auto end = Clock::now();
  task->sample_due = end + std::max<Clock::duration>(250ms, sample_thrift * (end - start));
  publish(task, [&](Report& report) { report.news.samples.push_back(std::move(sample)); });
}

void Scheduler::perform(const std::shared_ptr<Task>& task, bool state_only) {
  try {
    if (state_only) {
      publish_state(task);
    } else if (task->trainer && task->trainer->done()) {
      finish(task);
    } else {
      advance(task);
    }
  } catch (const Interrupted&) {
    return;  // cancelled or shutting down
  } catch (const std::bad_alloc&) {
    task->trainer.reset();
    publish(task, [](Report& report) { report.failure = Text::tr("the machine ran out of memory"); });
  }
}

void Scheduler::advance(const std::shared_ptr<Task>& task) {
  const History* record = nullptr;
  const bool starts = !task->trainer;
  if (starts) {
    task->trainer = std::make_unique<Trainer>(task->job.plan, task->job.from.get(), *pool_, task->stop.get_token());
    task->job.from.reset();
  } else if (task->trainer->state().step < task->job.known_steps) {
    task->trainer->repeat_step();
  } else {
    record = &task->trainer->step();
  }

  const Trainer& trainer = *task->trainer;
  const int step = trainer.state().step;
  publish(task, [&](Report& report) {
    if (record) report.news.append(*record);
    report.reached = step;
    task->started = true;
    task->trained = trainer.done();
  });
  if (starts || trainer.done()) return;
  if (task->job.checkpoint_every > 0 && step % task->job.checkpoint_every == 0) publish_state(task);
  if (record && task->job.samples && Clock::now() >= task->sample_due) publish_sample(task);
}

void Scheduler::finish(const std::shared_ptr<Task>& task) {
  Trainer& trainer = *task->trainer;
  if (task->job.samples && trainer.can_go_on()) publish_sample(task);
  Pruning pruning = task->job.prune ? trainer.prune() : Pruning{};
  SharedState last =
      task->job.wants_last_state ? std::make_shared<const State>(std::move(trainer).take_state()) : nullptr;
  task->trainer.reset();
  publish(task, [&](Report& report) {
    report.news.pruning = std::move(pruning);
    report.news.ended = true;
    report.last_state = std::move(last);
  });
}

}  // namespace normlab
