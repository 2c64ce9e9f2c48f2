#include <QDir>

#include "app/commands.h"
#include "app/output_folder.h"
#include "app/signals.h"
#include "app/training.h"
#include "core/error.h"
#include "core/files.h"
#include "core/io/exports.h"
#include "core/io/settings_file.h"
#include "core/io/study_file.h"
#include "core/text.h"

namespace normlab {
namespace {

Isa chosen_isa(const Arguments& arguments) {
  const QString name = arguments.choice("isa", {"auto", "avx512", "avx2", "baseline"});
  const Isa isa = name == "auto" ? best_isa() : isa_named(name);
  if (!is_supported(isa)) {
    throw InputError(fill(Text::tr("isa %1 is not on this processor, whose best is %2"), name, name_of(best_isa())));
  }
  return isa;
}

}  // namespace

int run_command(const Arguments& arguments) {
  const QString folder = arguments.text("out");
  const QString path = QDir(folder).filePath(study_file_name);
  const int threads = arguments.threads();
  const Isa isa = chosen_isa(arguments);
  if (is_study(arguments.file)) {
    throw InputError(fill(Text::tr("%1 is not a settings file; `normlab resume` finishes a study"), arguments.file));
  }
  if (arguments.file.endsWith(".txt", Qt::CaseInsensitive)) {
    throw InputError(fill(Text::tr("a settings file is JSON; to train on a text, write --data %1"),
                          quoted_for_shell(arguments.file)));
  }
  const auto recipes =
      expand(arguments.file.isEmpty() ? std::vector<Grid>(1) : read_settings_file(arguments.file), arguments.settings);
  check_output_folder(folder, arguments.has("force"));
  Study study = make_study(recipes, isa);
  study.replay = arguments.has("replay");

  catch_interrupts();
  Lab lab({.threads = threads});
  lab.check(study);
  make_folder(folder);
  const FolderLock lock(folder);
  StudyImage(study).save(path);
  remove_exports(folder);
  lab.set_study(std::move(study));
  return train_to_the_end(lab, path, folder);
}

}  // namespace normlab
