#include "core/settings/keys.h"

#include <QLocale>
#include <QRegularExpression>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/error.h"
#include "core/text.h"

namespace normlab {
namespace {

qsizetype edit_distance(const QString& a, const QString& b) {
  std::vector<qsizetype> row(b.size() + 1);
  std::ranges::iota(row, 0);
  for (const QChar letter : a) {
    qsizetype diagonal = row[0]++;
    for (qsizetype j = 0; j < b.size(); ++j) {
      diagonal = std::exchange(row[j + 1], std::min({row[j] + 1, row[j + 1] + 1, diagonal + (letter == b[j] ? 0 : 1)}));
    }
  }
  return row.back();
}

bool matches(const QString& text, const char* pattern) {
  return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
}

InputError refusal(const Key& key, const QString& value, const QString& hint = {}) {
  const QString shown = value.isEmpty() ? QString("\"\"") : value.left(60);
  return InputError(fill(Text::tr("%1 %2 must be %3%4"), key.name, shown, key.rule(), hint));
}

/// If a comma list could be meant as one number, that number.
std::optional<QString> as_one_number(const Key& key, const QStringList& items) {
  const QString whole = items.join(',');
  const bool grouped = matches(whole, R"([1-9]\d{0,2}(,\d{3})+(\.\d+)?)");
  if (grouped && items.join("").toDouble() <= std::min(key.usual_most, key.range.high) &&
      (key.type == Key::Type::integer || whole.contains('.'))) {
    return items.join("");
  }
  for (qsizetype i = 1; i < items.size(); ++i) {
    if (!matches(items[i - 1], R"(\d+)")) continue;
    if (key.type == Key::Type::real && matches(items[i], R"(\d+([eE][-+]?\d+)?)")) return items[i - 1] + '.' + items[i];
    if (matches(items[i], R"(0\d+(\.\d*)?)")) return grouped ? items.join("") : items[i - 1] + items[i];
  }
  return std::nullopt;
}

}  // namespace

QString spell(const Value& value) {
  return std::visit([](const auto& held) { return spell(held); }, value);
}

bool Range::holds(double value) const {
  return std::isfinite(value) && (above_low ? value > low : value >= low) &&
         (below_high ? value < high : value <= high);
}

QString Key::rule() const {
  if (type == Type::choice) return fill(Text::tr("one of %1"), choices.join(", "));
  if (type == Type::text) return fill(Text::tr("%1 or the path of a text file"), choices.join(", "));
  if (type == Type::integer) {
    const QString whole = fill(Text::tr("a whole number from %1 to %2"), range.low, range.high);
    return choices.isEmpty() ? whole : fill(Text::tr("%1 or %2"), choices.join(", "), whole);
  }
  if (range.above_low) return fill(Text::tr("a number above %1"), range.low);
  if (range.below_high) return fill(Text::tr("a number from %1 to below %2"), range.low, range.high);
  if (std::isinf(range.high)) return fill(Text::tr("a number from %1 up"), range.low);
  return fill(Text::tr("a number from %1 to %2"), range.low, range.high);
}

Value Key::check(double number) const {
  const bool right_type = type == Type::real || (type == Type::integer && number == std::floor(number));
  if (!right_type || !range.holds(number)) throw refusal(*this, spell(number));
  return number + 0.0;  // −0 is 0
}

Value Key::parse(const QString& text) const {
  QString word = text.trimmed().toLower();
  if (choices.contains(word)) return word;
  if (type == Type::text && !word.isEmpty()) return text;
  if (type == Type::choice || type == Type::text) throw refusal(*this, text, suggestion(word, choices));

  bool is_number = false;
  const double number = word.toDouble(&is_number);
  if (!is_number) throw refusal(*this, text, word.contains(',') ? Text::tr(", written without a comma") : QString());
  if (type == Type::integer && matches(word, R"([1-9]\d{0,2}\.\d{3})")) {
    throw refusal(*this, text, fill(Text::tr("; did you mean %1?"), QString(word).remove('.')));
  }
  return check(number);
}

std::vector<Value> Key::parse_list(const QString& text) const {
  if (type == Type::text) return {parse(text)};
  const QStringList items = text.split(',');
  if (text.endsWith(',')) throw refusal(*this, text, Text::tr("; a list has no spaces, and no comma at its end"));
  if (matches(text, R"(\d+(-|:|\.\.)\d+)"))
    throw refusal(*this, text, Text::tr("; write a list in full, such as 1,2,3"));
  if (const auto one = type == Type::choice ? std::nullopt : as_one_number(*this, items)) {
    QStringList list;
    for (const QString& item : items) list << (matches(item, R"(\d+)") ? spell(item.toDouble()) + ".0" : item);
    throw InputError(fill(Text::tr("%1 %2 could be one number or a list: write %3 for one number, or %4 for a list"),
                          name, text, *one, list.join(',')));
  }
  std::vector<Value> values;
  for (const QString& item : items) values.push_back(parse(item));
  return values;
}

const Key& key_named(const QString& name) {
  const auto found = std::ranges::find(keys(), name, &Key::name);
  if (found != keys().end()) return *found;
  QStringList names;
  for (const Key& key : keys()) names << key.name;
  const Key* labelled = key_labelled(name);
  throw InputError(
      fill(Text::tr("unknown setting %1%2"), name.left(60), suggestion(labelled ? labelled->name : name, names)));
}

const Key* key_labelled(const QString& label) {
  const auto found = std::ranges::find_if(keys(), [&](const Key& key) {
    return edit_distance(label.left(40).toLower(), QString(key.label).toLower()) <= 1;
  });
  return found == keys().end() ? nullptr : &*found;
}

void validate(const Settings& settings) {
  if (settings.width % settings.heads != 0) {
    throw InputError(fill(Text::tr("width %1 must be divisible by heads %2"), settings.width, settings.heads));
  }
}

QString suggestion(const QString& word, const QStringList& candidates) {
  const QString typed = word.left(40).toLower();
  const auto distance = [&](const QString& candidate) {
    const bool shortened = typed.size() > 2 && (typed.startsWith(candidate) || candidate.startsWith(typed));
    return std::min(2 * edit_distance(typed, candidate), shortened ? qsizetype{3} : qsizetype{100});
  };
  const auto nearest = std::ranges::min_element(candidates, {}, distance);
  if (nearest == candidates.end() || distance(*nearest) > std::max<qsizetype>(4, typed.size())) return {};
  return fill(Text::tr("; did you mean %1?"), *nearest);
}

}  // namespace normlab
