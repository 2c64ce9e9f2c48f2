#include "core/io/files.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <filesystem>

#include "core/error.h"
#include "core/text.h"

namespace normlab {

QByteArray read_file(const QString& path, qint64 limit) {
  const auto unreadable = [&](const QString& why) { return InputError(fill(Text::tr("cannot read %1: %2"), path, why)); };
  const auto too_large = [&] { return unreadable(fill(Text::tr("it is larger than the limit of %1 MB"), limit >> 20)); };
  if (QFileInfo(path).isDir()) throw unreadable(Text::tr("it is a folder, not a file"));
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) throw unreadable(file.errorString());
  if (file.size() > limit) throw too_large();

  QByteArray bytes = file.read(file.size());
  // A pipe has no size, so the limit is also checked while reading.
  for (QByteArray more; !(more = file.read(1 << 20)).isEmpty();) {
    bytes += more;
    if (bytes.size() > limit) throw too_large();
  }
  if (file.error() != QFile::NoError) throw unreadable(file.errorString());
  return bytes;
}

void write_file(const QString& path, const std::function<void(QIODevice&)>& write) {
  QSaveFile file(path);
  if (file.open(QIODevice::WriteOnly)) {
    write(file);
    // commit() alone can report success after a short write.
    if (file.error() == QFile::NoError && file.flush() && file.commit()) return;
  }
  throw WriteError(fill(Text::tr("cannot write %1: %2"), path, file.errorString()));
}

void write_file(const QString& path, const QByteArray& bytes) {
  write_file(path, [&](QIODevice& out) { out.write(bytes); });
}

void make_folder(const QString& path) {
  std::error_code error;
  std::filesystem::create_directories(QFileInfo(path).filesystemFilePath(), error);
  if (error) throw WriteError(fill(Text::tr("cannot create the folder %1: %2"), path, error.message().c_str()));
}

}  // namespace normlab
