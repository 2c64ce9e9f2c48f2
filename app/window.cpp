#include <QApplication>
#include <QSocketNotifier>

#include "app/commands.h"
#include "app/signals.h"
#include "core/error.h"
#include "core/io/opening.h"
#include "core/text.h"
#include "ui/main_window.h"

namespace normlab {
namespace {

/// Without one, Qt would abort.
void require_display() {
  for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
    if (!qEnvironmentVariableIsEmpty(variable)) return;
  }
  throw InputError(Text::tr("there is no display for the window; `normlab run` trains without one"));
}

}  // namespace

int window_command(const Arguments& arguments) {
  const int threads = arguments.threads();
  Opening opening = open_input(arguments.file, arguments.settings);
  const bool playing = opening.plays() && !arguments.has("paused");
  require_display();

  catch_interrupts();
  int argc = 1;  // Qt would take some arguments, such as -title, for its own
  std::array program{const_cast<char*>("normlab")};
  const QApplication application(argc, program.data());
  QApplication::setOrganizationName("normlab");
  MainWindow window(threads);
  window.document().adopt(std::move(opening.study), opening.path, playing);
  window.offer_recovery();
  window.show();

  QSocketNotifier interrupt(interrupt_descriptor(), QSocketNotifier::Read);
  QObject::connect(&interrupt, &QSocketNotifier::activated, [] { QApplication::exit(interrupted_exit_code); });
  const int code = QApplication::exec();
  if (code == interrupted_exit_code) window.document().keep_for_recovery();
  return code;
}

}  // namespace normlab
