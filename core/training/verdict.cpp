#include "core/training/verdict.h"

#include <array>
#include <cmath>
#include <limits>
#include <numeric>

#include "core/unmeasured.h"

namespace normlab {
namespace {

constexpr int window = 50;
constexpr int patience = 150;

bool was_ever_below(const History& history, double limit) {
  const auto& losses = history.column(StepColumn::loss);
  double sum = 0;
  for (int step = 0; step < history.end(); ++step) {
    sum += losses[step];
    if (step >= window) sum -= losses[step - window];
    if (sum < limit * std::min(step + 1, window)) return true;
  }
  return false;
}

}  // namespace

const char* name_of(Verdict verdict) {
  constexpr std::array names{"undecided", "learned", "memorised", "stalled", "diverged"};
  return names.at(std::to_underlying(verdict));
}

double recent_loss(const History& history, int end) {
  const int count = std::min(end, window);
  if (count <= 0) return std::numeric_limits<double>::quiet_NaN();
  const auto last = history.column(StepColumn::loss).begin() + end;
  return std::accumulate(last - count, last, 0.0) / count;
}

bool overflowed(const History& history) {
  const float validation = history.latest_validation_loss();
  return history.blew_up() || (is_measured(validation) && !std::isfinite(validation));
}

Verdict judge(const Plan& plan, const History& history) {
  const int steps = history.end();
  if (steps == 0) return Verdict::undecided;
  const double loss = recent_loss(history);
  const double unigram = plan.corpus->unigram_loss();
  const double uniform = std::log(plan.corpus->vocabulary());
  const double first = history.column(StepColumn::loss).front();

  if (overflowed(history) || loss > 1.1 * std::max(uniform, first) || (steps >= patience && loss > 2 * uniform)) {
    return Verdict::diverged;
  }
  if (loss < 0.9 * unigram)
    return history.latest_validation_loss() > 1.1 * unigram ? Verdict::memorised : Verdict::learned;
  const bool flat = steps >= patience && loss <= 1.1 * unigram && loss > 0.98 * recent_loss(history, steps - 100);
  if (flat && (steps >= plan.recipe.phase_at(steps - 1).warmup_end() || was_ever_below(history, 0.9 * unigram))) {
    return Verdict::stalled;
  }
  return Verdict::undecided;
}

}  // namespace normlab
