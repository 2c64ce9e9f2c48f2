#pragma once

#include "core/study/lab.h"

// Small studies. Their settings are JSON with ' for ", since moc misreads raw strings that hold quotes.
namespace normlab::test {

QByteArray json(const QString& text);

/// The runs of a settings file with these members, such as "'depth': [2, 3]".
std::vector<NamedRecipe> recipes_of(const QString& members);
/// Likewise, but what is not named is tiny: 2 blocks of width 8, 20 steps.
Study tiny_study(const QString& members = {});
inline Plan tiny_plan(const QString& members = {}) { return tiny_study(members).runs.at(0).trial->plan; }
/// Such as change_of("'step': 5, 'lr': 0.1").
Change change_of(const QString& members);

struct Outcome {
  History history;
  State state;
};
/// Trains a plan from its start, without a lab, to its end or for `steps` steps.
Outcome train(const Plan& plan, int threads = 1, std::optional<int> steps = {});

/// Polls until the lab has nothing left to do.
void settle(Lab& lab);
/// Trains a study to its end, as `normlab run` does.
Study finished(Study study);

/// Gives a trial a made-up history with these losses. Each per-layer value is 100·step + layer.
void make_up(Trial& trial, const std::vector<float>& losses);

/// A digest of every bit that was measured, which leaves out the samples.
QByteArray bits(const History& history);
QByteArray bits(const State& state);

}  // namespace normlab::test
