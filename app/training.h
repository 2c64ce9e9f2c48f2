#pragma once

#include "core/study/lab.h"

namespace normlab {

/// Trains the lab's study to its end, saving it to `path` as it goes; then writes the exports into `folder` and prints
/// the verdicts. Returns the exit code. An interrupt saves the study and writes nothing else.
int train_to_the_end(Lab& lab, const QString& path, const QString& folder);

}  // namespace normlab
