#include "app/training.h"

#include "app/signals.h"
#include "app/terminal.h"
#include "core/error.h"
#include "core/io/autosaver.h"
#include "core/io/exports.h"
#include "core/text.h"

namespace normlab {

int train_to_the_end(Lab& lab, const QString& path, const QString& folder) {
  const Study& study = lab.study();
  if (study.replay) {
    lab.on_ended = [&](const Trial& trial, const State* last) {
      for (const Run& run : study.runs) {
        if (run.trial.get() == &trial) write_replay(run, *last, folder);
      }
    };
  }

  if (!study.ended()) {
    Autosaver saver(path);
    for (ProgressBar bar(study); lab.busy() && !interrupted(); bar.update()) {
      lab.wait(std::chrono::milliseconds(50));
      saver.tick(lab, lab.poll());
    }
    lab.halt();
    saver.save_now(study);
  }
  for (const Run& run : study.runs) {
    if (!run.trial->failure.isEmpty()) {
      throw Error(
          fill(Text::tr("run %1 stopped because %2; the study is saved in %3"), run.id, run.trial->failure, path));
    }
  }
  if (!study.ended()) {
    say(fill(Text::tr("interrupted and saved; go on with: normlab resume %1"), quoted_for_shell(path)));
    return interrupted_exit_code;
  }
  write_exports(study, folder);
  print_verdicts(study);
  return 0;
}

}  // namespace normlab
