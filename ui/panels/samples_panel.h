#pragma once

#include <QFrame>
#include <array>

#include "ui/state/session.h"

namespace normlab {

class FittedLabel;

/// What a few runs write at the timeline's step: the first visible ones, and always the selected one.
class SamplesPanel : public QFrame {
  Q_OBJECT

 public:
  explicit SamplesPanel(Session& session);

  void refresh();

 private:
  struct Column {
    FittedLabel* title = nullptr;
    FittedLabel* text = nullptr;
  };

  Session& session_;
  std::array<Column, 4> columns_;
};

}  // namespace normlab
