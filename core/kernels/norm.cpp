#include "core/kernels/parts.h"
#include "core/kernels/row.h"

namespace normlab::kernels {
namespace {

constexpr double epsilon = 1e-5;

[[gnu::flatten]] void norm(const Norm& given, Sheet x, Sheet y) {
  const Norm n = given;
  const Sheet normed{.data = n.normed, .features = x.features, .tokens = x.tokens};
  for (int p = 0; p < x.panels(); ++p) {
    Row mean = Row::zero();
    if (n.bias) {
      for (int f = 0; f < x.features; ++f) mean += Row::load(x.row(p, f));
      mean = mean / Row::all(static_cast<float>(x.features));
    }
    // In doubles: the square of a stream that has grown to 1e20 does not fit a float.
    WideRow squares = WideRow::zero();
    for (int f = 0; f < x.features; ++f) squares += square(widen(Row::load(x.row(p, f)) - mean));
    const Row inverse_std = narrow(WideRow::all(1) / sqrt(squares * (1.0 / x.features) + epsilon));
    inverse_std.store(n.inverse_std + p * panel);

    for (int f = 0; f < x.features; ++f) {
      const Row unit = (Row::load(x.row(p, f)) - mean) * inverse_std;
      unit.store(normed.row(p, f));
      (unit * (n.scale * n.gain[f]) + (n.bias ? n.scale * n.bias[f] : 0)).store(y.row(p, f));
    }
  }
}

[[gnu::flatten]] void norm_backward(const Norm& given, Sheet dy, Sheet dx, float keep, float* dgain, float* dbias) {
  const Norm n = given;
  const Sheet normed{.data = n.normed, .features = dy.features, .tokens = dy.tokens};
  for (int f = 0; f < dy.features; ++f) {
    dgain[f] +=
        n.scale * sum_over_tokens(dy, [&](int p) { return Row::load(dy.row(p, f)) * Row::load(normed.row(p, f)); });
    if (n.bias) dbias[f] += n.scale * sum_over_tokens(dy, [&](int p) { return Row::load(dy.row(p, f)); });
  }

  const float share = 1 / static_cast<float>(dy.features);
  for (int p = 0; p < dy.panels(); ++p) {
    Row mean = Row::zero();
    Row along = Row::zero();  // the part of the gradient that points along the normed vector
    for (int f = 0; f < dy.features; ++f) {
      const Row dunit = Row::load(dy.row(p, f)) * n.gain[f];
      mean += dunit;
      along += dunit * Row::load(normed.row(p, f));
    }
    mean = n.bias ? mean * share : Row::zero();
    along = along * share;
    const Row factor = Row::load(n.inverse_std + p * panel) * n.scale;
    for (int f = 0; f < dy.features; ++f) {
      Row result = (Row::load(dy.row(p, f)) * n.gain[f] - mean - Row::load(normed.row(p, f)) * along) * factor;
      if (keep != 0) result += Row::load(dx.row(p, f)) * keep;
      result.store(dx.row(p, f));
    }
  }
}

}  // namespace

void add_norm(Kernels& table) {
  table.norm = norm;
  table.norm_backward = norm_backward;
}

}  // namespace normlab::kernels
