#include "tests/core/support/studies.h"

#include <QCryptographicHash>
#include <nlohmann/json.hpp>

#include "core/settings/settings_json.h"
#include "core/unmeasured.h"

namespace normlab::test {
namespace {

Json object_of(const QString& members) { return parse_json(json('{' + members + '}')); }

void add(QCryptographicHash& hash, const auto& values) {
  hash.addData(QByteArray::number(std::ssize(values)));
  hash.addData(QByteArrayView(std::as_bytes(std::span(values))));
}

}  // namespace

QByteArray json(const QString& text) { return text.toUtf8().replace('\'', '"'); }

std::vector<NamedRecipe> recipes_of(const QString& members) { return expand(grids_from_json(object_of(members), "/")); }

Study tiny_study(const QString& members) {
  Json file = object_of("'depth': 2, 'width': 8, 'context': 8, 'batch': 4, 'steps': 20, 'validation-tokens': 32");
  file.update(object_of(members));
  return make_study(expand(grids_from_json(file, "/")), best_isa());
}

Change change_of(const QString& members) { return changes_from_json(Json::array({object_of(members)})).at(0); }

Outcome train(const Plan& plan, int threads, std::optional<int> steps) {
  Pool pool(threads - 1);
  Trainer trainer(plan, nullptr, pool);
  History history(plan.recipe.settings.depth);
  while (!trainer.done() && history.end() != steps) history.append(trainer.step());
  if (trainer.done() && plan.recipe.settings.pruning) history.pruning = trainer.prune();
  return {.history = std::move(history), .state = std::move(trainer).take_state()};
}

void settle(Lab& lab) {
  while (lab.busy()) {
    lab.wait(std::chrono::milliseconds(1));
    lab.poll();
  }
}

Study finished(Study study) {
  Lab lab({.threads = 2});
  lab.set_study(std::move(study));
  settle(lab);
  return lab.study();
}

void make_up(Trial& trial, const std::vector<float>& losses) {
  History& history = trial.history = History(trial.settings().depth);
  for (auto& column : history.per_step) column.assign(losses.size(), unmeasured);
  history.column(StepColumn::loss) = losses;
  history.column(StepColumn::grad_norm).assign(losses.size(), 1);
  for (int step = 0; step < history.end(); ++step) {
    history.recorded.push_back(step);
    for (auto& column : history.per_layer) {
      for (int layer = 0; layer < history.layers; ++layer) column.push_back(static_cast<float>(100 * step + layer));
    }
  }
}

QByteArray bits(const History& history) {
  QCryptographicHash hash(QCryptographicHash::Sha1);
  for (const auto& column : history.per_step) add(hash, column);
  for (const auto& column : history.per_layer) add(hash, column);
  add(hash, history.recorded);
  add(hash, history.pruning.without_block);
  add(hash, history.pruning.without_quarter);
  return hash.result().toHex();
}

QByteArray bits(const State& state) {
  QCryptographicHash hash(QCryptographicHash::Sha1);
  for (const auto* part : {&state.weights, &state.first_moment, &state.second_moment}) add(hash, *part);
  add(hash, state.start_features);
  add(hash, state.ages);
  return QByteArray::number(state.step) + ' ' + hash.result().toHex();
}

}  // namespace normlab::test
