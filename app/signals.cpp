#include "app/signals.h"

#include <poll.h>
#include <sys/signalfd.h>

#include <csignal>

namespace normlab {

int interrupt_descriptor() {
  static const int descriptor = [] {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    // Under nohup, a hang-up stays ignored.
    if (struct sigaction action{}; sigaction(SIGHUP, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) {
      sigaddset(&signals, SIGHUP);
    }
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    return signalfd(-1, &signals, SFD_CLOEXEC);
  }();
  return descriptor;
}

void catch_interrupts() { interrupt_descriptor(); }

bool interrupted() {
  pollfd pending{.fd = interrupt_descriptor(), .events = POLLIN};
  return poll(&pending, 1, 0) > 0;
}

}  // namespace normlab
