#include "app/output_folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <QDir>

#include "core/error.h"
#include "core/io/exports.h"
#include "core/io/study_file.h"
#include "core/text.h"

namespace normlab {

FolderLock::FolderLock(const QString& folder) : descriptor_(open(QFile::encodeName(folder), O_RDONLY | O_CLOEXEC)) {
  // Any other failure means a file system without locks, which is no reason to stop.
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
  close(descriptor_);
  throw InputError(fill(Text::tr("another normlab is writing into %1"), folder));
}

FolderLock::~FolderLock() { close(descriptor_); }

void check_output_folder(const QString& folder, bool force) {
  const QFileInfo info(folder);
  if (!info.exists()) return;
  if (!info.isDir()) throw InputError(fill(Text::tr("--out %1 must be a folder, but is a file"), folder));
  const QString study = study_path(folder);
  if (!force && has_study_header(study)) {
    throw InputError(
        fill(Text::tr("--out %1 is not empty; `normlab resume %2` finishes the study in it, and --force replaces it"),
             folder, quoted_for_shell(folder)));
  }
  if (!force && !QDir(folder).isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden | QDir::System)) {
    throw InputError(
        fill(Text::tr("--out %1 is not empty; --force replaces the files that normlab wrote there"), folder));
  }
  // A study is written before its exports, so files of their names without one are not normlab's.
  if (has_study_header(study)) return;
  if (const QString other = QFileInfo::exists(study) ? study : existing_export(folder); !other.isEmpty()) {
    throw InputError(
        fill(Text::tr("%1 is not part of a normlab study, so --force will not replace it; move it away"), other));
  }
}

}  // namespace normlab
