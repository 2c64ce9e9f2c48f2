#pragma once

#include <QFrame>

#include "core/settings/sockets.h"
#include "ui/state/session.h"

class QCheckBox;
class QPushButton;

namespace normlab {

class Diagram;
class FittedLabel;
class KeyEditor;
class KeySlider;

/// The selected run's diagram, and the four settings that matter most. A change restarts the run.
class SettingsPanel : public QFrame {
  Q_OBJECT

 public:
  explicit SettingsPanel(Session& session);

  /// The parts that a presenter can leave out, by their titles.
  [[nodiscard]] std::vector<std::pair<QString, QWidget*>> parts() const;
  [[nodiscard]] QPushButton* more_button() const { return more_; }
  void refresh_gradient();

 private:
  void refresh();
  void toggle(Socket socket);

  Session& session_;
  FittedLabel* title_;
  Diagram* diagram_;
  KeyEditor* placement_;
  QWidget* placement_row_;
  std::array<KeySlider*, 3> sliders_;
  QWidget* changes_row_;
  FittedLabel* changes_;
  QWidget* footer_;
  QPushButton* more_;
  QCheckBox* all_;
};

}  // namespace normlab
