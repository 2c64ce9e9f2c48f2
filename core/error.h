#pragma once

#include <QString>
#include <stdexcept>

namespace normlab {

/// A failure that the user can act on. Its message is one line that names the key or file, the value and the rule.
class Error : public std::runtime_error {
 public:
  explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
  [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

/// A setting, flag or file that normlab refuses. The command line exits with 2.
class InputError : public Error {
 public:
  using Error::Error;
};

/// A file that could not be written. What was there before is untouched. The command line exits with 1.
class WriteError : public Error {
 public:
  using Error::Error;
};

}  // namespace normlab
