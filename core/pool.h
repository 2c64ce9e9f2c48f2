#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace normlab {

/// The cores that this process may use.
int available_cores();

/// Sleeping and waking take longer than the gap between two parts of a step, so a thread first waits awake, for a
/// moment. It yields meanwhile, so that on a busy machine the thread that it waits for gets the core.
void linger_until(auto condition) {
  if (condition()) return;
  const auto give_up = std::chrono::steady_clock::now() + std::chrono::microseconds(300);
  while (!condition() && std::chrono::steady_clock::now() < give_up) std::this_thread::yield();
}

/// The program's worker threads. Each looks for work of its own, such as a step of some run, and when there is none,
/// helps with the tasks that another has shared out. An idle pool sleeps.
class Pool {
 public:
  using Clock = std::chrono::steady_clock;
  /// Does one piece of work and returns when to call it again: at once, at some time, or Clock::time_point::max() for
  /// after the next wake(). Called from all threads at once.
  using Source = std::function<Clock::time_point()>;

  /// With `polite`, the threads give way to the window's.
  explicit Pool(int threads, Source source = {}, bool polite = false);
  ~Pool() { join(); }
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;

  /// How many threads can work on one share() at most: the pool's, and its caller if that is not one of them.
  [[nodiscard]] int hands() const { return hands_; }
  void wake();
  /// Ends the threads, once they have finished what they are doing.
  void join();

  /// Calls task(index, hand) for each index below `count`, on this thread and on idle ones, and returns when all are
  /// done. They start in the order of their indices. No two threads have the same `hand`, which is below `hands`.
  /// Denormals are flushed to zero meanwhile: a stalled run is full of them. It allocates nothing, and tasks must not
  /// throw.
  template <typename Task>
  void share(int count, int hands, const Task& task) {
    const auto call = [](const void* held, int index, int hand) { (*static_cast<const Task*>(held))(index, hand); };
    Job job{.call = call, .task = &task, .count = count, .hands = std::min(hands, count)};
    lead(job);
  }

 private:
  struct Job {
    void (*call)(const void*, int, int) = nullptr;
    const void* task = nullptr;
    int count = 0;
    int hands = 0;
    int joined = 1;
    std::atomic<int> next = 0;
    std::atomic<int> helping = 0;

    void work(int hand);
  };

  void lead(Job& job);
  bool help();
  void serve(const std::stop_token& stop);

  Source source_;
  int hands_;
  std::mutex mutex_;
  std::condition_variable woken_;
  std::condition_variable helped_;
  std::atomic<std::uint64_t> epoch_ = 0;  ///< counts wakes, so that none is missed
  std::vector<Job*> jobs_;
  std::vector<std::jthread> threads_;
};

}  // namespace normlab
