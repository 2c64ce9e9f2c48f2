#pragma once

#include "core/study/study.h"
#include "core/training/verdict.h"

namespace normlab {

inline Verdict judge(const Trial& trial) { return judge(trial.plan, trial.history); }

/// The verdict in a word or two, such as "stalled so far" while the run goes on.
QString verdict_words(const Trial& trial);

/// Where the tokens became identical and stayed so.
struct Collapse {
  int step = 0;
  int layer = 0;  ///< from this layer up, at that step
};

/// Only a collapse that has lasted to the newest step counts: healthy runs also pass through one.
std::optional<Collapse> find_collapse(const History& history);

/// Why the run has its verdict, from its measurements, in a sentence or two.
QString explain(const Trial& trial);

/// A remark on the study as a whole, or nothing.
QString remark_on(const Study& study);

}  // namespace normlab
