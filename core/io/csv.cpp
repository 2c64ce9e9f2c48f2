#include "core/io/csv.h"

#include <array>
#include <charconv>
#include <cmath>

#include "core/unmeasured.h"

namespace normlab {
namespace {

constexpr std::size_t buffer_size = 1 << 16;

using Digits = std::array<char, 24>;

std::string_view print(Digits& digits, auto value) {
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

}  // namespace

void CsvWriter::cell(float value) {
  Digits digits;
  if (std::isnan(value)) {
    cell(is_measured(value) ? "nan" : "");
  } else {
    cell(print(digits, value));
  }
}

void CsvWriter::whole_number(std::int64_t value) {
  Digits digits;
  cell(print(digits, value));
}

void CsvWriter::cell(std::string_view word) {
  if (row_begun_) buffer_ += ',';
  row_begun_ = true;
  buffer_ += word;
}

void CsvWriter::cell(const QString& text) {
  const bool like_formula = !text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front());
  const QByteArray quoted = (like_formula ? "\"'" : "\"") + text.toUtf8().replace('"', "\"\"") + '"';
  cell(std::string_view(quoted.begin(), quoted.end()));
}

void CsvWriter::end_row() {
  buffer_ += '\n';
  row_begun_ = false;
  if (buffer_.size() >= buffer_size) flush();
}

void CsvWriter::flush() {
  out_->write(buffer_.data(), std::ssize(buffer_));
  buffer_.clear();
}

}  // namespace normlab
