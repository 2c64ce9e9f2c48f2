#pragma once

#include <QByteArray>

// The texts that need no file. Each is ASCII, has about 200,000 characters in whole lines, and is the same on every
// machine.
namespace normlab::built_in {

/// One short story a line, from the grammar in grammar.h.
QByteArray stories();

/// One sum of two numbers below 100 a line, such as 47+38=85.
QByteArray sums();

}  // namespace normlab::built_in
