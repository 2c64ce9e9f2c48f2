#pragma once

#include "core/training/history.h"
#include "core/training/plan.h"

namespace normlab {

enum class Verdict : std::uint8_t { undecided, learned, memorised, stalled, diverged };

/// As summary.json spells it.
const char* name_of(Verdict verdict);

/// The mean training loss of the 50 steps before `end`, or of all if there are fewer. NaN if there are none.
double recent_loss(const History& history, int end);
inline double recent_loss(const History& history) { return recent_loss(history, history.end()); }

/// Whether a loss or gradient is not finite. After the last update, only the validation loss can show it.
bool overflowed(const History& history);

/// Provisional until the run has ended.
Verdict judge(const Plan& plan, const History& history);

}  // namespace normlab
