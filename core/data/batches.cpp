#include "core/data/batches.h"

#include <algorithm>

#include "core/random.h"

namespace normlab {
namespace {

void copy_window(std::span<const Token> text, std::size_t start, Windows& windows, int index) {
  const std::ptrdiff_t at = std::ptrdiff_t{index} * windows.context;
  std::ranges::copy(text.subspan(start, windows.context), windows.inputs.begin() + at);
  std::ranges::copy(text.subspan(start + 1, windows.context), windows.targets.begin() + at);
}

}  // namespace

Windows::Windows(int count, int context)
    : count(count), context(context), inputs(static_cast<std::size_t>(count) * context), targets(inputs.size()) {}

void draw_batch(const Corpus& corpus, std::uint32_t seed, int step, Windows& batch) {
  const std::size_t starts = corpus.training().size() - batch.context;
  for (int i = 0; i < batch.count; ++i) {
    copy_window(corpus.training(), random_bits(seed, RandomStream::batches, step, i) % starts, batch, i);
  }
}

Windows validation_windows(const Corpus& corpus, int context, int tokens) {
  const std::size_t starts = corpus.held_out().size() - context;
  Windows windows(std::clamp(tokens / context, 1, static_cast<int>(starts)), context);
  for (int i = 0; i < windows.count; ++i) {
    copy_window(corpus.held_out(), i * (starts - 1) / std::max(windows.count - 1, 1), windows, i);
  }
  return windows;
}

}  // namespace normlab
