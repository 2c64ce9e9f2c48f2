#include <QTest>
#include <cmath>

#include "core/study/explain.h"
#include "tests/core/support/errors.h"
#include "tests/core/support/studies.h"

using namespace normlab;

namespace {

struct Stretch {
  int steps = 0;
  double loss = 0;  ///< over the unigram loss
};

Trial trial_with(const std::vector<Stretch>& stretches, const QString& members = {}) {
  Trial trial(test::tiny_plan(members));
  std::vector<float> losses;
  for (const auto [steps, loss] : stretches)
    losses.insert(losses.end(), steps, static_cast<float>(loss * trial.plan.corpus->unigram_loss()));
  test::make_up(trial, losses);
  return trial;
}

QString verdict_of(const std::vector<Stretch>& stretches, const QString& members = {}) {
  return name_of(judge(trial_with(stretches, members)));
}

/// ln V over the unigram loss.
double blind() {
  const SharedCorpus corpus = load_corpus("stories");
  return std::log(corpus->vocabulary()) / corpus->unigram_loss();
}

/// The collapse in 200 steps whose tokens are identical from layer 1 up where `identical` says so.
std::optional<Collapse> collapse_where(const std::function<bool(int)>& identical) {
  History history = trial_with({{200, 1}}).history;
  auto& similarity = history.per_layer[layer_column("token_similarity")];
  for (int i = 0; i < std::ssize(similarity); ++i) similarity[i] = i % 3 > 0 && identical(i / 3) ? 0.999F : 0.5F;
  return find_collapse(history);
}

}  // namespace

class VerdictTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void diverged() {
    QCOMPARE(verdict_of({{100, 0.5}, {1, NAN}}), "diverged");
    QCOMPARE(verdict_of({{100, 0.5}, {1, INFINITY}}), "diverged");
    QCOMPARE(verdict_of({{1, 1}, {50, 1.11 * blind()}}), "diverged");
    QCOMPARE(verdict_of({{1, 1}, {50, 1.09 * blind()}}), "undecided");
    QCOMPARE(verdict_of({{149, 2.01 * blind()}}), "undecided");  // it started there
    QCOMPARE(verdict_of({{150, 2.01 * blind()}}), "diverged");
    QCOMPARE(verdict_of({{150, 1.99 * blind()}}), "undecided");

    Trial wrecked_at_the_end = trial_with({{100, 0.5}});
    wrecked_at_the_end.history.column(StepColumn::validation_loss).back() = NAN;
    QCOMPARE(judge(wrecked_at_the_end), Verdict::diverged);

    Trial trial = trial_with({{100, 0.5}});
    trial.history.column(StepColumn::grad_norm).back() = INFINITY;
    QCOMPARE(judge(trial), Verdict::diverged);
    CHECK_CONTAINS(explain(trial), "overflowed in step 99");
  }

  void learned_or_memorised() {
    QCOMPARE(verdict_of({{10, 1.2}, {50, 0.899}}), "learned");
    QCOMPARE(verdict_of({{10, 1.2}, {49, 0.899}}), "undecided");
    QCOMPARE(verdict_of({{3, 0.89}}), "learned");

    Trial trial = trial_with({{100, 0.5}});
    auto& validation = trial.history.column(StepColumn::validation_loss);
    validation[50] = static_cast<float>(1.11 * trial.plan.corpus->unigram_loss());
    QCOMPARE(judge(trial), Verdict::memorised);
    validation[80] = static_cast<float>(1.09 * trial.plan.corpus->unigram_loss());
    QCOMPARE(judge(trial), Verdict::learned);
  }

  void stalled() {
    QCOMPARE(verdict_of({}), "undecided");
    QCOMPARE(verdict_of({{149, 1}}), "undecided");
    QCOMPARE(verdict_of({{150, 1}}), "stalled");
    QCOMPARE(verdict_of({{150, 1.11}}), "undecided");
    QCOMPARE(verdict_of({{100, 1}, {50, 0.981}}), "stalled");
    QCOMPARE(verdict_of({{100, 1}, {50, 0.979}}), "undecided");
  }

  void warmup_excuses_only_a_run_that_never_learned() {
    QCOMPARE(verdict_of({{299, 1}}, "'warmup': 300"), "undecided");
    QCOMPARE(verdict_of({{300, 1}}, "'warmup': 300"), "stalled");
    QCOMPARE(verdict_of({{10, 1}, {50, 0.8}, {200, 1}}, "'warmup': 300"), "stalled");
    QCOMPARE(verdict_of({{300, 1}}, "'steps': 500, 'changes': [{'step': 250, 'warmup': 100}]"), "undecided");
  }

  void a_verdict_is_provisional_until_the_end() {
    Trial trial = trial_with({{150, 1}});
    QCOMPARE(verdict_words(trial), "stalled so far");
    trial.history.ended = true;
    QCOMPARE(verdict_words(trial), "stalled");
  }

  void a_stall_on_own_text_may_be_the_text() {
    Study study;
    Trial& trial = *study.add(std::make_shared<Trial>(trial_with({{150, 1}}))).trial;
    QCOMPARE(remark_on(study), "");
    trial.plan.recipe.settings.data = "noise.txt";
    CHECK_CONTAINS(remark_on(study), "nothing to learn");
    study.add(std::make_shared<Trial>(trial_with({{150, 0.5}})));
    QCOMPARE(remark_on(study), "");
  }

  void a_collapse_counts_only_if_it_lasted() {
    const auto lasting = collapse_where([](int step) { return step >= 30; });
    QVERIFY(lasting);
    QCOMPARE(lasting->step, 30);
    QCOMPARE(lasting->layer, 1);
    QVERIFY(!collapse_where([](int) { return false; }));
    QVERIFY(!collapse_where([](int step) { return step >= 30 && step < 150; }));
    QVERIFY(!collapse_where([](int step) { return step >= 170; }));
    QCOMPARE(collapse_where([](int step) { return step >= 30 && (step < 80 || step >= 85); }).value().step, 30);
    QCOMPARE(collapse_where([](int step) { return step >= 30 && (step < 80 || step >= 100); }).value().step, 100);
    QCOMPARE(collapse_where([](int step) { return step >= 30 && step < 197; }).value().step, 30);
  }

  void the_opening_race_tells_its_story() {
    const Study study = test::finished(make_study(expand(opening_race()), best_isa()));
    QStringList verdicts;
    for (const Run& run : study.runs) verdicts << verdict_words(*run.trial);
    QCOMPARE(verdicts, (QStringList{"stalled", "learned", "learned"}));
    CHECK_CONTAINS(explain(*study.runs[0].trial), "tokens became identical");
    QVERIFY(!find_collapse(study.runs[2].trial->history));
  }
};

QTEST_GUILESS_MAIN(VerdictTest)
#include "verdict_test.moc"
