#include "core/kernels/parts.h"
#include "core/kernels/row.h"

namespace normlab::kernels {
namespace {

constexpr float adam_epsilon = 1e-8F;

/// Calls action(index, live) for each run of values; `live` is a constant but in the last.
void for_each_row(int count, auto action) {
  int i = 0;
  for (; i + panel <= count; i += panel) action(i, panel);
  if (i < count) action(i, count - i);
}

[[gnu::flatten]] double gather_gradient(float* gradient, int count, int parts, std::ptrdiff_t stride) {
  WideRow squares = WideRow::zero();
  for_each_row(count, [&](int i, int live) {
    Row total = Row::load(gradient + i, live);
    for (int part = 1; part < parts; ++part) total += Row::load(gradient + part * stride + i, live);
    total.store(gradient + i, live);
    squares += square(widen(total));
  });
  return squares.sum();
}

[[gnu::flatten]] UpdateSums update(const Update& given) {
  const Update u = given;
  WideRow changes = WideRow::zero();
  WideRow weights = WideRow::zero();
  for_each_row(u.count, [&](int i, int live) {
    Row direction = Row::load(u.gradient + i, live) * u.clip;
    if (u.first_moment) {
      const Row first = Row::load(u.first_moment + i, live) * (1 - u.first_share) + direction * u.first_share;
      const Row second =
          Row::load(u.second_moment + i, live) * (1 - u.second_share) + direction * (direction * u.second_share);
      first.store(u.first_moment + i, live);
      second.store(u.second_moment + i, live);
      direction = first / (sqrt(second) * u.second_correction + adam_epsilon);
    }
    const Row before = Row::load(u.weight + i, live);
    const Row change = direction * u.rate + before * u.decay;
    (before - change).store(u.weight + i, live);
    changes += square(widen(change));
    weights += square(widen(before));
  });
  return {.change = changes.sum(), .weight = weights.sum()};
}

}  // namespace

void add_update(Kernels& table) {
  table.gather_gradient = gather_gradient;
  table.update = update;
}

}  // namespace normlab::kernels
