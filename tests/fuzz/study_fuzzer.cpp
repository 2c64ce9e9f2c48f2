// A libFuzzer target for the study reader, and for all that is done with a study once it is open.
// tests/fuzz/run builds it with clang and runs it. The ordinary build only compiles it.

#include <QBuffer>
#include <cstdlib>
#include <cstring>

#include "core/error.h"
#include "core/figures/catalogue.h"
#include "core/io/exports.h"
#include "core/io/settings_file.h"
#include "core/io/study_file.h"
#include "core/study/explain.h"
#include "core/study/memory.h"
#include "core/study/names.h"

namespace {

using namespace normlab;

void use(const Study& study) {
  const int step = last_step(study) / 2;
  for (const FigureKind& kind : figure_kinds()) make_figure(kind, study, {});
  make_page(overview, study, {.step = step, .rewound = true, .seed_bands = true, .log_steps = true});
  describe_comparison(study);
  remark_on(study);
  as_command(study);
  estimate_memory(study, 2, 2);
  for (const Run& run : study.runs) fork(*run.trial, {.step = run.trial->last_fork_step()});

  QBuffer out;
  out.open(QIODevice::WriteOnly);
  for (const auto write : {write_summary, write_steps_csv, write_layers_csv}) write(study, out);
}

void save_and_reopen(const Study& study) {
  QBuffer file;
  file.open(QIODevice::ReadWrite);
  StudyImage(study).write(file);
  file.seek(0);
  if (!decode_study(file).intact) std::abort();
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

/// Mostly keeps the header's length right, since nothing gets past a wrong one.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
  std::uint64_t length = 0;
  if (size > sizeof length) std::memcpy(&length, data, sizeof length);
  if (length == 0 || length >= size - sizeof length || seed % 16 == 0) return LLVMFuzzerMutate(data, size, most);

  std::uint8_t* header = data + sizeof length;
  const std::size_t rest = size - sizeof length - length;
  if (seed % 4 == 0) {
    LLVMFuzzerMutate(header + length, rest, rest);
    return size;
  }
  const std::vector tensors(header + length, data + size);
  length = LLVMFuzzerMutate(header, length, most - sizeof length - rest);
  std::memcpy(data, &length, sizeof length);
  std::ranges::copy(tensors, header + length);
  return sizeof length + length + rest;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
  QBuffer in(&bytes);
  in.open(QIODevice::ReadOnly);
  Study study;
  try {
    study = decode_study(in).study;  // whatever its checksum, which anyone can forge
  } catch (const InputError&) {
    return 0;
  }
  use(study);
  save_and_reopen(study);
  return 0;
}
// NOLINTEND(readability-identifier-naming)
