#pragma once

#include <QAbstractListModel>
#include <QStyledItemDelegate>

#include "ui/state/session.h"

namespace normlab {

/// A session's runs as rows. Editing a row renames its run, and unchecking it hides it.
class RunsModel : public QAbstractListModel {
  Q_OBJECT

 public:
  enum Role : std::uint16_t { id_role = Qt::UserRole, verdict_role, verdict_colour_role };

  RunsModel(Session& session, QObject* parent);

  /// Catches up with the session. Rows whose runs stay keep their place, and so their editor.
  void refresh();

  [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
  bool setData(const QModelIndex& index, const QVariant& value, int role) override;
  [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

 private:
  Session& session_;
  std::vector<int> ids_;
};

/// Draws a run's colour, name and verdict. A click on the colour hides or shows the run.
class RunDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  static int row_height();

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
  void setEditorData(QWidget* editor, const QModelIndex& index) const override;
  void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const override;

 protected:
  bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;
};

}  // namespace normlab
