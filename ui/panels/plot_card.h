#pragma once

#include <QFrame>

#include "ui/export/study_source.h"
#include "ui/state/session.h"

class QPushButton;
class QSlider;
class QToolButton;

namespace normlab {

class FigurePlot;
class FittedLabel;

/// One plot, under a title that chooses its figure.
class PlotCard : public QFrame {
  Q_OBJECT

 public:
  PlotCard(Session& session, const QString& figure);

  [[nodiscard]] const FigureKind& kind() const { return *kind_; }
  void choose(const FigureKind& kind);
  /// With this card's scale and zoom.
  [[nodiscard]] FigureView view() const;
  void set_enlarged(bool enlarged);
  void refresh();

 Q_SIGNALS:
  void enlarge_toggled();
  void export_wanted();

 private:
  void make_title();
  void make_smoothing();
  void show_menu(const QPoint& place);
  [[nodiscard]] Page page() const;

  Session& session_;
  const FigureKind* kind_ = nullptr;
  QToolButton* title_;
  FittedLabel* note_;
  QSlider* smoothing_;
  QWidget* smoothing_row_;
  QPushButton* log_;
  QPushButton* unzoom_;
  QPushButton* back_;
  FigurePlot* plot_;
};

}  // namespace normlab
