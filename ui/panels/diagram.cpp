#include "ui/panels/diagram.h"

#include <QPainter>
#include <QPainterPath>

#include "core/text.h"
#include "ui/glossary.h"
#include "ui/theme.h"
#include "ui/widgets/basics.h"

// Everything is drawn on a sheet of a fixed size, which is then scaled to the widget's width.
namespace normlab {
namespace {

constexpr QSizeF sheet(274, 142);
constexpr double branch_y = 19;
constexpr double highway_y = 68;
constexpr QPointF adder(156, highway_y);
constexpr QRectF branch_box(64, branch_y - 15, 36, 30);
constexpr double fading_decades = 5;

struct SocketPlace {
  const char* name;
  const char* title;
  QPointF centre;
};

constexpr std::array<SocketPlace, 4> places{{
    {.name = "in", .title = QT_TRANSLATE_NOOP("normlab", "in"), .centre = {37, branch_y}},
    {.name = "branch", .title = QT_TRANSLATE_NOOP("normlab", "branch"), .centre = {127, branch_y}},
    {.name = "out", .title = QT_TRANSLATE_NOOP("normlab", "out"), .centre = {193, highway_y}},
    {.name = "final", .title = QT_TRANSLATE_NOOP("normlab", "final"), .centre = {245, highway_y}},
}};

QFont sheet_font(double pixels, QFont::Weight weight = QFont::Normal) {
  QFont font = theme().font(pixels / theme().scale, weight);
  font.setHintingPreference(QFont::PreferNoHinting);
  return font;
}

class SocketButton : public QAbstractButton {
 public:
  static constexpr QSizeF extent{44, 25};

  explicit SocketButton(QWidget* parent) : QAbstractButton(parent) {
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    take_keys_when_tabbed_to(*this);
  }

 protected:
  void nextCheckState() override {}  // the settings decide

  void paintEvent(QPaintEvent* /*event*/) override {
    const Theme& t = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(width() / extent.width(), height() / extent.height());
    const QRectF pill = QRectF({}, extent).adjusted(1, 1, -1, -1);
    const bool lit = underMouse() || hasFocus();
    if (isChecked()) {
      painter.setPen(QPen(hasFocus() ? t.text : t.accent, 1.5));
      painter.setBrush(lit ? mix(t.accent, t.text, 0.2) : t.accent);
    } else {
      painter.setPen(QPen(lit ? t.accent : t.muted, 1, Qt::DashLine));
      painter.setBrush(lit ? t.accent_soft : t.card);
    }
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    painter.setFont(sheet_font(isChecked() ? 11 : 14, isChecked() ? QFont::DemiBold : QFont::Normal));
    painter.setPen(isChecked() ? t.on_accent : t.accent);
    if (isChecked() || lit) painter.drawText(pill, Qt::AlignCenter, isChecked() ? Text::tr("Norm") : "+");
  }
};

/// Centred in `room`, in smaller type where it would not fit.
void draw_fitted(QPainter& painter, const QRectF& room, const QString& text, double pixels) {
  while (pixels > 7 && QFontMetricsF(sheet_font(pixels)).horizontalAdvance(text) > room.width()) --pixels;
  painter.setFont(sheet_font(pixels));
  painter.drawText(room, Qt::AlignCenter, text);
}

}  // namespace

Diagram::Diagram() {
  setObjectName("diagram");
  setAccessibleName(tr("Block diagram"));
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  explain_with(*this, help_for(Term::residual_stream));
  for (std::size_t i = 0; i < sockets_.size(); ++i) {
    const auto socket = static_cast<Socket>(i);
    sockets_[i] = new SocketButton(this);
    sockets_[i]->setObjectName(QString("socket-") + places[i].name);
    sockets_[i]->setAccessibleName(fill(tr("Norm at %1"), Text::tr(places[i].title)));
    explain_with(*sockets_[i], help_for(socket == Socket::final ? Term::final_norm : Term::norm));
    connect(sockets_[i], &QAbstractButton::clicked, this, [this, socket] { Q_EMIT socket_clicked(socket); });
  }
}

void Diagram::show_settings(const Settings& settings, const QColor& colour) {
  for (std::size_t i = 0; i < sockets_.size(); ++i)
    sockets_[i]->setChecked(holds_norm(settings, static_cast<Socket>(i)));
  equation_ = equation(settings);
  note_ = equation_note(settings);
  colour_ = colour;
  setAccessibleDescription(equation_);
  setFixedHeight(sizeHint().height());
  update();
}

void Diagram::show_gradient(std::span<const float> sizes) {
  if (std::ranges::equal(sizes, gradient_)) return;
  gradient_.assign_range(sizes);
  update();
}

QSize Diagram::sizeHint() const { return (sheet * theme().scale).toSize(); }

double Diagram::zoom() const { return std::min(width() / sheet.width(), height() / sheet.height()); }

void Diagram::resizeEvent(QResizeEvent* /*event*/) {
  for (std::size_t i = 0; i < sockets_.size(); ++i) {
    QRectF place({}, SocketButton::extent * zoom());
    place.moveCenter(places[i].centre * zoom());
    sockets_[i]->setGeometry(place.toRect());
  }
}

QBrush Diagram::highway() const {
  if (gradient_.empty()) return colour_;
  constexpr int stops = 24;
  const double decades =
      std::max(fading_decades, std::log10(double{gradient_.back()} / std::max(gradient_.front(), 1e-30F)));
  QLinearGradient fade(0, 0, sheet.width(), 0);
  for (int i = 0; i <= stops; ++i) {
    const double fall = std::log10(gradient_.back() / gradient_[i * (gradient_.size() - 1) / stops]) / decades;
    const double faded = std::isnan(fall) ? 1 : std::clamp(fall, 0.0, 1.0);
    fade.setColorAt(1.0 * i / stops, mix(colour_, theme().border, faded));
  }
  return fade;
}

void Diagram::draw_block(QPainter& painter) const {
  const Theme& t = theme();
  painter.setPen(QPen(t.muted, 1.3));
  painter.drawPolyline(QPolygonF({{8, highway_y}, {8, branch_y}, {adder.x(), branch_y}, adder}));
  painter.fillRect(QRectF(0, highway_y - 3, sheet.width(), 6), highway());

  painter.setPen(QPen(t.muted, 1));
  painter.setBrush(t.window);
  painter.drawRoundedRect(branch_box, 5, 5);
  painter.setBrush(t.card);
  painter.drawEllipse(adder, 10, 10);
  painter.setPen(QPen(t.text, 1.4));
  painter.drawLine(adder - QPointF(4, 0), adder + QPointF(4, 0));
  painter.drawLine(adder - QPointF(0, 4), adder + QPointF(0, 4));
  painter.setFont(sheet_font(14, QFont::DemiBold));
  painter.drawText(branch_box, Qt::AlignCenter, "F");
}

void Diagram::draw_words(QPainter& painter) const {
  painter.setPen(theme().muted);
  painter.setFont(sheet_font(11));
  for (const SocketPlace& place : places) {
    const double below = place.centre.y() == branch_y ? 13 : -27;
    painter.drawText(QRectF(place.centre + QPointF(-30, below), QSizeF(60, 14)), Qt::AlignCenter,
                     Text::tr(place.title));
  }
  const QRectF under(0, highway_y + 14, sheet.width(), 14);
  if (gradient_.empty()) {
    painter.drawText(under, Qt::AlignVCenter, tr("residual path"));
  } else if (!std::isfinite(gradient_.front()) || !std::isfinite(gradient_.back())) {
    painter.drawText(under, Qt::AlignVCenter, tr("the gradient overflowed"));
  } else {
    painter.drawText(under, Qt::AlignVCenter, fill(tr("gradient %1 at the input"), spell(gradient_.front(), 1)));
    painter.drawText(under, Qt::AlignVCenter | Qt::AlignRight, fill(tr("%1 at the top"), spell(gradient_.back(), 1)));
  }
  draw_fitted(painter, QRectF(0, 127, sheet.width(), 14), note_, 11);
  painter.setPen(theme().text);
  draw_fitted(painter, QRectF(0, note_.isEmpty() ? 108 : 103, sheet.width(), 24), equation_, 17);
}

void Diagram::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(zoom(), zoom());
  draw_block(painter);
  draw_words(painter);
}

}  // namespace normlab
