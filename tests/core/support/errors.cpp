#include "tests/core/support/errors.h"

#include "core/error.h"

namespace normlab::test {

QString error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.message();
  }
  return {};
}

}  // namespace normlab::test
