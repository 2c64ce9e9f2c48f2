#pragma once

#include <QString>
#include <functional>

namespace normlab::test {

/// The message of the normlab::Error that `action` throws, or an empty string.
QString error_of(const std::function<void()>& action);

}  // namespace normlab::test

/// Checks that a text holds a part, and shows the text if it does not.
#define CHECK_CONTAINS(text, part)                                   \
  do {                                                               \
    const QString& checked_text = (text);                            \
    QVERIFY2(checked_text.contains(part), qPrintable(checked_text)); \
  } while (false)
