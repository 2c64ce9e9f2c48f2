#include <QTest>
#include <csignal>

#include "core/io/study_file.h"
#include "tests/app/support/program.h"
#include "tests/core/support/errors.h"

using namespace normlab;
using test::Result;
using test::Sandbox;

namespace {

/// Run 1 is short. Once it has written its replay, run 2 is under way on the other thread.
const char* const settings =
    "{'data': 'text.txt', 'depth': 4, 'width': 16, 'context': 16, 'dropout': 0.1, 'pruning': 'on', 'record-every': 7,"
    " 'runs': [{'steps': 60}, {'steps': 1000, 'schedule': 'cosine', 'changes': [{'step': 9, 'placement': 'post'},"
    " {'step': 700, 'placement': 'keel', 'warmup': 50}, {'step': 1000, 'steps': 1100}]}]}";
const QString run = "run race.json --replay --threads 2 --out ";

}  // namespace

class ResumeTest : public QObject {
  Q_OBJECT

  /// Starts the program, and sends it the signal as soon as it has written the file.
  Result stop_after(const QString& file, const QString& arguments, int signal) {
    QProcess process;
    box_.start(process, arguments);
    while (!QFile::exists(box_.path(file)) && !process.waitForFinished(1) && process.state() != QProcess::NotRunning) {
    }
    if (process.processId() > 0) kill(static_cast<pid_t>(process.processId()), signal);
    return Sandbox::finish(process);
  }

  void write_text() {
    box_.write("text.txt", QByteArray("The ferry leaves at dawn, and is back by noon.\n").repeated(50));
  }

  Sandbox box_;

 private Q_SLOTS:
  void initTestCase() {
    box_.write_json("race.json", settings);
    write_text();
    CHECK_EXIT(box_.run(run + "unbroken"), 0);
  }

  void one_command_at_a_time_writes_into_a_folder() {
    QProcess first;
    box_.start(first, "run --out busy --threads 1 --depth 1 --steps 1000000");
    QTRY_VERIFY(QFile::exists(box_.path("busy/study.normlab")));
    CHECK_CONTAINS(box_.run("run --out busy --force --steps 1").error, "another normlab is writing");
    CHECK_EXIT(box_.run("resume busy"), 2);
    first.terminate();
    CHECK_EXIT(Sandbox::finish(first), 130);
  }

  void a_stopped_study_ends_as_an_unbroken_one_data() {
    QTest::addColumn<int>("signal");
    QTest::addColumn<QString>("file");
    QTest::newRow("int") << SIGINT << "runs/1/batches.safetensors";
    QTest::newRow("term") << SIGTERM << "study.normlab";
    QTest::newRow("kill") << SIGKILL << "runs/1/batches.safetensors";
  }

  void a_stopped_study_ends_as_an_unbroken_one() {
    QFETCH(const int, signal);
    QFETCH(const QString, file);
    const QString folder = QTest::currentDataTag();
    write_text();
    const Result stopped = stop_after(folder + '/' + file, run + folder, signal);
    CHECK_EXIT(stopped, signal == SIGKILL ? -1 : 130);
    if (signal != SIGKILL) CHECK_CONTAINS(stopped.error, "normlab resume " + folder);
    const Study saved = open_study(study_path(box_.path(folder)));
    QVERIFY(!saved.ended());
    if (signal == SIGINT) QVERIFY(saved.runs[0].trial->history.ended);
    QCOMPARE(box_.read(folder + "/steps.csv"), "");

    QVERIFY(QFile::remove(box_.path("text.txt")));
    CHECK_EXIT(box_.run("resume --threads 1 " + folder), 0);
    QCOMPARE(box_.contents(folder), box_.contents("unbroken"));
  }

  void a_finished_study_only_writes_its_exports() {
    const auto before = box_.contents("unbroken");
    QVERIFY(QFile::remove(box_.path("unbroken/layers.csv")));
    CHECK_EXIT(box_.run("resume unbroken/study.normlab"), 0);
    QCOMPARE(box_.contents("unbroken"), before);
  }
};

QTEST_GUILESS_MAIN(ResumeTest)
#include "resume_test.moc"
