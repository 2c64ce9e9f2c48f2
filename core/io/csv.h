#pragma once

#include <QIODevice>
#include <QString>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace normlab {

/// Writes CSV in UTF-8, the same in every locale. It buffers, and hands the rest to the device when it is destroyed.
/// Errors stay on the device, where write_file() looks for them.
class CsvWriter {
 public:
  explicit CsvWriter(QIODevice& out) : out_(&out) {}
  CsvWriter(const CsvWriter&) = delete;
  CsvWriter& operator=(const CsvWriter&) = delete;
  ~CsvWriter() { flush(); }

  /// The shortest spelling that reads back as the same float; `nan`, `inf` or `-inf`; nothing for `unmeasured`.
  void cell(float value);
  void cell(std::integral auto value) { whole_number(static_cast<std::int64_t>(value)); }
  /// A word of our own, such as a column's name, as it is.
  void cell(std::string_view word);
  void cell(const char* word) { cell(std::string_view(word)); }
  /// A user's text, quoted. An apostrophe goes before what a spreadsheet would take for a formula.
  void cell(const QString& text);
  void end_row();

  void row(const auto&... cells) {
    (cell(cells), ...);
    end_row();
  }

 private:
  void whole_number(std::int64_t value);
  void flush();

  QIODevice* out_;
  std::string buffer_;
  bool row_begun_ = false;
};

}  // namespace normlab
