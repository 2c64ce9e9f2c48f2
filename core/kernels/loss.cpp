#include <cmath>

#include "core/kernels/parts.h"
#include "core/kernels/row.h"

namespace normlab::kernels {
namespace {

[[gnu::flatten]] double cross_entropy(Sheet logits, const std::uint16_t* targets, float scale) {
  double loss = 0;
  for (int p = 0; p < logits.panels(); ++p, targets += panel) {
    const int live = logits.live(p);
    std::array<float, panel> right{};
    for (int lane = 0; lane < live; ++lane) right[lane] = logits.row(p, targets[lane])[lane];

    const auto [largest, total] = exponentiate(logits.row(p, 0), logits.features, 1);
    const Row log_total = Row::map([](Floats v) -> Floats { return simd::plog<Packet>(v); }, total);
    loss += widen(largest - Row::load(right.data()) + log_total).first(live).sum();

    if (scale == 0) continue;
    scale_rows(logits.row(p, 0), logits.features, (Row::all(scale) / total).first(live));
    for (int lane = 0; lane < live; ++lane) logits.row(p, targets[lane])[lane] -= scale;
  }
  return loss;
}

}  // namespace

void add_loss(Kernels& table) { table.cross_entropy = cross_entropy; }

}  // namespace normlab::kernels
