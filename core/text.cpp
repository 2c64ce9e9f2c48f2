#include "core/text.h"

#include <QLocale>
#include <QRegularExpression>
#include <cmath>
#include <format>

namespace normlab {
namespace {

/// 1e-05 becomes 1e-5, and 1e+20 becomes 1e20.
QString short_exponent(const std::string& number) {
  return QString::fromStdString(number).replace("e+", "e").replace("e-0", "e-").replace("e0", "e");
}

}  // namespace

QString spell(double value) {
  const bool plain = std::abs(value) >= 1e-4 && std::abs(value) < 1e15;
  if (!plain) return short_exponent(std::format("{}", value));
  return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

QString spell(double value, int digits) { return short_exponent(std::format("{:.{}g}", value, digits)); }

QString quoted_for_shell(QString word) {
  const bool plain = !word.contains(QRegularExpression(R"([^\w./,+-])"));
  return plain ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

}  // namespace normlab
