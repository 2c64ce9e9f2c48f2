#pragma once

namespace normlab {

/// From here on SIGINT, SIGTERM and SIGHUP only set interrupted(), so that there is time to save. Call it before
/// any thread starts.
void catch_interrupts();
bool interrupted();
/// A file descriptor that becomes readable on an interrupt, for an event loop to watch.
int interrupt_descriptor();

inline constexpr int interrupted_exit_code = 130;

}  // namespace normlab
