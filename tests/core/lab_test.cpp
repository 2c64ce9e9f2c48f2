#include <QTest>

#include "core/study/memory.h"
#include "core/text.h"
#include "tests/core/support/errors.h"
#include "tests/core/support/studies.h"

using namespace normlab;
using test::bits;
using test::change_of;
using test::error_of;
using test::settle;
using test::tiny_study;
using test::train;

namespace {

constexpr Lab::Options watched{.threads = 2, .watched = true};
constexpr const char* eventful =
    "'steps': 60, 'dropout': 0.1, 'schedule': 'cosine', 'pruning': 'on', 'record-every': 7, 'changes': ["
    "{'step': 25, 'placement': 'post'}, {'step': 40, 'warmup': 5}, {'step': 60, 'steps': 70, 'placement': 'keel'}]";

QList<int> steps_done(const Study& study) {
  QList<int> steps;
  for (const Run& run : study.runs) steps << run.trial->history.end();
  return steps;
}

void take_steps(Lab& lab, int count) {
  for (int i = 0; i < count; ++i) lab.step_once();
  settle(lab);
}

void play(Lab& lab) {
  lab.set_playing(true);
  settle(lab);
}

/// Lets the trial join the lab's study, and trains it to its end.
Trial finish_in(Lab& lab, std::shared_ptr<Trial> trial) {
  Study study = lab.study();
  study.add(std::move(trial));
  lab.set_study(study);
  play(lab);
  return *study.runs.back().trial;
}

}  // namespace

class LabTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void a_lab_gives_the_bits_of_a_lone_trainer() {
    for (const Lab::Options& options : {watched, {.threads = 1}, {.threads = 3}}) {
      Lab lab(options);
      lab.set_study(tiny_study(fill("%1, 'batch': [4, 40], 'lr': [0.01, 1e30]", eventful)));
      settle(lab);
      QVERIFY(lab.study().ended());
      for (const Run& run : lab.study().runs) QCOMPARE(bits(run.trial->history), bits(train(run.trial->plan).history));
      QCOMPARE(lab.study().runs[0].trial->history.samples.empty(), !options.watched);
    }
  }

  void a_fork_without_a_change_is_its_parent() {
    Lab lab(watched);
    const Trial parent = finish_in(lab, tiny_study(eventful).runs[0].trial);
    const Study alone = lab.study();
    QCOMPARE(parent.last_fork_step(), 69);
    for (int step = 0; step <= parent.last_fork_step(); ++step) {
      lab.set_study(alone);
      const Trial child = finish_in(lab, fork(parent, {.step = step}));
      QVERIFY2(bits(child.history) == bits(parent.history), qPrintable(spell(step)));
      QCOMPARE(bits(*child.checkpoints.nearest(70)), bits(*parent.checkpoints.nearest(70)));
    }
  }

  void a_fork_repeats_from_its_settings_data() {
    QTest::addColumn<QString>("change");
    for (const char* change :
         {"'step': 0, 'placement': 'sandwich'", "'step': 25, 'lr': 0.1", "'step': 30, 'placement': 'pre'",
          "'step': 25, 'placement': 'pre'", "'step': 50, 'dropout': 0, 'optimizer': 'sgd'", "'step': 70, 'steps': 80",
          "'step': 30, 'steps': 80", "'step': 65, 'steps': 80"}) {
      QTest::newRow(change) << QString(change);
    }
  }

  void a_fork_repeats_from_its_settings() {
    QFETCH(const QString, change);
    Lab lab(watched);
    const Trial parent = finish_in(lab, tiny_study(eventful).runs[0].trial);
    const QByteArray before = bits(parent.history);
    const Trial child = finish_in(lab, fork(parent, change_of(change)));
    QCOMPARE(bits(child.history), bits(train(child.plan).history));
    QVERIFY(bits(child.history) != before);
    QCOMPARE(bits(parent.history), before);
  }

  void a_fork_can_save_a_run_only_before_it_blew_up() {
    Lab lab(watched);
    const Trial diverged = finish_in(lab, tiny_study("'changes': [{'step': 5, 'lr': 1e30}]").runs[0].trial);
    QCOMPARE(diverged.last_fork_step(), 6);
    QCOMPARE(finish_in(lab, fork(diverged, change_of("'step': 5, 'lr': 0.01"))).history.end(), 20);
    for (const char* step : {"6", "7", "10"})
      QCOMPARE(finish_in(lab, fork(diverged, change_of(fill("'step': %1, 'lr': 0.01", step)))).history.end(), 7);
  }

  void checkpoints_are_few_and_spread_out() {
    Checkpoints checkpoints;
    for (int step = 10; step <= 10'000; step += 10) {
      checkpoints.add(std::make_shared<State>(State{.step = step}), 16);
      QVERIFY(checkpoints.size() <= 16);
      QCOMPARE(checkpoints.nearest(step)->step, step);
    }
    for (int step = 0; step < 10'000; step += 10) {
      const SharedState state = checkpoints.nearest(step);
      QVERIFY(step - (state ? state->step : 0) < 2 * 10'000 / 15);
    }
    checkpoints.thin(1);
    QCOMPARE(checkpoints.nearest(10'000)->step, 10'000);
    QVERIFY(!checkpoints.nearest(9'999));
  }

  void a_lab_keeps_few_checkpoints() {
    Lab lab(watched);
    lab.set_playing(false);
    lab.set_study(tiny_study("'steps': 100"));
    for (int i = 0; i < 40; ++i) {
      take_steps(lab, 1);
      lab.request_checkpoints();
      settle(lab);
    }
    const Checkpoints& checkpoints = lab.study().runs[0].trial->checkpoints;
    QCOMPARE(checkpoints.size(), 16);
    QCOMPARE(checkpoints.nearest(100)->step, 40);
  }

  void a_paused_race_moves_by_single_steps() {
    Lab lab(watched);
    lab.set_playing(false);
    lab.set_study(tiny_study("'runs': [{'steps': 3}, {'depth': 9}, {}]"));
    settle(lab);
    QCOMPARE(steps_done(lab.study()), (QList{0, 0, 0}));
    take_steps(lab, 1);
    QCOMPARE(steps_done(lab.study()), (QList{1, 1, 1}));
    take_steps(lab, 6);
    QCOMPARE(steps_done(lab.study()), (QList{3, 7, 7}));
    QVERIFY(lab.study().runs[0].trial->history.ended);
    play(lab);
    QCOMPARE(steps_done(lab.study()), (QList{3, 20, 20}));
  }

  void an_idle_pool_sleeps() {
    std::atomic<int> calls = 0;
    Pool pool(2, [&] {
      ++calls;
      return Pool::Clock::time_point::max();
    });
    QTRY_VERIFY(calls >= 2);
    QTest::qSleep(50);
    QVERIFY2(calls <= 4, qPrintable(QString::number(calls)));
  }

  void a_race_stays_together_and_pauses_level() {
    Lab lab(watched);
    lab.set_study(tiny_study("'steps': 100000, 'depth': [1, 40, 2]"));
    while (last_step(lab.study()) < 100) {
      lab.wait(std::chrono::milliseconds(1));
      lab.poll();
      const auto [slowest, fastest] = std::ranges::minmax(steps_done(lab.study()));
      QVERIFY(fastest - slowest <= Scheduler::most_lead);
    }
    lab.set_playing(false);
    settle(lab);
    const QList steps = steps_done(lab.study());
    QCOMPARE(steps, QList<int>(3, steps[0]));
    QVERIFY(!lab.study().ended());
  }

  void a_run_that_leaves_stops_and_can_come_back() {
    Lab lab(watched);
    const Study all = tiny_study(fill("%1, 'seed': [1, 2, 3, 4, 5, 6]", eventful));
    lab.set_playing(false);
    lab.set_study(all);
    take_steps(lab, 30);
    lab.set_study({.runs = {all.runs[0]}});
    play(lab);
    QCOMPARE(steps_done(all), (QList{70, 30, 30, 30, 30, 30}));
    lab.set_study(all);
    settle(lab);
    for (const Run& run : all.runs) QCOMPARE(bits(run.trial->history), bits(train(run.trial->plan).history));
  }

  void comings_and_goings_in_mid_step_alter_nothing() {
    Lab lab(watched);
    const Study all = tiny_study(fill("%1, 'seed': [1, 2, 3], 'batch': 40", eventful));
    std::mt19937 random(1);
    for (int i = 0; i < 200 && !all.ended(); ++i) {
      Study some = all;
      std::erase_if(some.runs, [&](const Run&) { return random() % 3 == 0; });
      lab.set_study(some);
      if (random() % 2 == 0) lab.request_checkpoints();
      lab.wait(std::chrono::milliseconds(random() % 4));
      lab.poll();
    }
    lab.halt();
    for (const Run& run : test::finished(all).runs)
      QCOMPARE(bits(run.trial->history), bits(train(run.trial->plan).history));
  }

  void a_study_too_large_is_refused_with_advice() {
    const auto refusal_of = [](const QString& members) {
      return error_of([&] { check_memory(tiny_study(members), 2, 2, 2e9); });
    };
    QCOMPARE(refusal_of("'depth': 200, 'width': 32"), "");
    CHECK_CONTAINS(refusal_of("'depth': 100, 'width': 1024"), "GB of memory, and there are 2 GB; lower width 1024");
    CHECK_CONTAINS(refusal_of("'depth': 24, 'steps': 1000000, 'record-every': 1, 'seed': [1, 2, 3]"),
                   "lower steps 1000000");
    const Study huge = tiny_study("'depth': 2000, 'width': 1024, 'heads': 1024, 'context': 1024");
    CHECK_CONTAINS(error_of([&] { Lab(watched).check(huge); }), "this study needs about");
  }
};

QTEST_GUILESS_MAIN(LabTest)
#include "lab_test.moc"
