#include "ui/panels/runs_model.h"

#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>

#include "core/study/explain.h"
#include "core/text.h"
#include "ui/theme.h"
#include "ui/widgets/basics.h"

namespace normlab {
namespace {

constexpr int name_start = 26;

QVariant describe_run(const Session& session, const Run& run, int role) {
  const Trial& trial = *run.trial;
  switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
      return session.name_of(run);
    case Qt::DecorationRole:
      return theme().series(session.colour_of(run));
    case Qt::CheckStateRole:
      return run.hidden ? Qt::Unchecked : Qt::Checked;
    case Qt::ToolTipRole:
      return plain_tip(session.name_of(run) + '\n' + explain(trial));
    case Qt::AccessibleTextRole:
      return fill("%1: %2", session.name_of(run), verdict_words(trial));
    case RunsModel::id_role:
      return run.id;
    case RunsModel::verdict_role:
      return session.catching_up(trial) ? Text::tr("rewinding…") : verdict_words(trial);
    case RunsModel::verdict_colour_role:
      return theme().colour_of(judge(trial));
    default:
      return {};
  }
}

}  // namespace

RunsModel::RunsModel(Session& session, QObject* parent) : QAbstractListModel(parent), session_(session) {}

void RunsModel::refresh() {
  std::vector<int> ids(std::from_range, session_.study().runs | std::views::transform(&Run::id));
  if (ids != ids_) {
    beginResetModel();
    ids_ = std::move(ids);
    endResetModel();
  } else if (!ids_.empty()) {
    Q_EMIT dataChanged(index(0), index(rowCount() - 1));
  }
}

int RunsModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(ids_.size());
}

QVariant RunsModel::data(const QModelIndex& index, int role) const {
  const Run* run = index.isValid() ? session_.study().find(ids_[index.row()]) : nullptr;
  return run ? describe_run(session_, *run, role) : QVariant();
}

bool RunsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
  if (!index.isValid() || (role != Qt::EditRole && role != Qt::CheckStateRole)) return false;
  if (role == Qt::EditRole) session_.rename(ids_[index.row()], value.toString());
  if (role == Qt::CheckStateRole && value != data(index, role)) session_.toggle_hidden(ids_[index.row()]);
  return true;
}

Qt::ItemFlags RunsModel::flags(const QModelIndex& index) const {
  return index.isValid() ? QAbstractListModel::flags(index) | Qt::ItemIsEditable | Qt::ItemIsUserCheckable
                         : Qt::NoItemFlags;
}

int RunDelegate::row_height() { return theme().px(28); }

QSize RunDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const {
  return {0, row_height()};
}

void RunDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
  const Theme& t = theme();
  const bool shown = index.data(Qt::CheckStateRole) == Qt::Checked;
  painter->save();
  painter->setRenderHint(QPainter::Antialiasing);
  if (option.state.testFlag(QStyle::State_Selected)) {
    const bool by_keyboard = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    painter->setPen(by_keyboard ? t.accent : t.accent_soft);
    painter->setBrush(t.accent_soft);
    painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), t.px(6), t.px(6));
  }
  const auto colour = index.data(Qt::DecorationRole).value<QColor>();
  painter->setPen(QPen(colour, 1.5));
  painter->setBrush(shown ? QBrush(colour) : QBrush());
  painter->drawRoundedRect(
      QRectF(option.rect.left() + t.px(8), QRectF(option.rect).center().y() - t.px(5), t.px(10), t.px(10)), 2.5, 2.5);

  QRect room = option.rect.adjusted(t.px(name_start), 0, -t.px(6), 0);
  const QString verdict = index.data(RunsModel::verdict_role).toString();
  painter->setFont(t.font(12, QFont::DemiBold));
  painter->setPen(shown ? index.data(RunsModel::verdict_colour_role).value<QColor>() : t.faint);
  painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter, verdict);
  room.adjust(0, 0, -painter->fontMetrics().horizontalAdvance(verdict) - t.px(8), 0);
  painter->setFont(t.font());
  painter->setPen(shown ? t.text : t.faint);
  // What sets a run apart is at the end of its name.
  painter->drawText(room, Qt::AlignVCenter,
                    painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideMiddle, room.width()));
  painter->restore();
}

/// Only at the start: the row changes with every step, and must not overwrite what is being typed.
void RunDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
  if (!editor->isVisible()) QStyledItemDelegate::setEditorData(editor, index);
}

void RunDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                       const QModelIndex& /*index*/) const {
  editor->setGeometry(option.rect.adjusted(theme().px(name_start - 6), 1, 0, -1));
}

bool RunDelegate::editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                              const QModelIndex& index) {
  if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick) return false;
  const auto* click = static_cast<QMouseEvent*>(event);
  if (click->button() != Qt::LeftButton || click->position().x() > option.rect.left() + theme().px(name_start - 3))
    return false;
  return model->setData(index, index.data(Qt::CheckStateRole) == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                        Qt::CheckStateRole);
}

}  // namespace normlab
