#include "core/study/edits.h"

#include <algorithm>

namespace normlab {

bool edit_run(Study& study, Run& run, const Recipe& recipe, const SharedCorpus& corpus) {
  if (recipe == run.trial->plan.recipe && (!corpus || corpus == run.trial->plan.corpus)) return false;
  run.ghost = std::exchange(run.trial, study.make_trial(recipe, corpus ? corpus : run.trial->plan.corpus));
  return true;
}

void restart_all(Study& study) {
  for (Run& run : study.runs) run.trial = std::make_shared<Trial>(run.trial->plan);
}

void extend_all(Study& study, int steps) {
  const Key* key = &key_named("steps");
  for (Run& run : study.runs) {
    if (run.trial->history.blew_up()) continue;
    const int length = run.trial->plan.recipe.length();
    run.trial = fork(*run.trial, {.step = length, .values = {{key, key->check(length + steps)}}});
  }
}

Run& add_run(Study& study, const Run* model) {
  if (!model) return study.add(study.make_trial({}, load_corpus(Settings().data)));
  Settings settings = model->trial->settings();
  const auto unused = std::ranges::find_if(placements(), [&](const Placement& placement) {
    return std::ranges::none_of(study.runs,
                                [&](const Run& run) { return run.trial->settings().placement == &placement; });
  });
  if (unused != placements().end()) settings.placement = &*unused;
  return study.add(study.make_trial({.settings = settings}, model->trial->plan.corpus));
}

Run& duplicate_run(Study& study, const Run& original) {
  const QString name = original.name;  // adding may move the original
  return study.add(std::make_shared<Trial>(*original.trial), name);
}

bool is_opening_race(const Study& study) {
  static const std::vector<NamedRecipe> race = expand(opening_race());
  return std::ranges::equal(study.runs, race, [](const Run& run, const NamedRecipe& opening) {
    return run.trial->plan.recipe == opening.recipe && run.name.isEmpty();
  });
}

}  // namespace normlab
