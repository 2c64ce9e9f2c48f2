#pragma once

#include <QStringList>

#include "core/settings/settings.h"

// A placement as the diagram shows it: the sockets of the last sublayer, and its equation.
namespace normlab {

enum class Socket : std::uint8_t { in, branch, out, final };

bool holds_norm(const Settings& settings, Socket socket);

/// With a norm added to a socket or taken from it. The placement becomes the named one that is wired in just that way,
/// or else `custom`, which keeps the constants.
Settings toggled(Settings settings, Socket socket);

/// Such as "x ← Norm(2.63·x + F(x))".
QString equation(const Settings& settings);
/// What the equation leaves out, such as a first block that is wired otherwise; or nothing.
QString equation_note(const Settings& settings);

}  // namespace normlab
