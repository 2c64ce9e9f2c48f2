#include "core/io/study_file.h"

#include <sys/resource.h>

#include <QBuffer>
#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>
#include <csignal>
#include <random>

#include "core/error.h"
#include "core/files.h"
#include "core/io/autosaver.h"
#include "core/text.h"
#include "tests/core/support/errors.h"
#include "tests/core/support/studies.h"

using namespace normlab;
using test::bits;
using test::error_of;

namespace {

QByteArray written_by(const std::function<void(QIODevice&)>& write) {
  QBuffer out;
  out.open(QIODevice::WriteOnly);
  write(out);
  return out.data();
}

QByteArray bytes_of(const Study& study) {
  return written_by([&](QIODevice& out) { StudyImage(study).write(out); });
}

bool is_refused(QByteArray bytes) {
  QBuffer in(&bytes);
  in.open(QIODevice::ReadOnly);
  try {
    return !decode_study(in).intact;
  } catch (const InputError&) {
    return true;
  }
}

}  // namespace

class StudyFileTest : public QObject {
  Q_OBJECT

  Study open(const QByteArray& bytes) {
    write_file(path_, bytes);
    return open_study(path_);
  }

  QString refusal_of(const QByteArray& bytes) {
    return error_of([&] { open(bytes); });
  }

  /// The file with its first `from` replaced by as many other bytes.
  QByteArray edited(const char* from, const char* to) const {
    const QByteArray pattern = test::json(from).replace('"', "\\\"");
    return QByteArray(bytes_).replace(bytes_.indexOf(pattern), pattern.size(), test::json(to).replace('"', "\\\""));
  }

  QTemporaryDir folder_;
  QString path_ = folder_.filePath("study.normlab");
  Study study_;  ///< stopped at step 6: one run under way, one finished and one diverged
  QByteArray bytes_;

 private Q_SLOTS:
  void initTestCase() {
    write_file(folder_.filePath("text.txt"), QByteArray("né 中😀\n").repeated(10));
    study_ = test::tiny_study(
        fill("'data': '%1', 'width': 2, 'depth': 1, 'context': 3, 'ffn-ratio': 1, 'pruning': 'on', 'runs': ["
             "{'dropout': 0.1, 'name': '=é', 'changes': [{'step': 3, 'placement': 'post'}, {'step': 9, 'lr': 1}]},"
             "{'steps': 4, 'record-every': 2}, {'placement': 'none', 'lr': 1e30}]",
             folder_.filePath("text.txt")));
    study_.runs[1].hidden = true;
    study_.runs[2].colour = 7;
    study_.runs[2].id = 12;
    Lab lab({.threads = 2, .watched = true});
    lab.set_playing(false);
    lab.set_study(study_);
    for (int i = 0; i < 6; ++i) lab.step_once();
    test::settle(lab);
    lab.halt();
    bytes_ = bytes_of(study_);
    QVERIFY(QFile::remove(folder_.filePath("text.txt")));
  }

  void a_study_comes_back_whole() {
    const Study opened = open(bytes_);
    QCOMPARE(opened.runs.size(), 3U);
    for (const auto& [run, saved] : std::views::zip(opened.runs, study_.runs)) {
      QVERIFY(std::tie(run.id, run.colour, run.name, run.hidden) ==
              std::tie(saved.id, saved.colour, saved.name, saved.hidden));
      QVERIFY(run.trial->plan.recipe == saved.trial->plan.recipe);
      QCOMPARE(bits(run.trial->history), bits(saved.trial->history));
      QCOMPARE(run.trial->history.ended, saved.trial->history.ended);
      QCOMPARE(run.trial->plan.corpus, opened.runs[0].trial->plan.corpus);
    }
    const Trial& trial = *opened.runs[0].trial;
    QCOMPARE(bits(*trial.checkpoints.nearest(6)), bits(test::train(trial.plan, 1, 6).state));
    QCOMPARE(trial.history.samples.at(0).text, study_.runs[0].trial->history.samples.at(0).text);
    QVERIFY(bytes_of(opened) == bytes_);
  }

  void it_resumes_without_its_text_file() {
    const Study resumed = test::finished(open(bytes_));
    QCOMPARE(resumed.runs[0].trial->history.end(), 20);
    QCOMPARE(bits(resumed.runs[0].trial->history), bits(test::train(study_.runs[0].trial->plan).history));
  }

  // What a kill -9 leaves: the checkpoint may be older than the measurements, or missing.
  void every_autosave_resumes_to_the_same_bits() {
    Lab lab({.threads = 2, .watched = true});
    lab.set_playing(false);
    lab.set_study(test::tiny_study("'steps': 60, 'dropout': 0.1, 'changes': [{'step': 30, 'placement': 'post'}]"));
    const QByteArray unbroken = bits(test::train(lab.study().runs[0].trial->plan).history);
    Autosaver saver(path_, {});
    for (int steps = 10; steps < 60; steps += 20) {
      for (int i = lab.study().runs[0].trial->history.end(); i < steps; ++i) lab.step_once();
      test::settle(lab);
      for (saver.tick(lab, true); saver.pending(); QTest::qSleep(1)) {
        saver.hurry();
        saver.tick(lab, false);
      }
      const Study saved = open_study(path_);
      QCOMPARE(saved.runs[0].trial->history.end(), steps);
      QCOMPARE(bits(test::finished(saved).runs[0].trial->history), unbroken);
    }
  }

  void another_version_is_pointed_out() {
    QCOMPARE(continuation_note(open(bytes_)), "");
    const Study study = open(bytes_);
    study.runs[0].trial->version = "0.0.1";
    CHECK_CONTAINS(continuation_note(open(bytes_of(study))), "began in normlab 0.0.1");
  }

  void empty_and_untrained_studies_come_back() {
    QVERIFY(open(bytes_of({})).runs.empty());
    QCOMPARE(open(bytes_of(test::tiny_study("'data': ['sums', 'stories']"))).runs.at(1).trial->plan.corpus->name(),
             "stories");
  }

  void a_file_cut_off_anywhere_is_refused() {
    QVERIFY(!is_refused(bytes_));
    for (qsizetype size = 0; size < bytes_.size(); ++size)
      QVERIFY2(is_refused(bytes_.first(size)), qPrintable(spell(size)));
    CHECK_CONTAINS(refusal_of(bytes_.chopped(1)), "cut off");
    CHECK_CONTAINS(refusal_of(bytes_ + '\0'), "damaged");
    CHECK_CONTAINS(refusal_of(""), "damaged, or not a normlab study");
  }

  void damage_is_refused_or_harmless() {
    std::mt19937 random(1);
    for (int i = 0; i < 3000; ++i) {
      QByteArray damaged = bytes_;
      for (int hits = 1 + i % 3; hits > 0; --hits) {
        char& byte = damaged[static_cast<qsizetype>(random() % damaged.size())];
        byte = static_cast<char>(i % 2 == 0 ? random() : byte ^ (1U << random() % 8));
      }
      // The header's padding can become other white space.
      QVERIFY2(is_refused(damaged) || bytes_of(open(damaged)) == bytes_, qPrintable(spell(i)));
    }
    CHECK_CONTAINS(refusal_of(edited("'colour':7", "'colour':8")), "its checksum does not match");
  }

  void parts_that_do_not_fit_are_named() {
    CHECK_CONTAINS(refusal_of(edited("'id':2", "'id':1")), "\"id\" does not fit");
    CHECK_CONTAINS(refusal_of(edited("'text':0", "'text':1")), "\"text\" does not fit");
    CHECK_CONTAINS(refusal_of(edited("'checkpoint':6", "'checkpoint':7")), "\"checkpoint\" does not fit");
    CHECK_CONTAINS(refusal_of(edited("'steps_done':4", "'steps_done':5")), "\"steps_done\" does not fit");
    CHECK_CONTAINS(refusal_of(edited("'heads':2", "'heads':3")), "divisible by heads 3");
  }

  void a_newer_format_is_refused_as_such() {
    const QByteArray newer =
        QByteArray(bytes_).replace(test::json("'normlab_format':'1'"), test::json("'normlab_format':'2'"));
    CHECK_CONTAINS(refusal_of(newer), "saved by a newer normlab, in format 2");
    QVERIFY(!refusal_of(newer).contains("damaged"));
  }

  void a_full_disk_leaves_the_old_file() {
    write_file(path_, "the old file");
    rlimit usual{};
    QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
    QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    for (const rlim_t room : {0L, 100L, 4096L, static_cast<long>(bytes_.size() - 1)}) {
      const QString message = error_of([&] {
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
        const rlimit tight{.rlim_cur = room, .rlim_max = usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
        StudyImage(study_).save(path_);
      });
      CHECK_CONTAINS(message, "cannot write " + path_);
      QCOMPARE(read_file(path_, 100), "the old file");
      QCOMPARE(QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"study.normlab"});
    }
  }

  // Every later release must pass this with the very same file. tests/fixtures/README.md says what is in it.
  void format_1_opens_and_resumes() {
    const Study study = open_study(FIXTURES "/format-1.normlab");
    QCOMPARE(study.runs.size(), 2U);
    const Trial& trial = *study.runs[0].trial;
    QCOMPARE(study.runs[0].name, "moved, then slowed");
    QCOMPARE(
        describe(differences({}, trial.settings())),
        "placement post, depth 2, width 8, ffn-ratio 2, context 8, batch 4, lr 0.01, warmup 5, steps 60, dropout 0.1, "
        "data ferry.txt, validation-tokens 64, record-every 4, pruning on");
    QVERIFY(trial.plan.recipe.changes == (std::vector{test::change_of("'step': 10, 'placement': 'pre'"),
                                                      test::change_of("'step': 45, 'lr': 0.003")}));
    QCOMPARE(trial.plan.isa, Isa::baseline);
    QVERIFY(trial.plan.corpus->decode(trial.plan.corpus->tokens()).startsWith("Zoë rows the ferry ⛵"));
    QCOMPARE(bits(trial.history), "4527027a36544435f1b11e07464a2c23ad245953");
    QCOMPARE(bits(*trial.checkpoints.nearest(30)), "30 6c730ac04c4f90e7d62c4f2890330a275e76c87e");
    QCOMPARE(bits(study.runs[1].trial->history), "a98199416ae7a8d22c1744ec1d8377061fed2d1b");
    QVERIFY(!trial.history.ended && study.runs[1].trial->history.ended);
    QVERIFY(!trial.history.samples.empty());

    const QByteArray stored = bits(trial.history);
    QVERIFY(test::finished(study).ended());
    QCOMPARE(bits(trial.history.before(30)), stored);
    QCOMPARE(trial.history.pruning.without_block.size(), 2U);
    // Later kernels may round differently, but a checkpoint that was misread would not stay this close.
    const History fresh = test::train(trial.plan).history;
    for (int step = 0; step < 60; ++step)
      QVERIFY(std::abs(trial.history.column(StepColumn::loss).at(step) - fresh.column(StepColumn::loss)[step]) < 1e-3);
  }
};

QTEST_GUILESS_MAIN(StudyFileTest)
#include "study_file_test.moc"
