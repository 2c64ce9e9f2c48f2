#include "ui/widgets/banner.h"

#include <QPainter>

#include "core/text.h"
#include "ui/theme.h"
#include "ui/widgets/basics.h"

namespace normlab {

Banner::Banner()
    : label_(make_label({})), row_(make_row({label_, make_link("dismiss", tr("Dismiss"), [this] { hide(); })})) {
  label_->setWordWrap(true);
  label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  label_->setMinimumWidth(1);  // a long path must not widen the window
  row_->setStretch(0, 1);
  row_->setContentsMargins(12, 5, 8, 5);
  setLayout(row_);
  timer_.setSingleShot(true);
  connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
  hide();
}

void Banner::say(const QString& message, Tone tone) {
  tone_ = tone;
  label_->setText(message);
  setAccessibleName(message);
  tone == Tone::news || tone == Tone::refusal ? timer_.start(std::chrono::seconds(10)) : timer_.stop();
  show();
  update();
}

void Banner::add_button(QWidget* button) { row_->insertWidget(row_->count() - 1, button); }

void Banner::paintEvent(QPaintEvent* /*event*/) {
  const QColor ink = tone_ == Tone::problem || tone_ == Tone::refusal ? theme().bad : theme().accent;
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(mix(theme().card, ink, 0.45));
  painter.setBrush(mix(theme().card, ink, 0.08));
  painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
}

}  // namespace normlab
