#pragma once

#include <QWidget>

#include "ui/state/session.h"

class QPushButton;

namespace normlab {

class FittedLabel;

/// Two lines above the plots: what is being compared, and why the selected run has its verdict.
class Headline : public QWidget {
  Q_OBJECT

 public:
  explicit Headline(Session& session);

  void refresh();

 Q_SIGNALS:
  /// The timeline has moved to where the selected run's tokens became identical.
  void jumped_to_collapse();

 private:
  void jump();

  Session& session_;
  FittedLabel* comparison_;
  FittedLabel* evidence_;
  QPushButton* jump_;
};

}  // namespace normlab
