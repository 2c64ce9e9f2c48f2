#include "ui/widgets/fitted_label.h"

#include <QHelpEvent>
#include <QPainter>
#include <QTextLayout>
#include <QToolTip>

#include "ui/theme.h"
#include "ui/widgets/basics.h"

namespace normlab {

FittedLabel::FittedLabel(Look look) : look_(look) { setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed); }

void FittedLabel::set_text(const QString& text, const QColor& colour) {
  if (text == text_ && colour == colour_) return;
  text_ = text;
  colour_ = colour;
  setAccessibleName(text);
  update();
}

QSize FittedLabel::sizeHint() const {
  return {0, look_.lines * QFontMetrics(theme().font(look_.pixels, look_.weight)).lineSpacing()};
}

bool FittedLabel::event(QEvent* event) {
  if (event->type() == QEvent::StyleChange) updateGeometry();
  if (event->type() != QEvent::ToolTip || !cut_) return QWidget::event(event);
  QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plain_tip(text_), this);
  return true;
}

void FittedLabel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setFont(theme().font(look_.pixels, look_.weight));
  const QColor usual = look_.muted ? theme().muted : theme().text;
  painter.setPen(colour_.isValid() ? colour_ : usual);
  const QFontMetrics metrics = painter.fontMetrics();

  QTextLayout layout(text_, painter.font());
  layout.beginLayout();
  cut_ = false;
  for (int row = 0; row < look_.lines; ++row) {
    QTextLine line = layout.createLine();
    if (!line.isValid()) break;
    line.setLineWidth(width());
    const QString whole = text_.mid(line.textStart(), row + 1 < look_.lines ? line.textLength() : -1).trimmed();
    const QString shown = metrics.elidedText(whole, Qt::ElideRight, width());
    cut_ |= shown != whole;
    painter.drawText(
        QRect(0, (height() - sizeHint().height()) / 2 + row * metrics.lineSpacing(), width(), metrics.lineSpacing()),
        look_.alignment | Qt::AlignVCenter, shown);
  }
  layout.endLayout();
}

}  // namespace normlab
