#include "core/io/autosaver.h"

#include "core/io/study_file.h"

namespace normlab {
namespace {

constexpr int thrift = 33;

}  // namespace

Autosaver::Autosaver(QString path, Clock::duration interval)
    : path_(std::move(path)), interval_(interval), due_(Clock::now() + interval) {}

void Autosaver::tick(Lab& lab, bool changed) {
  unsaved_ |= changed;
  if (saving()) return;
  if (saving_.valid()) {
    due_ = Clock::now() + interval_;
    const bool more = std::exchange(unsaved_, true);  // stays so if the save failed
    due_ = std::max(due_, Clock::now() + thrift * saving_.get());
    unsaved_ = more;
  }
  if (!unsaved_ || Clock::now() < due_) return;
  // The save does not depend on these checkpoints arriving: resuming recomputes from whichever it has.
  if (!asked_) {
    lab.request_checkpoints();
    asked_ = Clock::now();
  }
  if (Clock::now() < *asked_ + interval_ / 40) return;

  asked_.reset();
  unsaved_ = false;
  saving_ = std::async(std::launch::async, [image = std::make_unique<StudyImage>(lab.study()), path = path_] {
    const auto start = Clock::now();
    image->save(path);
    return Clock::now() - start;
  });
}

void Autosaver::cancel() {
  saving_ = {};  // waits
  unsaved_ = false;
}

void Autosaver::save_now(const Study& study) {
  cancel();
  const auto start = Clock::now();
  StudyImage(study).save(path_);
  due_ = Clock::now() + std::max(interval_, thrift * (Clock::now() - start));
}

}  // namespace normlab
