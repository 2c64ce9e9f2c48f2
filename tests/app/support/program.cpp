#include "tests/app/support/program.h"

#include <QCryptographicHash>
#include <QDirIterator>

#include "core/files.h"

namespace normlab::test {

void Sandbox::start(QProcess& process, const QString& arguments, const QStringList& wrapper) const {
  auto environment = QProcessEnvironment::systemEnvironment();
  for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"})
    environment.remove(name);
  environment.insert("LC_ALL", "C");
  process.setProcessEnvironment(environment);
  process.setWorkingDirectory(folder_.path());
  const QStringList words = wrapper + QStringList{environment.value("NORMLAB_PROGRAM", NORMLAB_PROGRAM)} +
                            arguments.split(' ', Qt::SkipEmptyParts);
  process.start(words.front(), words.mid(1));
  process.closeWriteChannel();
}

Result Sandbox::finish(QProcess& process) {
  const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
  return {.code = exited ? process.exitCode() : -1,
          .out = process.readAllStandardOutput(),
          .error = process.readAllStandardError()};
}

Result Sandbox::run(const QString& arguments, const QStringList& wrapper) const {
  QProcess process;
  start(process, arguments, wrapper);
  return finish(process);
}

QByteArray Sandbox::read(const QString& name) const {
  return QFileInfo(path(name)).isFile() ? read_file(path(name), 1 << 30) : QByteArray();
}

void Sandbox::write(const QString& name, const QByteArray& bytes) const {
  make_folder(QFileInfo(path(name)).path());
  write_file(path(name), bytes);
}

QMap<QString, QByteArray> Sandbox::contents(const QString& name) const {
  const QDir top(path(name));
  QMap<QString, QByteArray> digests;
  QDirIterator entries(top.path(), QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden,
                       QDirIterator::Subdirectories);
  while (entries.hasNext()) {
    const QString entry = entries.next();
    digests[top.relativeFilePath(entry)] = QCryptographicHash::hash(read(entry), QCryptographicHash::Sha1).toHex();
  }
  return digests;
}

}  // namespace normlab::test
