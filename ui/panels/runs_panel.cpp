#include "ui/panels/runs_panel.h"

#include <QListView>
#include <QMenu>

#include "core/text.h"
#include "ui/glossary.h"
#include "ui/widgets/basics.h"

namespace normlab {
namespace {

/// Asks for three rows, and takes what room there is.
class RunsList : public QListView {
 public:
  [[nodiscard]] QSize sizeHint() const override { return {0, 3 * RunDelegate::row_height()}; }
  [[nodiscard]] QSize minimumSizeHint() const override { return {0, 2 * RunDelegate::row_height()}; }
};

}  // namespace

RunsPanel::RunsPanel(Session& session)
    : session_(session),
      model_(new RunsModel(session, this)),
      list_(new RunsList),
      hide_(make_link("hide", {}, [this] { toggle_selected(); })),
      remove_(make_link("remove", tr("Remove"), [this] { session_.remove(); })),
      duplicate_(make_link("duplicate", tr("Duplicate"), [this] { session_.duplicate(); })),
      fork_(make_link("fork", {}, [this] { Q_EMIT fork_wanted(); })) {
  setObjectName("runs-panel");
  list_->setObjectName("runs");
  list_->setAccessibleName(tr("Runs"));
  list_->setModel(model_);
  list_->setItemDelegate(new RunDelegate(list_));
  list_->setUniformItemSizes(true);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list_->setEditTriggers(QListView::DoubleClicked | QListView::EditKeyPressed);
  list_->setContextMenuPolicy(Qt::CustomContextMenu);
  connect(list_, &QWidget::customContextMenuRequested, this, &RunsPanel::show_menu);
  connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& chosen) {
    if (!chosen.isEmpty()) session_.select(chosen.indexes().front().data(RunsModel::id_role).toInt());
  });
  QLabel* heading = make_label(tr("Runs"), "heading");
  heading->setIndent(5);
  explain_with(*heading, help_for(Term::verdict));
  explain_with(*fork_, help_for(Term::fork));

  QVBoxLayout* layout = make_card(*this);
  layout->setContentsMargins(7, 6, 7, 6);
  layout->setSpacing(2);
  layout->addLayout(make_row({heading, nullptr, hide_, remove_}, 2));
  layout->addWidget(list_, 1);
  layout->addLayout(
      make_row({make_link("add", tr("+ Add"), [this] { session_.add(); }), duplicate_, nullptr, fork_}, 2));
  connect(&session, &Session::changed, this, &RunsPanel::refresh);
}

void RunsPanel::refresh() {
  const int rows = model_->rowCount();
  model_->refresh();
  const Run* run = session_.selected();
  for (QPushButton* button : {hide_, remove_, duplicate_, fork_}) button->setEnabled(run != nullptr);
  hide_->setText(run && run->hidden ? tr("Show") : tr("Hide"));
  fork_->setText(fill(tr("Fork at step %1"), session_.fork_step()));
  if (!run) return;
  const QModelIndex row = model_->index(static_cast<int>(run - session_.study().runs.data()));
  if (!list_->selectionModel()->isSelected(row)) list_->setCurrentIndex(row);
  if (model_->rowCount() == rows + 1) list_->scrollToBottom();  // to a new fork, which is not selected
}

void RunsPanel::rename_selected() {
  if (list_->currentIndex().isValid()) list_->edit(list_->currentIndex());
}

void RunsPanel::toggle_selected() {
  if (const Run* run = session_.selected()) session_.toggle_hidden(run->id);
}

void RunsPanel::show_menu(const QPoint& place) {
  if (!session_.selected()) return;
  QMenu menu(this);
  menu.addAction(tr("Rename"), this, &RunsPanel::rename_selected);
  for (QPushButton* button : {hide_, duplicate_, fork_, remove_})
    menu.addAction(button->text(), button, &QPushButton::click);
  menu.exec(list_->viewport()->mapToGlobal(place));
}

}  // namespace normlab
