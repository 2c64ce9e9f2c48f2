#include <QTest>
#include <cmath>
#include <numbers>

#include "core/model/isa.h"
#include "core/text.h"
#include "tests/core/support/matrix.h"

// Each kernel against the same formula in doubles. Every test runs for each instruction set and each size.
using namespace normlab;
using kernels::panel;
using test::Matrix;
using test::noise;
using test::sum;

namespace {

constexpr double tolerance = 1e-5;  // about 100 roundings of a float
constexpr std::array magnitudes{1.0, 1e-20, 1e20};

double square(double x) { return x * x; }

}  // namespace

#define CHECK_MATRIX(matrix, ...)                                                                                     \
  QCOMPARE((matrix).mismatch([&]([[maybe_unused]] int f, [[maybe_unused]] int t) { return __VA_ARGS__; }, tolerance), \
           "")
/// `size` is that of the terms, for a sum in which they cancel.
#define CHECK_SUM(actual, expected, size)                         \
  QVERIFY2(std::abs((actual) - (expected)) <= tolerance * (size), \
           qPrintable(fill("%1, not %2", 1.0 * (actual), expected)))
#define CHECK_CLOSE(actual, expected) CHECK_SUM(actual, expected, std::abs(expected))

class KernelsTest : public QObject {
  Q_OBJECT

  Matrix matrix(double scale = 1) const { return Matrix(features_, tokens_, scale); }
  Matrix gradient() const { return Matrix(features_, tokens_, 1, true); }

  void check_norm(bool centred, double magnitude, float keep) {
    const Matrix x = matrix(magnitude);
    const Matrix y = matrix();
    const Matrix normed = matrix();
    const Matrix inverse_std(1, tokens_);
    const auto gain = noise(features_);
    const auto bias = noise(features_);
    const kernels::Norm norm{.gain = gain.data(),
                             .bias = centred ? bias.data() : nullptr,
                             .scale = 0.5F,
                             .normed = normed.data(),
                             .inverse_std = inverse_std.data()};
    const auto mean = [&](const auto& term) { return sum(features_, term) / features_; };
    std::vector<double> centre(tokens_);
    std::vector<double> spread(tokens_);
    for (int t = 0; t < tokens_; ++t) {
      centre[t] = centred ? mean([&](int f) { return x(f, t); }) : 0;
      spread[t] = std::sqrt(mean([&](int f) { return square(x(f, t) - centre[t]); }) + 1e-5);
    }
    const auto unit = [&](int f, int t) { return (x(f, t) - centre[t]) / spread[t]; };
    k_->norm(norm, x.sheet(), y.sheet());
    CHECK_MATRIX(y, 0.5 * (gain[f] * unit(f, t) + (centred ? bias[f] : 0)));

    const Matrix dy = gradient();
    const Matrix before = matrix(keep == 0 ? NAN : 1);
    const Matrix dx = before.copy();
    std::vector<float> dgain(features_, 1);
    std::vector<float> dbias(features_, 1);
    k_->norm_backward(norm, dy.sheet(), dx.sheet(), keep, dgain.data(), dbias.data());
    const auto through = [&](int f, int t) {
      const double common = mean([&](int i) { return gain[i] * dy(i, t) * (centred + unit(i, t) * unit(f, t)); });
      return 0.5 * (gain[f] * dy(f, t) - common) / spread[t];
    };
    CHECK_MATRIX(dx, through(f, t) + (keep == 0 ? 0 : keep * before(f, t)));
    for (int f = 0; f < features_; ++f) {
      CHECK_SUM(dgain[f], 1 + 0.5 * sum(tokens_, [&](int t) { return dy(f, t) * unit(f, t); }), std::sqrt(tokens_));
      CHECK_SUM(dbias[f], 1 + 0.5 * centred * sum(tokens_, [&](int t) { return dy(f, t); }), std::sqrt(tokens_));
    }
  }

  void check_attention(int heads, int context, int sequences) {
    const int size = std::min(features_, 20);
    const int width = heads * size;
    const int tokens = context * sequences;
    const Matrix qkv(3 * width, tokens);
    const Matrix mixed(width, tokens);
    const Matrix dmixed(width, tokens, 1, true);
    const Matrix dqkv(3 * width, tokens);
    kernels::Attention attention{.qkv = qkv.sheet(), .heads = heads, .context = context};
    const Arena probabilities(attention.size());
    const Arena scratch(kernels::panels_for(tokens) * panel * panel + 256);
    attention.probabilities = probabilities.data();
    k_->attention(attention, mixed.sheet());
    k_->attention_backward(attention, dmixed.sheet(), dqkv.sheet(), scratch.data());

    std::vector out(width, std::vector<double>(tokens));
    std::vector back(3UZ * width, std::vector<double>(tokens));
    for (int index = 0; index < heads * tokens; ++index) {
      const int t = index % tokens;
      const int start = t - t % context;
      const int query = index / tokens * size;
      const int key = query + width;
      const int value = key + width;
      const auto weight = [&](int s) {
        return std::exp(sum(size, [&](int i) { return qkv(query + i, t) * qkv(key + i, s); }) / std::sqrt(size));
      };
      const auto dweight = [&](int s) {
        return sum(size, [&](int i) { return dmixed(query + i, t) * qkv(value + i, s); });
      };
      const double total = sum(t - start + 1, [&](int s) { return weight(start + s); });
      const double mean = sum(t - start + 1, [&](int s) { return weight(start + s) * dweight(start + s); }) / total;
      for (int s = start; s <= t; ++s) {
        const double p = weight(s) / total;
        const double dscore = p * (dweight(s) - mean) / std::sqrt(size);
        for (int i = 0; i < size; ++i) {
          out[query + i][t] += p * qkv(value + i, s);
          back[query + i][t] += dscore * qkv(key + i, s);
          back[key + i][s] += dscore * qkv(query + i, t);
          back[value + i][s] += p * dmixed(query + i, t);
        }
      }
    }
    CHECK_MATRIX(mixed, out[f][t]);
    CHECK_MATRIX(dqkv, back[f][t]);
  }

  const kernels::Kernels* k_ = nullptr;
  int features_ = 0;
  int tokens_ = 0;

 private Q_SLOTS:
  void initTestCase_data() {
    QTest::addColumn<QString>("isa");
    QTest::addColumn<int>("features");
    QTest::addColumn<int>("tokens");
    for (const Isa isa : supported_isas()) {
      for (const auto& [features, tokens] : {std::pair{5, 1}, {7, 15}, {16, 32}, {33, 17}, {13, 275}, {261, 19}}) {
        QTest::addRow("%s %dx%d", qPrintable(name_of(isa)), features, tokens) << name_of(isa) << features << tokens;
      }
    }
  }

  void init() {
    QFETCH_GLOBAL(const QString, isa);
    QFETCH_GLOBAL(const int, features);
    QFETCH_GLOBAL(const int, tokens);
    k_ = &kernels_for(isa_named(isa));
    features_ = features;
    tokens_ = tokens;
  }

  void linear() {
    for (const int outputs : {1, 7, 32, 259}) {
      const Matrix x = matrix();
      const Matrix y(outputs, tokens_);
      const auto weight = noise(outputs * features_);
      k_->linear(weight.data(), x.sheet(), y.sheet(), {weight});
      CHECK_MATRIX(y, sum(features_, [&](int i) { return weight[f * features_ + i] * x(i, t); }));

      const Matrix dy(outputs, tokens_, 1, true);
      const Matrix dx = matrix();
      const Matrix slope = matrix();
      const Matrix scratch(kernels::panels_for(features_) * panel, tokens_);
      for (const bool extras : {false, true}) {
        std::vector<float> dweight(weight.size() + 1, 3);
        k_->linear_backward({.weight = weight.data(),
                             .x = x.sheet(),
                             .dy = dy.sheet(),
                             .dx = dx.sheet(),
                             .slope = extras ? slope.data() : nullptr,
                             .dweight = dweight.data(),
                             .add = extras,
                             .scratch = scratch.data()},
                            {});
        CHECK_MATRIX(
            dx, (extras ? slope(f, t) : 1) * sum(outputs, [&](int o) { return weight[o * features_ + f] * dy(o, t); }));
        for (int i = 0; i < outputs * features_; ++i) {
          const double product = sum(tokens_, [&](int t) { return dy(i / features_, t) * x(i % features_, t); });
          CHECK_SUM(dweight[i], product + 3 * extras, std::sqrt(tokens_));
        }
        QCOMPARE(dweight.back(), 3);
      }
    }
  }

  void norm() {
    for (const bool centred : {false, true}) {
      check_norm(centred, 1, 1.5F);
      for (const double magnitude : magnitudes) check_norm(centred, magnitude, 0);
    }
  }

  void attention() {
    check_attention(1, std::min(tokens_, 70), 1);
    check_attention(3, std::min(tokens_, 21), 5);
  }

  void gelu() {
    for (const double magnitude : {1e-20, 1.0, 5.0, 1e20}) {
      const Matrix x = matrix(magnitude);
      const Matrix y = x.copy();
      const Matrix slope = matrix();
      k_->gelu(y.sheet(), slope.data());
      const double c = std::sqrt(2 / std::numbers::pi);
      const auto bend = [&](double v) { return std::tanh(c * (v + 0.044715 * v * v * v)); };
      const auto derivative = [&](double v) {
        return (1 + bend(v) + v * (1 - square(bend(v))) * c * (1 + 3 * 0.044715 * v * v)) / 2;
      };
      CHECK_MATRIX(y, x(f, t) * (1 + bend(x(f, t))) / 2);
      CHECK_MATRIX(slope, derivative(x(f, t)));
    }
  }

  void relu() {
    const Matrix x = matrix();
    const Matrix y = x.copy();
    const Matrix slope = matrix();
    k_->relu(y.sheet(), slope.data());
    CHECK_MATRIX(y, std::max(x(f, t), 0.0));
    CHECK_MATRIX(slope, x(f, t) > 0 ? 1.0 : 0.0);

    const Matrix broken = matrix(NAN);
    k_->relu(broken.sheet(), nullptr);
    QVERIFY(std::isnan(broken(0, 0)));
  }

  void multiply_and_mix() {
    const Matrix a = matrix();
    const Matrix b = matrix();
    const Matrix y = matrix(NAN);
    k_->mix(2, a.sheet(), 0, y.sheet());
    k_->multiply(y.sheet(), b.data());
    k_->mix(3, b.sheet(), -0.5F, y.sheet());
    CHECK_MATRIX(y, 3 * b(f, t) - a(f, t) * b(f, t));
  }

  void residual() {
    const auto gate = noise(features_);
    for (const kernels::Residual& r : {kernels::Residual{.skip = 1.5F, .scale = 0.25F},
                                       {.skip = 0, .scale = 2, .gate = gate.data()},
                                       {.scale = 2, .gate = gate.data(), .gate_stride = 1}}) {
      const auto factor = [&](int f) { return r.scale * (r.gate ? r.gate[f * r.gate_stride] : 1.0); };
      for (const double magnitude : magnitudes) {
        const Matrix branch = matrix(magnitude);
        const Matrix before = matrix(magnitude);
        const Matrix x = before.copy();
        const Matrix dual = before.copy();
        kernels::ResidualSums sums;
        k_->residual(r, branch.sheet(), x.sheet(), dual.data(), &sums);
        CHECK_MATRIX(x, r.skip * before(f, t) + factor(f) * branch(f, t));
        CHECK_MATRIX(dual, before(f, t) + factor(f) * branch(f, t));
        CHECK_CLOSE(sums.skip, x.total([&](int f, int t) { return square(r.skip * before(f, t)); }));
        CHECK_CLOSE(sums.branch, x.total([&](int f, int t) { return square(factor(f) * branch(f, t)); }));
      }

      const Matrix branch = matrix();
      const Matrix dbranch = gradient();
      const Matrix df = matrix();
      std::vector<float> dgate(features_, 1);
      k_->residual_backward(r, branch.sheet(), dbranch.sheet(), df.sheet(), dgate.data());
      CHECK_MATRIX(df, factor(f) * dbranch(f, t));
      std::vector<double> expected(features_, 1);
      for (int f = 0; r.gate && f < features_; ++f)
        expected[f * r.gate_stride] += r.scale * sum(tokens_, [&](int t) { return dbranch(f, t) * branch(f, t); });
      for (int f = 0; f < features_; ++f) CHECK_SUM(dgate[f], expected[f], std::sqrt(features_ * tokens_));
    }
  }

  void cross_entropy() {
    for (const double magnitude : {1.0, 100.0}) {
      const Matrix logits = matrix(magnitude);
      const Matrix result = logits.copy();
      std::vector<std::uint16_t> targets;
      std::vector<double> log_totals;
      for (int t = 0; t < tokens_; ++t) {
        // Not the likeliest, whose loss and gradient can be too small for a float to tell.
        targets.push_back(logits(t % features_, t) < logits((t + 1) % features_, t) ? t % features_
                                                                                    : (t + 1) % features_);
        log_totals.push_back(std::log(sum(features_, [&](int f) { return std::exp(logits(f, t)); })));
      }
      const double loss = sum(tokens_, [&](int t) { return log_totals[t] - logits(targets[t], t); });
      for (const float scale : {0.0F, 0.25F}) {
        std::copy_n(logits.data(), logits.sheet().size(), result.data());
        const double actual = k_->cross_entropy(result.sheet(), targets.data(), scale);
        CHECK_CLOSE(actual, loss);
      }
      CHECK_MATRIX(result, 0.25 * (std::exp(logits(f, t) - log_totals[t]) - std::cmp_equal(f, targets[t])));
      for (int t = tokens_; t % panel != 0; ++t) QCOMPARE(result(0, t), 0);
    }
  }

  void stream_measures() {
    for (const double magnitude : magnitudes) {
      const std::array layers{matrix(magnitude), matrix(magnitude)};
      const Matrix& x = layers[1];
      const Matrix below = matrix(0);
      const Arena inverse_lengths(2L * kernels::panels_for(tokens_) * panel);
      kernels::StreamSums sums;
      std::vector<float> units;
      for (const Matrix& layer : layers) {
        sums = {};
        units.assign(features_, 0);
        k_->measure_stream(layer.sheet(), below.data(), reinterpret_cast<double*>(inverse_lengths.data()), sums,
                           units.data());
      }
      const auto unit = [&](const Matrix& m, int f, int t) {
        return m(f, t) / std::sqrt(sum(features_, [&](int i) { return square(m(i, t)); }));
      };
      const double squares = x.total([&](int f, int t) { return square(x(f, t)); });
      CHECK_CLOSE(k_->sum_squares(x.sheet()), squares);
      CHECK_CLOSE(sums.squares, squares);
      CHECK_SUM(sums.values, x.total(std::cref(x)), std::sqrt(squares));
      CHECK_SUM(sums.cosines, x.total([&](int f, int t) { return unit(x, f, t) * unit(layers[0], f, t); }), 1);
      for (int f = 0; f < features_; ++f) CHECK_SUM(units[f], sum(tokens_, [&](int t) { return unit(x, f, t); }), 1);
    }
  }

  void squared_length() {
    const int count = features_ * tokens_;
    for (const double magnitude : magnitudes) {
      const auto values = noise(count + 1, magnitude);
      CHECK_CLOSE(k_->squared_length(values.data(), count), sum(count, [&](int i) { return square(values[i]); }));
    }
  }

  void update() {
    const int count = features_ * tokens_;
    for (const auto& [adam, magnitude] :
         {std::pair{true, 1.0}, {true, 1e-8}, {false, 1.0}, {false, 1e-20}, {false, 1e20}}) {
      const double size = adam ? 1 : magnitude;
      const auto before = noise(count + 1, size);
      const auto slope = noise(count, magnitude);
      auto weight = before;
      std::vector first(count, static_cast<float>(magnitude));
      std::vector second(count, static_cast<float>(square(adam ? magnitude : 0)));
      const auto sums = k_->update({.weight = weight.data(),
                                    .gradient = slope.data(),
                                    .first_moment = adam ? first.data() : nullptr,
                                    .second_moment = adam ? second.data() : nullptr,
                                    .count = count,
                                    .clip = 0.5F,
                                    .decay = 0.01F,
                                    .rate = 0.3F,
                                    .first_share = 0.1F,
                                    .second_share = 0.02F,
                                    .second_correction = 2});
      double changes = 0;
      for (int i = 0; i < count; ++i) {
        const double g = 0.5 * slope[i];
        const double m = 0.9 * magnitude + 0.1 * g;
        const double v = 0.98 * square(magnitude) + 0.02 * g * g;
        const double change = 0.01 * before[i] + 0.3 * (adam ? m / (2 * std::sqrt(v) + 1e-8) : g);
        changes += square(change);
        CHECK_SUM(weight[i], before[i] - change, size);
        if (!adam) continue;
        CHECK_SUM(first[i], m, magnitude);
        CHECK_CLOSE(second[i], v);
      }
      CHECK_CLOSE(sums.gradient, sum(count, [&](int i) { return square(slope[i]); }));
      CHECK_CLOSE(sums.change, changes);
      CHECK_CLOSE(sums.weight, sum(count, [&](int i) { return square(before[i]); }));
      QCOMPARE(weight.back(), before.back());
    }
  }
};

QTEST_GUILESS_MAIN(KernelsTest)
#include "kernels_test.moc"
