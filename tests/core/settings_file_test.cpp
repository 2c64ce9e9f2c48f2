#include "core/io/settings_file.h"

#include <QDir>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#include "core/files.h"
#include "core/text.h"
#include "tests/core/support/errors.h"
#include "tests/core/support/studies.h"

using namespace normlab;
using test::error_of;
using test::json;

namespace {

QString numbers_up_to(int last) {
  QStringList numbers;
  for (int i = 1; i <= last; ++i) numbers << spell(i);
  return '[' + numbers.join(',') + ']';
}

}  // namespace

class SettingsFileTest : public QObject {
  Q_OBJECT

  std::vector<NamedRecipe> load(const QByteArray& bytes) {
    write_file(folder_.filePath("race.json"), bytes);
    return expand(read_settings_file(folder_.filePath("race.json")));
  }

  QString refusal_of(const QByteArray& bytes) {
    return error_of([&] { load(bytes); });
  }

  /// The runs that a command asks for, as a real shell passes them to a stand-in for normlab.
  std::vector<NamedRecipe> runs_of(const QString& command) {
    QProcess shell;
    shell.start("sh", {"-c", "normlab() { printf '%s\\0' \"$@\"; cat; }\n" + command});
    shell.closeWriteChannel();
    shell.waitForFinished();
    const QByteArrayList words = shell.readAllStandardOutput().split('\0');
    if (words.value(1) == "/dev/stdin") return load(words.back());
    Lists flags;
    for (qsizetype i = 3; i + 1 < words.size(); i += 2) {
      const Key* key = &key_named(words[i].mid(2));
      flags[key] = key->parse_list(words[i + 1]);
    }
    return expand({Grid{}}, flags);
  }

  QTemporaryDir folder_;

 private Q_SLOTS:
  void the_way_of_saving_makes_no_difference() {
    const QString text = json("{\n  // a remark\n  'name': 'größer 😀',\n  'pruning': true,\n  'lr': '1e-2'\n}\n");
    QByteArrayList files{text.toUtf8()};
    for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE})
      files << QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString(text).replace("\n", "\r\n"));
    for (const QByteArray& file : files) {
      const auto runs = load(file);
      QCOMPARE(runs.size(), 1U);
      QCOMPARE(runs[0].name, "größer 😀");
      QCOMPARE(describe(differences({}, runs[0].recipe.settings)), "lr 0.01, pruning on");
    }
  }

  void a_relative_text_is_beside_the_file() {
    const auto runs = load(json("{'data': ['texts/a.txt', '/b.txt', 'Sums']}"));
    QCOMPARE(runs.at(0).recipe.settings.data, folder_.filePath("texts/a.txt"));
    QCOMPARE(runs.at(1).recipe.settings.data, "/b.txt");
    QCOMPARE(runs.at(2).recipe.settings.data, "sums");
  }

  void refusals() {
    for (const auto& [text, message] : std::vector<std::pair<QString, QString>>{
             {"", "it is not JSON"},
             {"{'depth': 2,\n}", "line 2"},
             {"{} {}", "it is not JSON"},
             {"{'lr': 1e999}", "overflow"},
             {"[]", "a settings file must be an object"},
             {"{'depth': 2, 'depth': 3}", "\"depth\" is given twice"},
             {"{'runs': [{'lr': 1, 'lr': 2}]}", "\"lr\" is given twice"},
             {"{'dpeth': 2}", "did you mean depth?"},
             {"{'depth': []}", "depth must be a value or a list"},
             {"{'depth': [[2]]}", "depth must be a whole number"},
             {"{'depth': null}", "not null"},
             {"{'placement': 1}", "placement 1 must be one of"},
             {"{'data': 1}", "data 1 must be"},
             {"{'dropout': '0,1'}", "without a comma"},
             {"{'runs': []}", "runs must be a list"},
             {"{'runs': [{'runs': [{}]}]}", "unknown setting runs"},
             {"{'name': 1}", "name must be text"},
         }) {
      CHECK_CONTAINS(refusal_of(json(text)), message);
      CHECK_CONTAINS(refusal_of(json(text)), "race.json");
    }
    CHECK_CONTAINS(refusal_of("{\"name\": \"caf\xE9\"}"), "is not UTF-8");
    CHECK_CONTAINS(error_of([&] { read_settings_file(folder_.path()); }), "it is a folder");
  }

  // A file that is padded with zeros after a crash, or two files joined, must not pass for its first part.
  void a_nul_does_not_end_the_file() { CHECK_CONTAINS(refusal_of(QByteArray("{}\0{", 4)), "NUL"); }

  void limits_are_exact() {
    const auto nested = [](int depth) { return QByteArray(depth, '[') + QByteArray(depth, ']'); };
    CHECK_CONTAINS(refusal_of(nested(16)), "must be an object");
    CHECK_CONTAINS(refusal_of(nested(17)), "nested more than 16 deep");
    CHECK_CONTAINS(refusal_of(nested(400'000)), "nested more than 16 deep");

    QCOMPARE(load(QByteArray("{}").leftJustified(1 << 20)).size(), 1U);
    CHECK_CONTAINS(refusal_of(QByteArray("{}").leftJustified((1 << 20) + 1)), "limit of 1 MB");

    const QString grid = fill("'seed': %1, 'depth': %1", numbers_up_to(100));
    QCOMPARE(load(json('{' + grid + '}')).size(), 10'000U);
    CHECK_CONTAINS(refusal_of(json('{' + grid + ", 'runs': [{}, {'seed': 1, 'depth': 1}]}")), "10001 runs");
    CHECK_CONTAINS(refusal_of(json(fill("{%1, 'steps': %2, 'warmup': %2}", grid, numbers_up_to(1000)))), "up to 10000");
  }

  void a_plain_grid_becomes_flags() {
    const auto recipes = test::recipes_of("'placement': ['post', 'pre'], 'warmup': [0, 200], 'lr': 1e-5");
    QCOMPARE(as_command(make_study(recipes, best_isa())),
             "normlab run --out study --placement post,pre --lr 1e-5 --warmup 0,200\n");
  }

  void a_command_repeats_its_study() {
    const QString text = folder_.filePath("it's $HOME, `x`.txt");
    write_file(text, QByteArray("abc").repeated(200));
    std::vector<std::vector<NamedRecipe>> studies{expand(opening_race()),
                                                  expand({Grid{}}, {{&key_named("data"), {text}}})};
    for (const char* members :
         {"", "'lr': [0.1, 0.30000000000000004], 'seed': 4294967295", "'clip': [0, 1]", "'warmup': [1, 500]",
          "'data': ['sums', 'stories']", "'runs': [{}, {}]", "'runs': [{'width': 6, 'heads': 3}, {'width': 8}]",
          "'name': '$(x) \\\\ END', 'seed': [1, 2], 'changes': [{'step': 3, 'placement': 'post', 'steps': 600}]"}) {
      studies.push_back(test::recipes_of(members));
    }
    for (const auto& recipes : studies) {
      const QString command = as_command(make_study(recipes, best_isa()));
      const auto runs = runs_of(command);
      QVERIFY2(std::ranges::equal(runs, recipes, {}, &NamedRecipe::recipe, &NamedRecipe::recipe), qPrintable(command));
      QVERIFY2(std::ranges::equal(runs, recipes, {}, &NamedRecipe::name, &NamedRecipe::name), qPrintable(command));
    }
  }
};

QTEST_GUILESS_MAIN(SettingsFileTest)
#include "settings_file_test.moc"
