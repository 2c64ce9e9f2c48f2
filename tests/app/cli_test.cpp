#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QTest>
#include <QXmlStreamReader>

#include "core/text.h"
#include "tests/app/support/program.h"
#include "tests/core/support/errors.h"

using namespace normlab;
using test::Result;
using test::Sandbox;

namespace {

const QString tiny = " --depth 2 --width 8 --context 8 --batch 4 --steps 5 --validation-tokens 32";

QJsonValue summary_of(const Sandbox& box, const QString& folder) {
  return QJsonDocument::fromJson(box.read(folder + "/summary.json"))["runs"];
}

}  // namespace

class CliTest : public QObject {
  Q_OBJECT

  Sandbox shared_;  ///< with a finished study, for the tests that must leave it as it is

 private Q_SLOTS:
  void initTestCase() {
    shared_.write_json("race.json",
                       "{'runs': [{'name': '=1+1'}, {'name': '<b>x</b> & \\'y\\'', 'placement': 'none', 'lr': 1e30}]}");
    shared_.write_json("typo.json", "{'wid\\nth': 8}");
    shared_.write("latin.txt", QByteArray("caf\xE9 ").repeated(100));
    shared_.write("short.txt", "too short");
    const Result result = shared_.run("run race.json --out done --pruning on" + tiny);
    CHECK_EXIT(result, 0);
    QCOMPARE(result.error, "");
    CHECK_CONTAINS(result.out, "diverged");
    shared_.write("cut.normlab", shared_.read("done/study.normlab").chopped(1));
  }

  void a_run_writes_its_files() {
    QCOMPARE(shared_.contents("done").keys(),
             (QStringList{"layers.csv", "steps.csv", "study.normlab", "summary.json"}));
    QVERIFY(shared_.contents()["done/steps.csv"] != shared_.contents()["done/layers.csv"]);
    const QByteArrayList steps = shared_.read("done/steps.csv").trimmed().split('\n');
    QCOMPARE(steps.front(), "run,step,lr,loss,grad_norm,validation_loss,model_update");
    QCOMPARE(steps.size(), 1 + 5 + 2);
    QVERIFY(steps[3].startsWith("1,2,0.003,") && steps[3].endsWith(",,"));
    QCOMPARE(shared_.read("done/layers.csv").count('\n'), 1 + 3 * (5 + 2));

    const QJsonValue runs = summary_of(shared_, "done");
    QCOMPARE(runs[0]["settings"]["depth"].toInt(), 2);
    QCOMPARE(runs[0]["loss_without_quarter"].toArray().size(), 4);
    QCOMPARE(runs[1]["name"].toString(), "<b>x</b> & \"y\"");
    QCOMPARE(runs[1]["verdict"].toString(), "diverged");
    QVERIFY(runs[1]["loss"].isNull());
  }

  void bad_input_gets_one_line_and_writes_nothing_data() {
    QTest::addColumn<QString>("arguments");
    QTest::addColumn<QString>("message");
    const auto row = [](const char* arguments, const QString& message) {
      QTest::newRow(arguments) << arguments << message;
    };
    row("rnu", "did you mean run?");
    row("run", "--out is required");
    row("run --otu x", "did you mean --out?");
    row("run --out x --width 30 --heads 4", "width 30 must be divisible by heads 4");
    row("run --out x --depth=0", "depth 0 must be a whole number from 1 to 2000");
    row("run --out x --depth", "--depth");
    row("run --out x --depth 1 --depth 2", "--depth is given twice");
    row("run --out x --learning-rate 1", "did you mean --lr?");
    row("run --out x --placement sandwhich", "did you mean sandwich?");
    row("run --out x --dropout 0,1", "write 0.1 for one number, or 0.0,1.0 for a list");
    row("run --out x --threads 0", "threads 0 must be");
    row("run --out x --isa neon", "isa neon must be one of");
    row("run --out x --force=no", "--force takes no value");
    row("run --out x --data missing.txt", "cannot read missing.txt");
    row("run --out x --data latin.txt", "is not UTF-8");
    row("run --out x --data short.txt", "needs at least 321");
    row("run --out x --depth 2000 --width 1024 --heads 1024 --context 1024", "GB of memory");
    row("run typo.json --out x", "typo.json: unknown setting wid th; did you mean width?");
    row("run missing.json --out x", "cannot read missing.json");
    row("run done --out x", "is not a settings file");
    row("run --out done", "is not empty");
    row("run --out done --force --depth 0", "depth 0");
    row("run --out short.txt --force", "must be a folder");
    row("resume missing", "cannot open missing");
    row("resume cut.normlab", "cut off");
    row("resume race.json", "not a normlab study");
    row("plot done --figure los --out x.png", "did you mean loss?");
    row("plot done --figure loss --out x.bmp", "x.bmp");
    row("plot done --figure loss --out x.png --step 5", "step 5 must be a whole number from 0 to 4");
    row("run --out x --placement post --norm-out on", "norm-out has no effect unless placement is custom");
    row("run --out x --seed 1-3", "such as 1,2,3");
    row("plot done --figure loss --out x.png --runs 3", "--runs 3 must be the id of a run");
    row("plot done --figure loss --out x.png --size big", "must be like 660x420");
    row("plot done --figure loss --out x.png --y-range 2:1", "two rising numbers");
  }

  void bad_input_gets_one_line_and_writes_nothing() {
    QFETCH(const QString, arguments);
    QFETCH(const QString, message);
    const auto before = shared_.contents();
    const Result result = shared_.run(arguments);
    CHECK_EXIT(result, 2);
    CHECK_CONTAINS(result.error, message);
    QVERIFY2(result.error.startsWith("normlab: ") && result.error.count('\n') == 1, qPrintable(result.error));
    QCOMPARE(result.out, "");
    QCOMPARE(shared_.contents(), before);
  }

  void help_and_version() {
    CHECK_EXIT(shared_.run("--help"), 0);
    CHECK_CONTAINS(shared_.run("run --help").out, "--validation-tokens");
    QCOMPARE(shared_.run("--version").out, "normlab " NORMLAB_VERSION "\n");
  }

  void a_failure_to_write_destroys_nothing() {
    const auto before = shared_.contents();
    const QStringList full_disk{"sh", "-c", "ulimit -f 1; exec \"$@\"", "sh"};
    for (const Result& result :
         {shared_.run("run --out short.txt/x" + tiny), shared_.run("run --out done --force" + tiny, full_disk),
          shared_.run("plot done --figure loss --out short.txt/x.png"),
          shared_.run("plot done --figure overview --out done/steps.csv", full_disk)}) {
      CHECK_EXIT(result, 1);
      QVERIFY2(result.error.startsWith("normlab: cannot ") && result.error.count('\n') == 1, qPrintable(result.error));
    }
    QCOMPARE(shared_.contents(), before);
  }

  void force_replaces_only_what_normlab_wrote() {
    const Sandbox box;
    CHECK_EXIT(box.run("run --out x --replay --seed 1,2" + tiny), 0);
    QVERIFY(!box.read("x/runs/2/final.safetensors").isEmpty());
    box.write("x/notes.txt", "mine");
    box.write("x/runs/1/notes.txt", "mine too");
    CHECK_EXIT(box.run("run --out x --force" + tiny), 0);
    QCOMPARE(box.contents("x").keys(), (QStringList{"layers.csv", "notes.txt", "runs", "runs/1", "runs/1/notes.txt",
                                                    "steps.csv", "study.normlab", "summary.json"}));
    QCOMPARE(summary_of(box, "x").toArray().size(), 1);

    box.write("y/steps.csv", "from a pedometer");
    CHECK_EXIT(box.run("run --out y --force" + tiny), 2);
    box.write("y/copy.normlab", box.read("x/study.normlab"));
    CHECK_EXIT(box.run("resume y/copy.normlab"), 2);
    for (const char* mine : {"v/runs/1/final.safetensors", "w/study.normlab"}) {
      box.write(mine, "mine");
      CHECK_EXIT(box.run(QString("run --force --out ") + mine[0] + tiny), 2);
      QCOMPARE(box.read(mine), "mine");
    }
    QCOMPARE(box.read("y/steps.csv"), "from a pedometer");
    box.write("z/.hidden", "");
    CHECK_EXIT(box.run("run --out z" + tiny), 2);
  }

  void the_locale_makes_no_difference() {
    const Sandbox box;
    box.write("größer.txt", QByteArray("Grüße, 世界 😀\n").repeated(100));
    QList<QMap<QString, QByteArray>> files;
    QStringList printed;
    for (const QString locale : {"C", "de_DE.UTF-8"}) {
      const QStringList env{"env", "LC_ALL=" + locale};
      const Result result = box.run("run --lr 0.5,1.5e-3 --warmup 1000 --data größer.txt --out " + locale + tiny, env);
      CHECK_EXIT(result, 0);
      printed << result.out;
      for (const char* suffix : {"csv", "svg", "png"})
        CHECK_EXIT(box.run(fill("plot %1 --figure overview --smoothing 0.5 --out %1/plot.%2", locale, suffix), env), 0);
      files << box.contents(locale);
    }
    QCOMPARE(printed[1], printed[0]);
    for (const QString& name : files[0].keys()) QVERIFY2(files[1][name] == files[0][name], qPrintable(name));
  }

  void plot_needs_no_display() {
    const Sandbox box;
    for (const auto& [suffix, start] : {std::pair{"png", "\x89PNG"},
                                        {"svg", "<?xml"},
                                        {"pdf", "%PDF"},
                                        {"gif", "GIF8"},
                                        {"csv", "figure,series,kind,x,y,low,high,value\n"}}) {
      const QString out = box.path("loss.") + suffix;
      const Result result = shared_.run("plot done --figure loss --size 400x300 --theme dark --out " + out);
      CHECK_EXIT(result, 0);
      QCOMPARE(result.error, "");
      QVERIFY2(box.read(out).startsWith(start), suffix);
    }
    const QImage image(box.path("loss.png"));
    QCOMPARE(image.size(), QSize(400, 300));
    QVERIFY(image.pixelColor(0, 0).lightness() < 100);
  }

  void names_stay_text() {
    const Sandbox box;
    for (const char* name : {"loss.csv", "loss.svg"})
      CHECK_EXIT(shared_.run("plot done --figure loss --out " + box.path(name)), 0);
    CHECK_CONTAINS(box.read("loss.csv"), ",\"'=1+1\",");
    CHECK_CONTAINS(box.read("loss.csv"), ",\"<b>x</b> & \"\"y\"\"\",");
    QXmlStreamReader svg(box.read("loss.svg"));
    QVERIFY(svg.readNextStartElement());
    CHECK_CONTAINS(svg.readElementText(QXmlStreamReader::IncludeChildElements), "<b>x</b> & \"y\"");
    QVERIFY(!svg.hasError());
  }

  void older_processors_get_their_own_kernels() {
    if (QStandardPaths::findExecutable("qemu-x86_64").isEmpty()) QSKIP("qemu-x86_64 is not installed");
    for (const auto& [cpu, isa] : {std::pair{"Nehalem", "baseline"}, {"Haswell", "avx2"}}) {
      const Sandbox box;
      const QStringList qemu{"qemu-x86_64", "-cpu", cpu};
      CHECK_EXIT(box.run("run --out x --dropout 0.1" + tiny, qemu), 0);
      const QJsonValue run = summary_of(box, "x")[0];
      QCOMPARE(run["isa"].toString(), isa);
      const double expected = summary_of(shared_, "done")[0]["loss"].toDouble();  // the same, without dropout
      QVERIFY(std::abs(run["loss"].toDouble() - expected) < 0.1);
      const Result refused = box.run("run --out y --isa avx512", qemu);
      CHECK_EXIT(refused, 2);
      CHECK_CONTAINS(refused.error, fill("is not on this processor, whose best is %1", isa));
    }
  }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
