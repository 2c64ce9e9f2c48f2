#include <QApplication>
#include <QSocketNotifier>

#include "app/commands.h"
#include "app/signals.h"
#include "core/error.h"
#include "core/io/settings_file.h"
#include "core/io/study_file.h"
#include "core/text.h"
#include "ui/main_window.h"

namespace normlab {
namespace {

/// Flags alter the opening race, unless they set what it compares.
Study opening_study(const Arguments& arguments) {
  const QString& file = arguments.file;
  Lists flags = arguments.settings;
  if (is_study(file)) {
    if (flags.empty()) return open_study(study_path(file));
    throw InputError(
        fill(Text::tr("--%1 cannot alter a saved study; change it in the window"), flags.begin()->first->name));
  }
  if (is_settings_file(file)) return make_study(expand(read_settings_file(file), flags), best_isa());
  if (!file.isEmpty() && !flags.try_emplace(&key_named("data"), std::vector<Value>{file}).second) {
    throw InputError(fill(Text::tr("%1 and --data both name a text"), file));
  }
  const bool races = !flags.contains(&key_named("placement")) && !flags.contains(&key_named("warmup"));
  return make_study(expand(races ? opening_race() : std::vector<Grid>(1), flags), best_isa());
}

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
  Study study = opening_study(arguments);
  const bool saved = is_study(arguments.file);
  const bool playing = !arguments.has("paused") && (!saved || study.ended());
  require_display();

  catch_interrupts();
  int argc = 1;  // Qt would take some arguments, such as -title, for its own
  std::array program{const_cast<char*>("normlab")};
  const QApplication application(argc, program.data());
  QApplication::setOrganizationName("normlab");
  MainWindow window(threads);
  window.document().adopt(std::move(study), saved ? study_path(arguments.file) : QString(), playing);
  window.offer_recovery();
  window.show();

  QSocketNotifier interrupt(interrupt_descriptor(), QSocketNotifier::Read);
  QObject::connect(&interrupt, &QSocketNotifier::activated, [] { QApplication::exit(interrupted_exit_code); });
  const int code = QApplication::exec();
  if (code == interrupted_exit_code) window.document().keep_for_recovery();
  return code;
}

}  // namespace normlab
