#pragma once

#include <QFrame>

#include "ui/state/session.h"

class QPushButton;
class QSpinBox;

namespace normlab {

class FittedLabel;
class KeyEditor;
class KeySlider;

/// Branches the selected run at the timeline's step. Nothing happens until one of its buttons is pressed, and it stays
/// open, so that one step after another can be tried.
class ForkPanel : public QFrame {
  Q_OBJECT

 public:
  explicit ForkPanel(Session& session);

  /// Forgets what was chosen before.
  void reset();
  void refresh();

 Q_SIGNALS:
  void close_wanted();

 private:
  [[nodiscard]] Settings settings_at_fork() const;
  [[nodiscard]] Values changes() const;
  void choose(const Key& key, const Value& value);
  void fork(bool as_new_run);

  Session& session_;
  Values chosen_;
  FittedLabel* title_;
  FittedLabel* subject_;
  QSpinBox* step_;
  std::array<KeyEditor*, 2> editors_;
  std::array<KeySlider*, 2> sliders_;
  FittedLabel* summary_;
  QPushButton* in_place_;
};

}  // namespace normlab
