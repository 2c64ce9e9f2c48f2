#include <QTest>
#include <cmath>
#include <cstdlib>
#include <new>

#include "core/text.h"
#include "core/unmeasured.h"
#include "tests/core/support/matrix.h"
#include "tests/core/support/studies.h"

using namespace normlab;
using enum StepColumn;
using test::bits;
using test::Matrix;
using test::tiny_plan;
using test::train;

namespace {

std::atomic<int> allocations = 0;

Matrix mask_of(const kernels::Dropout& dropout, int features, int tokens, Isa isa = best_isa()) {
  Matrix mask(features, tokens);
  kernels_for(isa).dropout_mask(dropout, mask.sheet());
  return mask;
}

QList<int> measured_steps(const History& history, StepColumn column) {
  QList<int> steps;
  for (int step = 0; step < history.end(); ++step) {
    if (is_measured(history.column(column)[step])) steps << step;
  }
  return steps;
}

/// A tensor's values, or none if the wiring has no such tensor.
std::vector<float> tensor_of(const Layout& layout, const Parameters& values, const std::string& name) {
  const auto found = std::ranges::find(layout.tensors, name, &TensorInfo::name);
  if (found == layout.tensors.end()) return {};
  return {std::from_range, found->in(std::span(values))};
}

Layout layout_of(const Plan& plan) { return {plan.recipe.settings, plan.corpus->vocabulary()}; }

double rate_at(const QString& members, int step) {
  return test::recipes_of("'lr': 1, " + members).at(0).recipe.phase_at(step).learning_rate(step);
}

}  // namespace

// Not inlined, or GCC takes free() for a mismatch with new.
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(std::max(size, 1UZ))) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

class TrainingTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void dropout_has_its_rate_and_keeps_the_mean() {
    for (const float rate : {0.0F, 0.1F, 0.5F, 0.9F}) {
      const Matrix mask = mask_of({.seed = 1, .rate = rate}, 100, 1000);
      const double dropped = mask.total([&](int f, int t) { return mask(f, t) == 0; }) / 1e5;
      QVERIFY(std::abs(dropped - rate) <= 5 * std::sqrt(rate * (1 - rate) / 1e5));
      // The rate is rounded to 16 bits.
      const double rounding = 1 / (65536 * (1.0 - rate));
      QCOMPARE(mask.mismatch([&](int f, int t) { return mask(f, t) == 0 ? 0 : 1 / (1.0 - rate); }, rounding), "");
    }
  }

  void a_mask_depends_on_seed_step_sublayer_and_element_alone() {
    const kernels::Dropout dropout{.seed = 1, .step = 2, .sublayer = 3, .rate = 0.5F};
    const Matrix whole = mask_of(dropout, 50, 200);
    for (const Isa isa : supported_isas()) {
      kernels::Dropout later = dropout;
      later.first_token = 21;
      QCOMPARE(mask_of(later, 13, 35, isa).mismatch([&](int f, int t) { return whole(f, t + 21); }, 0), "");
    }
    using kernels::Dropout;
    for (const auto part : {&Dropout::seed, &Dropout::step, &Dropout::sublayer, &Dropout::first_token}) {
      Dropout other = dropout;
      ++(other.*part);
      const Matrix mask = mask_of(other, 50, 200);
      const double agreeing = mask.total([&](int f, int t) { return mask(f, t) == whole(f, t); });
      QVERIFY(std::abs(agreeing - 5000) < 250);  // five standard deviations
    }
  }

  void dropout_acts_in_training_only() {
    // A rate this small leaves the weights as they are.
    const History plain = train(tiny_plan("'lr': 1e-30, 'placement': 'none', 'steps': 1")).history;
    const History dropping = train(tiny_plan("'lr': 1e-30, 'placement': 'none', 'steps': 1, 'dropout': 0.5")).history;
    QVERIFY(plain.column(loss) != dropping.column(loss));
    QVERIFY(plain.column(validation_loss) == dropping.column(validation_loss));
    QVERIFY(dropping.column(model_update) == std::vector{0.0F});
  }

  void threads_do_not_alter_a_bit_data() {
    QTest::addColumn<QString>("members");
    for (const char* members :
         {"'batch': 1", "'width': 32, 'context': 32, 'batch': 8, 'depth': 6, 'placement': 'post', 'clip': 0.5",
          "'width': 9, 'heads': 3, 'context': 7, 'batch': 53, 'placement': 'resi-dual', 'dropout': 0.2",
          "'context': 90, 'batch': 19, 'placement': 'layerscale', 'validation-tokens': 900, 'pruning': 'on'",
          "'width': 128, 'context': 33, 'optimizer': 'sgd', 'changes': [{'step': 2, 'placement': 'rezero'}]"}) {
      QTest::newRow(members) << QString(members);
    }
  }

  void threads_do_not_alter_a_bit() {
    QFETCH(const QString, members);
    Plan plan = tiny_plan("'steps': 5, " + members);
    for (const Isa isa : supported_isas()) {
      plan.isa = isa;
      const auto alone = train(plan);
      QVERIFY(!alone.history.blew_up());
      for (const int threads : {2, 3}) {
        const auto shared = train(plan, threads);
        QCOMPARE(bits(shared.history), bits(alone.history));
        QCOMPARE(bits(shared.state), bits(alone.state));
      }
    }
  }

  void a_step_allocates_nothing() {
    for (const int helpers : {0, 2}) {
      Pool pool(helpers);
      const int at_start = allocations;
      Trainer trainer(tiny_plan("'steps': 110, 'dropout': 0.1, 'clip': 1, 'batch': 40"), nullptr, pool);
      const int before = allocations;
      QVERIFY(before > at_start);
      while (!trainer.done()) trainer.step();
      QCOMPARE(allocations - before, 0);
    }
  }

  void placements_start_from_the_same_matrices() {
    const Plan pre = tiny_plan();
    const auto start = [](const Plan& plan, const char* name) {
      return tensor_of(layout_of(plan), train(plan, 1, 0).state.weights, name);
    };
    for (const char* name : {"token_embedding", "head", "blocks.1.attention.key", "blocks.1.ffn.down"}) {
      QVERIFY(start(pre, name) == start(tiny_plan("'placement': 'sandwich', 'depth': 5, 'norm': 'rms'"), name));
      QVERIFY(start(pre, name) != start(tiny_plan("'seed': 2"), name));
    }
    QVERIFY(start(pre, "blocks.0.ffn.up") != start(pre, "blocks.1.ffn.up"));
  }

  void placements_see_the_same_text() {
    // With weights that do not move, the embedding's size tells the batches apart.
    const auto batches = [](const QString& members) {
      const History history = train(tiny_plan("'lr': 1e-30, " + members)).history;
      std::vector<float> sizes;
      for (int step = 0; step < history.end(); ++step)
        sizes.push_back(history.row(layer_column("residual_rms"), step)[0]);
      return sizes;
    };
    const auto pre = batches("'placement': 'pre'");
    QVERIFY(pre == batches("'placement': 'post', 'depth': 3, 'dropout': 0.2"));
    QVERIFY(pre[0] != pre[1]);
  }

  void schedules() {
    QCOMPARE(rate_at("'warmup': 10", 0), 0.1);
    QCOMPARE(rate_at("'warmup': 10", 9), 1);
    QCOMPARE(rate_at("'warmup': 10", 499), 1);
    QCOMPARE(rate_at("'warmup': 1000, 'schedule': 'cosine'", 499), 0.5);
    QCOMPARE(rate_at("'warmup': 100, 'schedule': 'cosine'", 100), 1);
    QCOMPARE(rate_at("'warmup': 100, 'schedule': 'cosine'", 200), 0.55 + 0.45 * std::sqrt(0.5));
    QCOMPARE(rate_at("'warmup': 100, 'schedule': 'linear'", 200), 0.775);
    QCOMPARE(rate_at("'warmup': 100, 'schedule': 'inverse-sqrt'", 399), 0.5);
    QCOMPARE(rate_at("'schedule': 'inverse-sqrt'", 99), 0.1);
  }

  void a_changed_warmup_counts_from_the_change() {
    const auto rates =
        train(tiny_plan("'lr': 0.5, 'steps': 7, 'changes': [{'step': 2, 'warmup': 4, 'lr': 0.25}]")).history.column(lr);
    QVERIFY(rates == (std::vector{0.5F, 0.5F, 0.0625F, 0.125F, 0.1875F, 0.25F, 0.25F}));
  }

  void a_changed_warmup_does_not_move_the_schedule() {
    for (const char* schedule : {"cosine", "linear", "inverse-sqrt"}) {
      const QString plain = fill("'warmup': 10, 'schedule': '%1'", schedule);
      QCOMPARE(rate_at(plain + ", 'changes': [{'step': 450, 'warmup': 0}]", 450), rate_at(plain, 450));
      QCOMPARE(rate_at(plain + ", 'changes': [{'step': 450, 'warmup': 4}]", 451), rate_at(plain, 451) / 2);
    }
  }

  void an_extension_keeps_the_schedule() {
    for (const char* schedule : {"cosine", "linear"}) {
      const QString plain = fill("'schedule': '%1'", schedule);
      const QString extended = plain + ", 'changes': [{'step': 100, 'steps': 900}]";
      QCOMPARE(rate_at(extended, 300), rate_at(plain, 300));
      QCOMPARE(rate_at(extended, 500), 0.1);
      QCOMPARE(rate_at(extended, 899), 0.1);
    }
    QCOMPARE(train(tiny_plan("'changes': [{'step': 20, 'steps': 30}]")).history.end(), 30);
  }

  void a_change_to_the_same_values_alters_nothing() {
    const Plan plan = tiny_plan("'changes': [{'step': 5, 'placement': 'pre', 'lr': 0.003, 'dropout': 0}]");
    QCOMPARE(bits(train(plan).history), bits(train(tiny_plan()).history));
  }

  void a_change_at_step_0_is_a_setting() {
    const Plan plan = tiny_plan("'changes': [{'step': 0, 'dropout': 0.2, 'optimizer': 'sgd', 'warmup': 5}]");
    QCOMPARE(bits(train(plan).history),
             bits(train(tiny_plan("'dropout': 0.2, 'optimizer': 'sgd', 'warmup': 5")).history));
  }

  void a_norm_moves_with_its_values_and_moments() {
    const Layout post = layout_of(tiny_plan("'placement': 'post'"));
    const Layout pre = layout_of(tiny_plan("'placement': 'pre'"));
    const State before = train(tiny_plan("'placement': 'post'")).state;
    State after = before;
    rewire(after, post, pre);
    for (const auto part : {&State::weights, &State::first_moment, &State::second_moment}) {
      for (const auto& [from, to] : {std::pair{"head", "head"},
                                     {"blocks.1.ffn.norm_out.gain", "blocks.1.ffn.norm_in.gain"},
                                     {"blocks.0.attention.norm_out.bias", "blocks.0.attention.norm_in.bias"}}) {
        QVERIFY(!tensor_of(post, before.*part, from).empty());
        QVERIFY(tensor_of(pre, after.*part, to) == tensor_of(post, before.*part, from));
      }
    }
    QVERIFY(tensor_of(pre, after.weights, "final_norm.gain") == std::vector(8, 1.0F));
    QVERIFY(tensor_of(pre, after.second_moment, "final_norm.gain") == std::vector(8, 0.0F));
    QCOMPARE(std::ranges::count(after.ages, 0), 2);

    const Layout keel = layout_of(tiny_plan("'placement': 'keel'"));
    after = before;
    rewire(after, post, keel);  // no socket of block 1 empties
    QVERIFY(tensor_of(keel, after.weights, "blocks.1.ffn.norm_in.gain") == std::vector(8, 1.0F));
  }

  void validation_is_measured_on_both_sides_of_a_new_placement() {
    const History history = train(tiny_plan("'steps': 210, 'changes': [{'step': 7, 'placement': 'post'}]")).history;
    QCOMPARE(measured_steps(history, validation_loss), (QList{6, 7, 99, 199, 209}));
    QCOMPARE(history.column(validation_loss)[6], train(tiny_plan("'steps': 7")).history.latest_validation_loss());
    QVERIFY(history.column(validation_loss)[6] != history.column(validation_loss)[7]);
    QCOMPARE(measured_steps(history, model_update), (QList{0, 1, 3, 7, 15, 31, 63, 127}));
  }

  void record_every_thins_the_layers_and_nothing_else() {
    const auto thinned = train(tiny_plan("'record-every': 8"));
    QVERIFY(thinned.history.recorded == (std::vector{0, 8, 16, 19}));
    const auto full = train(tiny_plan());
    QCOMPARE(full.history.recorded.size(), 20U);
    QCOMPARE(bits(thinned.state), bits(full.state));
    QVERIFY(std::ranges::equal(thinned.history.row(0, 2), full.history.row(0, 16)));
  }

  void automatic_recording_is_bounded() {
    const auto stride = [](const QString& members) {
      const Plan plan = tiny_plan("'depth': 99, " + members);
      return plan.stride(plan.recipe.settings);
    };
    QCOMPARE(stride("'steps': 20000"), 1);
    QCOMPARE(stride("'steps': 20001"), 2);
    QCOMPARE(stride("'steps': 20000, 'seed': [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]"), 1);
    QCOMPARE(stride("'steps': 20000, 'seed': [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]"), 2);
  }

  void a_run_that_blows_up_ends_with_its_layers_recorded() {
    const History history = train(tiny_plan("'placement': 'none', 'lr': 1e30, 'record-every': 10")).history;
    QVERIFY(history.blew_up());
    QVERIFY(history.recorded == (std::vector{0, 1}));
  }

  void sampling_and_pruning_do_not_alter_a_run() {
    const Plan plan = tiny_plan("'dropout': 0.1");
    Pool pool(0);
    Trainer trainer(plan, nullptr, pool);
    History history(2);
    while (!trainer.done()) {
      history.append(trainer.step());
      const QString sample = trainer.write_sample(12);
      QCOMPARE(sample.size(), 12);
      QCOMPARE(trainer.prune().without_block.size(), 2U);
      QCOMPARE(trainer.write_sample(12), sample);
    }
    QCOMPARE(bits(history), bits(train(plan).history));
  }
};

QTEST_GUILESS_MAIN(TrainingTest)
#include "training_test.moc"
