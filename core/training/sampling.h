#pragma once

#include "core/model/network.h"
#include "core/training/state.h"

namespace normlab {

/// Text that the model writes from the start of a line, by the seed, the step and the weights alone.
/// It ends early where the model's output is not finite.
QString sample_text(Network& network, const State& state, const Corpus& corpus, int length);

}  // namespace normlab
