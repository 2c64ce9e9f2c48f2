#pragma once

#include <QFrame>

#include "ui/state/session.h"

class QLabel;
class QPushButton;
class QSlider;

namespace normlab {

class FittedLabel;

/// The strip at the top: play, step, restart, the speed limit and the timeline.
class TransportBar : public QFrame {
  Q_OBJECT

 public:
  explicit TransportBar(Session& session);

  /// At the right end.
  void add_button(QWidget* button);
  [[nodiscard]] QWidget* speed_controls() const { return speed_controls_; }
  void refresh();

 private:
  /// Plays or pauses; when every run has ended, trains on.
  void press_play();
  void make_speed_controls();
  void make_timeline();
  [[nodiscard]] int position_of(int step) const;
  [[nodiscard]] int step_at(int position) const;

  Session& session_;
  QPushButton* play_;
  QPushButton* step_;
  QPushButton* restart_;
  QWidget* speed_controls_ = nullptr;
  QSlider* speed_;
  FittedLabel* speed_label_;
  FittedLabel* step_label_;
  QSlider* timeline_;
  QPushButton* log_;
  QPushButton* live_;
};

}  // namespace normlab
