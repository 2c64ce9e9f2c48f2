#pragma once

#include <QString>

namespace normlab {

/// Keeps other normlab commands from writing into a folder for as long as it lives. The system lets go of the lock when
/// the process ends, however it ends, so nothing is left to clear away.
class FolderLock {
 public:
  /// Throws InputError if another command has the folder.
  explicit FolderLock(const QString& folder);
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

 private:
  int descriptor_;
};

/// Throws InputError unless a new study may be written into the folder. With `force` it may replace an earlier study
/// and its exports, and never a file of the same name that is somebody else's.
void check_output_folder(const QString& folder, bool force);

}  // namespace normlab
