#include <QTest>
#include <cmath>
#include <random>

#include "core/text.h"
#include "tests/core/support/studies.h"

using namespace normlab;

namespace {

// Float32 leaves about 2e-7 of noise in a loss. The stencil below makes that 1.5 × 2e-7 / step in a slope.
constexpr double first_step = 0.01;
constexpr double noise = 3e-5;
constexpr double tolerance = 2e-3;  // of the length of a tensor's gradient

constexpr const char* odd_sizes = "'width': 9, 'heads': 3, 'ffn-ratio': 2, 'context': 7, 'batch': 5";

/// Compares the backward pass with finite differences of the loss.
class GradientCheck {
 public:
  GradientCheck(const Plan& plan, const kernels::Kernels& kernels)
      : settings_(plan.recipe.settings),
        network_(Layout(settings_, plan.corpus->vocabulary()), true, kernels, pool_),
        weights_(initial_state(network_.layout(), pool_).weights),
        batch_(settings_.batch, settings_.context) {
    draw_batch(*plan.corpus, settings_.seed, 0, batch_);
    // Gains of 1, biases of 0 and closed gates would hide mistakes.
    for (const TensorInfo& tensor : network_.layout().tensors) {
      if (tensor.rows > 0) continue;
      for (float& value : tensor.in(std::span(weights_))) value = std::uniform_real_distribution(0.5F, 1.5F)(random_);
    }
  }

  /// The tensors whose gradient is wrong, or too faint to be checked. Each is tried along itself and at random.
  QStringList faults() {
    const std::vector<double> all = gradient();
    QStringList faults;
    for (const TensorInfo& tensor : network_.layout().tensors) {
      const std::vector<double> own(std::from_range, tensor.in(std::span(all)));
      const double length = std::sqrt(dot(own, own));
      if (!(length > 10 * noise)) faults << fill("%1 is faint: %2", tensor.name, length);
      std::vector<double> any(own.size());
      for (double& value : any) value = std::normal_distribution()(random_);
      for (const auto& direction : {unit(own), unit(any)}) {
        const double allowed = noise + tolerance * length;
        const double expected = settled_slope(tensor, direction, allowed / 2);
        if (!(std::abs(dot(own, direction) - expected) <= allowed)) {
          faults << fill("%1 has %2 for %3", tensor.name, dot(own, direction), expected);
        }
      }
    }
    return faults;
  }

 private:
  static double dot(const std::vector<double>& a, const std::vector<double>& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
  }

  static std::vector<double> unit(std::vector<double> values) {
    const double length = std::sqrt(dot(values, values));
    for (double& value : values) value /= length;
    return values;
  }

  double loss(const Parameters& weights) {
    return network_.train(weights, batch_, {.seed = 1, .rate = static_cast<float>(settings_.dropout)}, false);
  }

  std::vector<double> gradient() {
    loss(weights_);
    return {std::from_range, network_.gradient()};
  }

  /// Where the loss bends sharply, as in a norm of what dropout left, the step is halved until the slope stays put.
  /// The backward pass has no say in that.
  double settled_slope(const TensorInfo& tensor, const std::vector<double>& direction, double precision) {
    double coarse = slope(tensor, direction, first_step);
    for (const int divisor : {2, 4, 8}) {
      const double fine = slope(tensor, direction, first_step / divisor);
      if (std::abs(fine - coarse) <= precision + divisor * noise) break;
      coarse = fine;
    }
    return coarse;
  }

  double slope(const TensorInfo& tensor, const std::vector<double>& direction, double step) {
    const auto at = [&](double distance) {
      Parameters moved = weights_;
      for (Offset i = 0; i < tensor.size(); ++i)
        moved[tensor.offset + i] += static_cast<float>(distance * direction[i]);
      return loss(moved);
    };
    return (8 * (at(step) - at(-step)) - (at(2 * step) - at(-2 * step))) / (12 * step);
  }

  std::mt19937 random_{1};
  Settings settings_;
  Pool pool_{0};
  Network network_;
  Parameters weights_;
  Windows batch_;
};

const kernels::Kernels& sound() { return kernels_for(best_isa()); }

}  // namespace

class GradientTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void gradients_match_finite_differences_data() {
    QTest::addColumn<QString>("members");
    const auto row = [](const QString& members) { QTest::newRow(qPrintable(members)) << members; };
    QCOMPARE(placements().size(), 15U);
    for (const Placement& placement : placements()) {
      // Mix-LN needs four blocks to have both of its wirings.
      const QString wiring =
          fill("%1, 'placement': '%2', 'depth': %3", odd_sizes, placement.name, placement.name == "mix" ? 4 : 2);
      row(wiring + ", 'norm': 'layer'");
      row(wiring + ", 'norm': 'rms'");
      row(wiring + ", 'dropout': 0.3");
    }
    const QString custom = QString(odd_sizes) + ", 'placement': 'custom', 'norm-branch': 'on', 'norm-out': 'on'";
    row(custom + ", 'skip-weight': 1.7, 'branch-scale': 0.6, 'final-norm': 'on'");
    row(custom + ", 'skip-weight': 0, 'depth': 1, 'init': 'xavier'");
    row("'width': 18, 'heads': 1, 'context': 37, 'batch': 1");
    row("'width': 6, 'context': 81, 'batch': 5, 'depth': 1, 'dropout': 0.1");  // several shards
  }

  void gradients_match_finite_differences() {
    QFETCH(const QString, members);
    for (const Isa isa : supported_isas()) {
      const QStringList faults = GradientCheck(test::tiny_plan(members), kernels_for(isa)).faults();
      QVERIFY2(faults.isEmpty(), qPrintable(name_of(isa) + ": " + faults.join("; ")));
    }
  }

  void a_wrong_gradient_is_caught() {
    const Plan plan = test::tiny_plan(odd_sizes);
    QCOMPARE(GradientCheck(plan, sound()).faults(), QStringList());

    kernels::Kernels steep = sound();
    steep.gelu = [](kernels::Sheet x, float* slope) {
      sound().gelu(x, slope);
      for (Offset i = 0; slope && i < x.size(); ++i) slope[i] *= 1.01F;
    };
    const QStringList faults = GradientCheck(plan, steep).faults();
    QVERIFY(!faults.filter("blocks.1.ffn.up has").isEmpty());
    QCOMPARE(faults.filter("blocks.1.ffn.down"), QStringList());  // it lies above the mistake
  }
};

QTEST_GUILESS_MAIN(GradientTest)
#include "gradient_test.moc"
