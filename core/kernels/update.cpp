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

[[gnu::flatten]] double squared_length(const float* values, int count) {
  WideRow squares = WideRow::zero();
  for_each_row(count, [&](int i, int live) { squares += square(widen(Row::load(values + i, live))); });
  return squares.sum();
}

[[gnu::flatten]] UpdateSums update(const Update& given) {
  const Update u = given;
  WideRow gradients = WideRow::zero();
  WideRow changes = WideRow::zero();
  WideRow weights = WideRow::zero();
  for_each_row(u.count, [&](int i, int live) {
    const Row gradient = Row::load(u.gradient + i, live);
    gradients += square(widen(gradient));
    Row direction = gradient * u.clip;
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
  return {.gradient = gradients.sum(), .change = changes.sum(), .weight = weights.sum()};
}

}  // namespace

void add_update(Kernels& table) {
  table.squared_length = squared_length;
  table.update = update;
}

}  // namespace normlab::kernels
