#pragma once

#include <QDir>
#include <QMap>
#include <QProcess>
#include <QTemporaryDir>

namespace normlab::test {

struct Result {
  int code = 0;  ///< −1 if a signal ended it
  QString out;
  QString error;
};

/// An empty folder in which the real program is run, without a display.
/// NORMLAB_PROGRAM in the environment names another program than the one of this build.
class Sandbox {
 public:
  /// `arguments` are split at spaces. `wrapper` is a command that runs the program, such as `env` or `qemu-x86_64`.
  void start(QProcess& process, const QString& arguments, const QStringList& wrapper = {}) const;
  static Result finish(QProcess& process);
  Result run(const QString& arguments, const QStringList& wrapper = {}) const;

  [[nodiscard]] QString path(const QString& name) const { return QDir(folder_.path()).filePath(name); }
  /// Empty if there is no such file.
  [[nodiscard]] QByteArray read(const QString& name) const;
  /// With its folder.
  void write(const QString& name, const QByteArray& bytes) const;
  /// With ' for ", since moc misreads raw strings that hold quotes.
  void write_json(const QString& name, QByteArray text) const { write(name, text.replace('\'', '"')); }
  /// Every file and folder below one, with a digest of its bytes.
  [[nodiscard]] QMap<QString, QByteArray> contents(const QString& name = ".") const;

 private:
  QTemporaryDir folder_;
};

}  // namespace normlab::test

/// Checks the exit code, and shows the program's message if it is another.
#define CHECK_EXIT(result, expected)                                                                        \
  do {                                                                                                      \
    const normlab::test::Result& checked = (result);                                                        \
    QVERIFY2(checked.code == (expected), qPrintable(QString::number(checked.code) + ": " + checked.error)); \
  } while (false)
