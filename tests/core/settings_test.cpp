#include <QTest>
#include <nlohmann/json.hpp>

#include "core/settings/settings_json.h"
#include "core/text.h"
#include "tests/core/support/errors.h"
#include "tests/core/support/studies.h"

using namespace normlab;
using test::change_of;
using test::error_of;
using test::recipes_of;

namespace {

/// What `--name text` is read as, with | between the values, or else the refusal.
QString flag(const char* name, const QString& text) {
  QStringList words;
  const QString error = error_of([&] {
    for (const Value& value : key_named(name).parse_list(text)) words << spell(value);
  });
  return error.isEmpty() ? words.join('|') : error;
}

QString refusal_of(const QString& members) {
  return error_of([&] { recipes_of(members); });
}

}  // namespace

class SettingsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void defaults() {
    Values values;
    for (const Key& key : keys()) values[&key] = key.parse(spell(key.get({})));
    QCOMPARE(
        describe(values),
        "placement pre, depth 24, width 32, heads 2, ffn-ratio 4, context 32, batch 8, norm layer, final-norm auto, "
        "activation gelu, init torch, norm-in on, norm-branch off, norm-out off, skip-weight 1, branch-scale 1, "
        "optimizer adamw, lr 0.003, warmup 0, steps 500, schedule constant, beta1 0.9, beta2 0.98, weight-decay 0, "
        "clip 0, dropout 0, seed 1, data stories, validation-tokens 4096, record-every auto, pruning off");
  }

  void ranges() {
    struct Case {
      const char* name;
      QStringList within;
      QStringList outside;
    };
    for (const auto& [name, within, outside] : std::vector<Case>{
             {"depth", {"1", "2000"}, {"0", "2001", "1.5"}},
             {"width", {"2", "1024"}, {"1", "1025"}},
             {"ffn-ratio", {"1", "8"}, {"0", "9"}},
             {"context", {"1", "1024"}, {"0", "1025"}},
             {"batch", {"1", "1024"}, {"0", "1025"}},
             {"skip-weight", {"0", "10000"}, {"-1", "10000.5"}},
             {"lr", {"1e-30", "1e30"}, {"0", "-1", "1e999"}},
             {"steps", {"1", "1000000"}, {"0", "1000001"}},
             {"beta1", {"0", "0.999"}, {"1", "-0.1"}},
             {"dropout", {"0", "0.99"}, {"1"}},
             {"seed", {"0", "4294967295"}, {"-1", "4294967296"}},
             {"validation-tokens", {"1", "1000000"}, {"0", "1000001"}},
             {"record-every", {"auto", "1"}, {"0", "never"}},
         }) {
      const Key* key = &key_named(name);
      for (const QString& text : within) QCOMPARE(spell(key->get(with_values({}, {{key, key->parse(text)}}))), text);
      for (const QString& text : outside) CHECK_CONTAINS(flag(name, text), fill("%1 %2 must be ", name, text));
    }
    QCOMPARE(refusal_of("'width': 30, 'heads': 4"), "width 30 must be divisible by heads 4");
  }

  void no_key_takes_nonsense() {
    for (const Key& key : keys()) {
      CHECK_CONTAINS(flag(qPrintable(key.name), ""), "must be");
      if (key.type == Key::Type::text) continue;
      for (const char* text : {"nan", "inf", "-inf", "0x10", "1 2", ","})
        CHECK_CONTAINS(flag(qPrintable(key.name), text), "must be");
    }
  }

  void every_choice_can_be_set_in_any_case() {
    for (const Key& key : keys()) {
      for (const QString& name : key.choices)
        QCOMPARE(spell(key.get(with_values({}, {{&key, key.parse(name.toUpper())}}))), name);
    }
  }

  void commas_make_lists() {
    QCOMPARE(flag("placement", "post,Pre"), "post|pre");
    QCOMPARE(flag("warmup", "0,200"), "0|200");
    QCOMPARE(flag("warmup", "100,200,400"), "100|200|400");
    QCOMPARE(flag("depth", "6,12,24"), "6|12|24");
    QCOMPARE(flag("width", "64,128"), "64|128");
    QCOMPARE(flag("dropout", "0,0.1"), "0|0.1");
    QCOMPARE(flag("lr", "1e-3,3e-3"), "0.001|0.003");
    QCOMPARE(flag("data", "A,b.txt"), "A,b.txt");
  }

  void a_decimal_or_thousands_comma_is_no_list() {
    CHECK_CONTAINS(flag("dropout", "0,1"), "write 0.1 for one number, or 0.0,1.0 for a list");
    CHECK_CONTAINS(flag("lr", "1,5e-3"), "write 1.5e-3 for one number, or 1.0,5e-3 for a list");
    CHECK_CONTAINS(flag("lr", "0,003"), "write 0.003 for");
    CHECK_CONTAINS(flag("warmup", "1,000"), "write 1000 for");
    CHECK_CONTAINS(flag("warmup", "1,500"), "write 1500 for one number, or 1.0,500.0 for a list");
    CHECK_CONTAINS(flag("steps", "1,000,000"), "write 1000000 for");
    CHECK_CONTAINS(flag("steps", "1.000"), "did you mean 1000?");
    QCOMPARE(flag("clip", "0.0,1.0"), "0|1");
    QCOMPARE(flag("warmup", "1.0,500.0"), "1|500");
  }

  void near_misses_get_a_suggestion() {
    CHECK_CONTAINS(flag("placement", "sandwhich"), "did you mean sandwich?");
    CHECK_CONTAINS(flag("placement", "post-norm"), "did you mean post?");
    CHECK_CONTAINS(flag("optimizer", "adam"), "did you mean adamw?");
    QCOMPARE(flag("dpeth", "1"), "unknown setting dpeth; did you mean depth?");
    CHECK_CONTAINS(flag("learning_rate", "1"), "did you mean lr?");
    CHECK_CONTAINS(flag("weight_decay", "1"), "did you mean weight-decay?");
    QCOMPARE(flag("zzzzzzzz", "1"), "unknown setting zzzzzzzz");
  }

  void each_entry_of_runs_is_crossed_with_the_grid() {
    QStringList runs;
    for (const auto& [recipe, name] :
         recipes_of("'seed': [2, 3], 'depth': 4, 'runs': [{'placement': 'post'}, {'depth': [5, 6], 'name': 'deep'}]")) {
      runs << describe(differences({}, recipe.settings)) + ": " + name;
    }
    QCOMPARE(runs, (QStringList{"placement post, depth 4, seed 2: ", "placement post, depth 4, seed 3: ",
                                "depth 5, seed 2: deep, depth 5, seed 2", "depth 5, seed 3: deep, depth 5, seed 3",
                                "depth 6, seed 2: deep, depth 6, seed 2", "depth 6, seed 3: deep, depth 6, seed 3"}));
  }

  void flags_override_the_file() {
    const auto grids =
        grids_from_json(parse_json(test::json("{'depth': [2, 3], 'runs': [{'lr': 1, 'clip': 2}]}")), "/");
    const auto runs = expand(grids, {{&key_named("depth"), {7.0}}, {&key_named("lr"), {0.5}}});
    QCOMPARE(runs.size(), 1U);
    QCOMPARE(describe(differences({}, runs[0].recipe.settings)), "depth 7, lr 0.5, clip 2");
  }

  void changes_must_fit_the_run() {
    CHECK_CONTAINS(refusal_of("'changes': [{'step': 1, 'depth': 3}]"), "cannot alter depth");
    CHECK_CONTAINS(refusal_of("'changes': [{'step': 500, 'lr': 1}]"), "comes too late");
    CHECK_CONTAINS(refusal_of("'changes': [{'step': 501, 'steps': 600}]"), "comes too late");
    CHECK_CONTAINS(refusal_of("'changes': [{'step': 1, 'steps': 499}]"), "must extend the run");
    CHECK_CONTAINS(refusal_of("'changes': [{'step': 1, 'lr': 1}, {'step': 1, 'clip': 1}]"), "stands twice");
    CHECK_CONTAINS(refusal_of("'changes': [{'step': -1, 'lr': 1}]"), "step -1 must be");
    CHECK_CONTAINS(refusal_of("'changes': [{'lr': 1}]"), "changes must be a list such as");
    QCOMPARE(refusal_of("'changes': [{'step': 550, 'lr': 1}, {'step': 500, 'steps': 600}]"), "");
  }

  void a_new_change_overrules_later_ones() {
    const Recipe recipe = recipes_of("'changes': [{'step': 9, 'lr': 1, 'clip': 1}, {'step': 20, 'lr': 2}]")[0].recipe;
    const Change earlier = change_of("'step': 5, 'lr': 3");
    QVERIFY(recipe.changed(earlier).changes == (std::vector{earlier, change_of("'step': 9, 'clip': 1")}));
    QVERIFY(recipe.changed({.step = 5}) == recipe);
    QVERIFY(recipe.restarted({.steps = 20}).changes == std::vector{recipe.changes[0]});
  }

  void a_restart_keeps_a_valid_recipe() {
    const Recipe recipe = recipes_of("'changes': [{'step': 500, 'steps': 900}, {'step': 700, 'lr': 1}]")[0].recipe;
    for (const auto& [steps, length] : {std::pair{100, 100}, {500, 900}, {800, 800}, {2000, 2000}}) {
      const Recipe restarted = recipe.restarted({.steps = steps});
      QCOMPARE(error_of([&] { restarted.validate(); }), "");
      QCOMPARE(restarted.length(), length);
    }
  }
};

QTEST_GUILESS_MAIN(SettingsTest)
#include "settings_test.moc"
