#include "core/kernels/parts.h"
#include "core/kernels/row.h"

// The residual stream: adding a branch to it, and measuring it.
namespace normlab::kernels {
namespace {

float factor_of(const Residual& r, int feature) { return r.gate ? r.scale * r.gate[feature * r.gate_stride] : r.scale; }

[[gnu::flatten]] void residual(const Residual& given, Sheet f, Sheet x, float* dual, ResidualSums* sums) {
  const Residual r = given;
  for (int p = 0; p < x.panels(); ++p) {
    WideRow skip_squares = WideRow::zero();
    WideRow branch_squares = WideRow::zero();
    for (int feature = 0; feature < x.features; ++feature) {
      float* stream = x.row(p, feature);
      const Row branch = Row::load(f.row(p, feature)) * factor_of(r, feature);
      if (sums) {
        skip_squares += square(widen(stream));
        branch_squares += square(widen(branch));
      }
      (Row::load(stream) * r.skip + branch).store(stream);
      if (dual) (Row::load(dual + (stream - x.data)) + branch).store(dual + (stream - x.data));
    }
    if (sums) {
      sums->skip += skip_squares.first(x.live(p)).sum() * r.skip * r.skip;
      sums->branch += branch_squares.first(x.live(p)).sum();
    }
  }
}

[[gnu::flatten]] void residual_backward(const Residual& r, Sheet f, Sheet dbranch, Sheet df, float* dgate) {
  for (int feature = 0; feature < df.features; ++feature) {
    if (r.gate) {
      const auto term = [&](int p) { return Row::load(dbranch.row(p, feature)) * Row::load(f.row(p, feature)); };
      dgate[feature * r.gate_stride] += r.scale * sum_over_tokens(df, term);
    }
    const float factor = factor_of(r, feature);
    for (int p = 0; p < df.panels(); ++p) (Row::load(dbranch.row(p, feature)) * factor).store(df.row(p, feature));
  }
}

[[gnu::flatten]] void measure_stream(Sheet x, float* below, double* inverse_lengths, StreamSums& sums, float* units) {
  for (int p = 0; p < x.panels(); ++p) {
    Row values = Row::zero();
    WideRow squares = WideRow::zero();
    WideRow products = WideRow::zero();
    for (int f = 0; f < x.features; ++f, below += panel) {
      const WideRow wide = widen(x.row(p, f));
      squares += square(wide);
      products += wide * widen(below);
      const Row value = Row::load(x.row(p, f));
      values += value;
      value.store(below);
    }
    const int live = x.live(p);
    const WideRow inverse = (WideRow::all(1) / (sqrt(squares) + 1e-37)).first(live);
    sums.values += values.first(live).sum();
    sums.squares += squares.first(live).sum();
    sums.cosines += (products * inverse * WideRow::load(inverse_lengths + p * panel)).first(live).sum();
    inverse.store(inverse_lengths + p * panel);
  }

  constexpr int batch = 8;  // panels whose lengths are narrowed at a time
  for (int start = 0; start < x.panels(); start += batch) {
    const int count = std::min(batch, x.panels() - start);
    std::array<Row, batch> inverse;
    for (int i = 0; i < count; ++i) inverse[i] = narrow(WideRow::load(inverse_lengths + (start + i) * panel));
    for (int f = 0; f < x.features; ++f) {
      Row total = Row::zero();
      for (int i = 0; i < count; ++i) total += Row::load(x.row(start + i, f)) * inverse[i];
      units[f] += total.sum();
    }
  }
}

[[gnu::flatten]] double sum_squares(Sheet x) {
  WideRow total = WideRow::zero();
  for (int p = 0; p < x.panels(); ++p) {
    WideRow squares = WideRow::zero();
    for (int f = 0; f < x.features; ++f) squares += square(widen(x.row(p, f)));
    total += squares.first(x.live(p));
  }
  return total.sum();
}

}  // namespace

void add_residual(Kernels& table) {
  table.residual = residual;
  table.residual_backward = residual_backward;
  table.measure_stream = measure_stream;
  table.sum_squares = sum_squares;
}

}  // namespace normlab::kernels
