#include "core/io/opening.h"

#include "core/error.h"
#include "core/io/settings_file.h"
#include "core/io/study_file.h"
#include "core/text.h"

namespace normlab {

bool is_text_file(const QString& path) {
  return !path.isEmpty() && !is_study(path) && !path.endsWith(".json", Qt::CaseInsensitive);
}

Opening open_input(const QString& file, Lists flags) {
  if (is_study(file)) {
    if (flags.empty()) return {.study = open_study(study_path(file)), .path = study_path(file)};
    throw InputError(
        fill(Text::tr("--%1 cannot alter a saved study; change it in the window"), flags.begin()->first->name));
  }
  const bool text = is_text_file(file);
  if (text && !flags.try_emplace(&key_named("data"), std::vector<Value>{file}).second) {
    throw InputError(fill(Text::tr("%1 and --data both name a text"), file));
  }
  std::vector<Grid> grids = opening_race();
  if (flags.contains(&key_named("placement")) || flags.contains(&key_named("warmup"))) grids = std::vector<Grid>(1);
  if (!file.isEmpty() && !text) grids = read_settings_file(file);
  return {.study = make_study(expand(std::move(grids), flags), best_isa())};
}

}  // namespace normlab
