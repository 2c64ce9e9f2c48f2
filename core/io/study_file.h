#pragma once

#include "core/io/safetensors.h"
#include "core/study/study.h"

// The .normlab file: a safetensors file with the study's JSON in its metadata. docs/files.md describes it.
namespace normlab {

constexpr int study_format = 1;

/// A study at one moment, ready to be written from any thread while its trials go on growing.
class StudyImage {
 public:
  /// Quick: it copies only the per-step columns. The per-layer ones never move, since a trial in training has reserved
  /// its room.
  explicit StudyImage(Study study);
  StudyImage(const StudyImage&) = delete;
  StudyImage& operator=(const StudyImage&) = delete;

  void write(QIODevice& out) const;
  /// Throws WriteError, and then leaves what was there.
  void save(const QString& path) const;

 private:
  template <typename T>
  void add(const std::string& tensor, std::span<const T> values);
  template <typename T>
  void add_copy(const std::string& tensor, std::vector<T> values);

  Study study_;
  std::vector<std::shared_ptr<const void>> kept_;
  std::map<std::string, safetensors::Tensor> tensors_;
  std::vector<SharedCorpus> texts_;
  /// What the JSON says of a run that may have changed by the time it is written.
  struct Progress {
    int text = 0;
    int steps = 0;
    std::size_t rows = 0;
    bool ended = false;
    bool pruned = false;
    Isa isa = Isa::baseline;
    std::optional<int> checkpoint;
    std::vector<Sample> samples;
  };
  std::vector<Progress> progress_;
};

inline constexpr const char* study_file_name = "study.normlab";

/// Whether a path is meant as a study: a folder, or a name that ends in .normlab.
bool is_study(const QString& path);

/// Whether a file was written as a study, in any format. It reads only the header.
bool has_study_header(const QString& path);

/// A STUDY argument is a .normlab file, or the folder that holds study.normlab.
QString study_path(const QString& file_or_folder);

/// Throws an InputError that says whether the file is missing, damaged, or from a newer normlab.
Study open_study(const QString& path);

/// A study whose parts all fit together, and whether its checksum holds too. Throws InputError.
struct DecodedStudy {
  Study study;
  bool intact = false;
};
DecodedStudy decode_study(QIODevice& in);

}  // namespace normlab
