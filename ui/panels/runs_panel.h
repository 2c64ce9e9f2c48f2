#pragma once

#include <QFrame>

#include "ui/panels/runs_model.h"

class QListView;
class QPushButton;

namespace normlab {

/// The list of runs with their verdicts, and what can be done to them.
class RunsPanel : public QFrame {
  Q_OBJECT

 public:
  explicit RunsPanel(Session& session);

  void refresh();
  void rename_selected();

 Q_SIGNALS:
  void fork_wanted();

 private:
  void show_menu(const QPoint& place);
  void toggle_selected();

  Session& session_;
  RunsModel* model_;
  QListView* list_;
  QPushButton* hide_;
  QPushButton* remove_;
  QPushButton* duplicate_;
  QPushButton* fork_;
};

}  // namespace normlab
