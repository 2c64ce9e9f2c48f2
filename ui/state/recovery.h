#pragma once

#include <QLockFile>
#include <memory>
#include <vector>

namespace normlab {

/// A file that holds a window's unsaved study. Its lock dies with its process, so a file that can be locked was left by
/// a crash. Letting go of this object leaves the file.
class RecoveryFile {
 public:
  /// A new name in the user's data folder. Throws WriteError.
  static RecoveryFile create();
  /// The files that no living window holds, newest first.
  static std::vector<RecoveryFile> abandoned();

  [[nodiscard]] const QString& path() const { return path_; }
  /// Also removes what a save that was cut short left beside it.
  void discard() const;

 private:
  explicit RecoveryFile(QString path);

  QString path_;
  std::unique_ptr<QLockFile> lock_;
};

}  // namespace normlab
