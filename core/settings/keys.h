#pragma once

#include <QString>
#include <QStringList>
#include <functional>
#include <span>
#include <variant>
#include <vector>

#include "core/settings/settings.h"

// The one table of settings. Flags, JSON, the form, tooltips and the reference page all come from it.
namespace normlab {

/// A number, or a name such as `pre` or `auto`, or a path.
using Value = std::variant<double, QString>;
QString spell(const Value& value);

struct Range {
  double low = 0;
  double high = 0;
  bool above_low = false;   ///< `low` itself is not allowed
  bool below_high = false;  ///< nor is `high`

  [[nodiscard]] bool holds(double value) const;
};

struct Key {
  enum class Type : std::uint8_t { integer, real, choice, text };
  enum class Group : std::uint8_t { model, wiring, custom, training, data };

  QString name;
  const char* label = nullptr;  ///< for Text::tr
  const char* help = nullptr;   ///< for Text::tr
  Group group = Group::model;
  Type type = Type::integer;
  Range range;
  QStringList choices;  ///< of a choice, or the names that stand for a number
  /// The largest value that people ask for in practice. "1,500" below it may be one number, and above it is a list.
  double usual_most = 9999;
  std::function<Value(const Settings&)> get;
  std::function<void(Settings&, const Value&)> set;  ///< takes what parse() or check() returned

  /// Whether `changes` can alter it in the middle of a run.
  [[nodiscard]] bool changeable() const {
    return group == Group::wiring || group == Group::custom || group == Group::training;
  }
  /// What it may be, such as "a whole number from 1 to 2000".
  [[nodiscard]] QString rule() const;

  // These throw an InputError that names the key, the value and the rule.
  [[nodiscard]] Value check(double number) const;
  [[nodiscard]] Value parse(const QString& text) const;
  /// A flag's comma list. A comma that may be a decimal or thousands comma is refused.
  [[nodiscard]] std::vector<Value> parse_list(const QString& text) const;
};

std::span<const Key> keys();
/// Throws an InputError that suggests the nearest key.
const Key& key_named(const QString& name);

/// The key that the form calls so, such as `lr` for "learning-rate", or none.
const Key* key_labelled(const QString& label);

/// The rules between keys. Throws InputError.
void validate(const Settings& settings);

/// "; did you mean X?" for the candidate nearest to a mistyped word, or nothing if none is near.
QString suggestion(const QString& word, const QStringList& candidates);

}  // namespace normlab
