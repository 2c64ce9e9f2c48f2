#include "core/pool.h"

#include <pmmintrin.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

namespace normlab {

using namespace std::chrono_literals;

int available_cores() {
  cpu_set_t allowed{};
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

Pool::Pool(int threads, Source source, bool polite)
    : source_(std::move(source)), hands_(source_ ? threads : threads + 1) {
  jobs_.reserve(hands_);
  for (int i = 0; i < threads; ++i) {
    threads_.emplace_back([this, polite](const std::stop_token& stop) {
      if (polite) setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, gettid()) + 5);
      serve(stop);
    });
  }
}

void Pool::join() {
  for (std::jthread& thread : threads_) thread.request_stop();
  wake();
  threads_.clear();
}

void Pool::wake() {
  {
    const std::scoped_lock lock(mutex_);
    ++epoch_;
  }
  woken_.notify_all();
}

void Pool::Job::work(int hand) {
  const unsigned mode = _mm_getcsr();
  _mm_setcsr(mode | _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON);
  for (int index = next++; index < count; index = next++) call(task, index, hand);
  _mm_setcsr(mode);
}

void Pool::lead(Job& job) {
  if (job.hands <= 1 || hands_ <= 1) return job.work(0);
  std::unique_lock lock(mutex_);
  jobs_.push_back(&job);
  lock.unlock();
  wake();
  job.work(0);

  lock.lock();
  std::erase(jobs_, &job);
  lock.unlock();
  const auto alone = [&] { return job.helping == 0; };
  linger_until(alone);
  lock.lock();
  helped_.wait(lock, alone);
}

bool Pool::help() {
  std::unique_lock lock(mutex_);
  const auto open =
      std::ranges::find_if(jobs_, [](Job* job) { return job->joined < job->hands && job->next < job->count; });
  if (open == jobs_.end()) return false;
  Job& job = **open;
  const int hand = job.joined++;
  ++job.helping;
  lock.unlock();

  job.work(hand);
  lock.lock();
  --job.helping;
  lock.unlock();
  helped_.notify_all();
  return true;
}

void Pool::serve(const std::stop_token& stop) {
  auto expect_tasks_until = Clock::time_point::min();
  for (std::uint64_t seen = epoch_; !stop.stop_requested(); seen = epoch_) {
    const auto again = source_ ? source_() : Clock::time_point::max();
    if (again <= Clock::now()) continue;
    if (help()) {
      expect_tasks_until = Clock::now() + 1ms;
      continue;
    }
    const auto woken = [&] { return epoch_ != seen; };
    if (Clock::now() < expect_tasks_until) linger_until(woken);
    std::unique_lock lock(mutex_);
    // The largest time overflows in wait_until(), which then does not wait at all.
    again == Clock::time_point::max() ? woken_.wait(lock, woken) : void(woken_.wait_until(lock, again, woken));
  }
}

}  // namespace normlab
