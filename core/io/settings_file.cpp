#include "core/io/settings_file.h"

#include <QFileInfo>
#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/data/decoding.h"
#include "core/error.h"
#include "core/files.h"
#include "core/settings/settings_json.h"
#include "core/text.h"

namespace normlab {
namespace {

constexpr qint64 most_bytes = 1 << 20;

/// Each value that a key takes, in order of appearance.
Lists values_in(const std::vector<NamedRecipe>& runs) {
  Lists lists;
  for (const Key& key : keys()) {
    std::vector<Value>& values = lists[&key];
    for (const NamedRecipe& run : runs) {
      const Value value = key.get(run.recipe.settings);
      if (!std::ranges::contains(values, value)) values.push_back(value);
    }
    if (values == std::vector{key.get({})}) lists.erase(&key);
  }
  return lists;
}

/// The flags that make just these runs in this order, if there are any.
std::optional<QString> as_flags(const std::vector<NamedRecipe>& runs) {
  QString flags;
  Lists read_back;
  try {
    for (const auto& [key, values] : values_in(runs)) {
      QStringList words;
      for (const Value& value : values) words << spell(value);
      flags += " --" + key->name + ' ' + quoted_for_shell(words.join(','));
      read_back[key] = key->parse_list(words.join(','));
    }
    const auto same = [](const NamedRecipe& a, const NamedRecipe& b) {
      return a.recipe == b.recipe && a.name == b.name;
    };
    if (std::ranges::equal(expand({Grid{}}, read_back), runs, same)) return flags;
  } catch (const InputError&) {
    return std::nullopt;  // the cross of the values has an invalid run, or a list reads as one number
  }
  return std::nullopt;
}

}  // namespace

std::vector<Grid> read_settings_file(const QString& path) {
  QString text;
  decode_text(read_file(path, most_bytes), path, [&](QStringView piece) { text += piece; });
  try {
    return grids_from_json(parse_json(text.toUtf8()), QFileInfo(path).absolutePath());
  } catch (const InputError& error) {
    throw InputError(fill("%1: %2", path, error.message()));
  }
}

QString as_command(const Study& study) {
  std::vector<NamedRecipe> runs;
  for (const Run& run : study.runs) runs.push_back({.recipe = run.trial->plan.recipe, .name = run.name});
  if (const auto flags = as_flags(runs)) return "normlab run --out study" + *flags + '\n';
  return fill("normlab run /dev/stdin --out study <<'END'\n%1\nEND\n", to_settings_file(runs).dump(2));
}

}  // namespace normlab
