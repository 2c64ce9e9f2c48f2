#pragma once

#include <vector>

#include "core/data/corpus.h"

namespace normlab {

/// Windows of text, end to end. Each target is the character after its input.
struct Windows {
  Windows(int count, int context);

  int count = 0;
  int context = 0;
  std::vector<Token> inputs;
  std::vector<Token> targets;
};

/// Fills the windows from the training text, by the seed and the step alone.
void draw_batch(const Corpus& corpus, std::uint32_t seed, int step, Windows& batch);

/// At least one window, spread evenly over the held-out text.
Windows validation_windows(const Corpus& corpus, int context, int tokens);

}  // namespace normlab
