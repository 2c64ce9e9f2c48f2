#include "ui/state/recovery.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include "core/files.h"

namespace normlab {
namespace {

QDir folder() { return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/normlab/recovery"; }

}  // namespace

RecoveryFile::RecoveryFile(QString path)
    : path_(std::move(path)),
      lock_(std::make_unique<QLockFile>(folder().filePath(QFileInfo(path_).baseName() + ".lock"))) {
  lock_->setStaleLockTime(0);  // a lock is stale when its process has gone, and never for its age
  lock_->tryLock();
}

RecoveryFile RecoveryFile::create() {
  make_folder(folder().path());
  // A study holds its text, which may be private.
  QFile::setPermissions(folder().path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
  return RecoveryFile(folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".normlab"));
}

std::vector<RecoveryFile> RecoveryFile::abandoned() {
  std::vector<RecoveryFile> files;
  for (const QFileInfo& info : folder().entryInfoList({"*.normlab"}, QDir::Files, QDir::Time)) {
    if (RecoveryFile file(info.filePath()); file.lock_->isLocked()) files.push_back(std::move(file));
  }
  return files;
}

void RecoveryFile::discard() const {
  for (const QString& name : folder().entryList({QFileInfo(path_).fileName() + '*'}, QDir::Files))
    folder().remove(name);
}

}  // namespace normlab
