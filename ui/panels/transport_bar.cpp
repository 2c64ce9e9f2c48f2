#include "ui/panels/transport_bar.h"

#include <QSlider>
#include <array>

#include "core/text.h"
#include "ui/theme.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/fitted_label.h"

namespace normlab {
namespace {

constexpr std::array speeds{1.0, 2.0, 5.0, 10.0, 20.0, Session::opening_speed, 80.0, 0.0};
constexpr int log_positions = 2000;

}  // namespace

TransportBar::TransportBar(Session& session)
    : session_(session),
      play_(make_button(
          "play", {}, [this] { press_play(); }, "primary")),
      step_(make_button("step", tr("Step"), [this] { session_.step_once(); })),
      restart_(make_button("restart", tr("Restart"), [this] { session_.restart(); })),
      speed_(new QSlider(Qt::Horizontal)),
      speed_label_(new FittedLabel({.muted = true})),
      step_label_(new FittedLabel({.weight = QFont::DemiBold, .alignment = Qt::AlignRight})),
      timeline_(new QSlider(Qt::Horizontal)),
      log_(make_link("log-steps", tr("Log steps"),
                     [this] { session_.change_view([](FigureOptions& view) { view.log_steps = !view.log_steps; }); })),
      live_(make_link("live", tr("Newest"), [this] { session_.scrub(std::nullopt); })) {
  setProperty("bar", true);
  step_->setToolTip(tr("One step forward (.)"));
  restart_->setToolTip(tr("Every run from step 0 again (Ctrl+R)"));
  log_->setCheckable(true);
  log_->setToolTip(tr("Spread out the first steps, where a stack's fate is sealed"));
  live_->setToolTip(tr("Follow the training again"));
  make_speed_controls();
  make_timeline();

  QHBoxLayout* row = make_row({play_, step_, restart_, speed_controls_, step_label_, timeline_, live_, log_}, 8);
  row->setContentsMargins(12, 7, 12, 8);
  row->setStretchFactor(timeline_, 1);
  setLayout(row);
  connect(&session, &Session::changed, this, &TransportBar::refresh);
}

void TransportBar::make_speed_controls() {
  speed_->setObjectName("speed");
  speed_->setAccessibleName(tr("Speed limit"));
  speed_->setRange(0, speeds.size() - 1);
  speed_->setPageStep(2);
  connect(speed_, &QSlider::valueChanged, this, [this](int stop) { session_.set_speed(speeds.at(stop)); });
  speed_controls_ = new QWidget;
  speed_controls_->setObjectName("speed-controls");
  speed_controls_->setLayout(make_row({make_label(tr("Speed"), "muted"), speed_, speed_label_}, 8));
  speed_controls_->layout()->setContentsMargins(10, 0, 0, 0);
}

void TransportBar::make_timeline() {
  step_label_->setObjectName("step-label");
  timeline_->setObjectName("timeline");
  timeline_->setAccessibleName(tr("Timeline"));
  timeline_->setToolTip(tr("Drag to see the layers at an earlier step"));
  // An arrow key moves by one step, on a log scale too.
  connect(timeline_, &QSlider::actionTriggered, this, [this](int action) {
    int step = step_at(timeline_->sliderPosition());
    if (action == QSlider::SliderSingleStepAdd) step = session_.step() + 1;
    if (action == QSlider::SliderSingleStepSub) step = session_.step() - 1;
    session_.scrub(step < last_step(session_.study()) ? std::optional(step) : std::nullopt);
  });
  connect(timeline_, &QSlider::sliderReleased, this, &TransportBar::refresh);
}

void TransportBar::add_button(QWidget* button) { layout()->addWidget(button); }

int TransportBar::position_of(int step) const {
  if (!log_->isChecked()) return step;
  return qRound(log_positions * std::log1p(step) / std::log(std::max(session_.length(), 2)));
}

int TransportBar::step_at(int position) const {
  if (!log_->isChecked()) return position;
  return qRound(std::pow(std::max(session_.length(), 2), 1.0 * position / log_positions)) - 1;
}

void TransportBar::press_play() {
  if (session_.study().runs.empty()) return;
  session_.study().ended() ? session_.train_more() : session_.set_playing(!session_.playing());
}

void TransportBar::refresh() {
  const bool any = !session_.study().runs.empty();
  const bool ended = any && session_.study().ended();
  const QString more = fill(tr("Train %1 more"), Session::extension);
  const QString toggle = session_.playing() ? tr("Pause") : tr("Play");
  play_->setText(ended ? more : toggle);
  play_->setEnabled(any);
  step_->setEnabled(any && (!ended || session_.scrubbed()));
  restart_->setEnabled(any);
  live_->setEnabled(session_.scrubbed());
  log_->setChecked(session_.view().log_steps);

  const QSignalBlocker quiet(speed_);
  speed_->setValue(static_cast<int>(std::ranges::find(speeds, session_.speed()) - speeds.begin()));
  speed_label_->set_text(session_.speed() > 0 ? fill(tr("%1 steps/s"), session_.speed()) : tr("no limit"));

  const int length = session_.length();
  const bool complete = ended && !session_.scrubbed() && session_.step() == length - 1;
  step_label_->set_text(complete ? fill(tr("%1 steps done"), length)
                                 : fill(tr("Step %1 of %2"), session_.step(), length));
  timeline_->setEnabled(any);
  timeline_->setRange(0, position_of(std::max(length - 1, 1)));
  timeline_->setPageStep(std::max(1, timeline_->maximum() / 10));
  if (!timeline_->isSliderDown()) timeline_->setValue(position_of(session_.step()));

  // Widths that do not depend on the words of the moment, so that nothing jumps.
  const QFontMetrics bold(theme().font(13, QFont::DemiBold));
  play_->setFixedWidth(bold.horizontalAdvance(more) + theme().px(40));
  speed_->setFixedWidth(theme().px(80));
  speed_label_->setFixedWidth(bold.horizontalAdvance(fill(tr("%1 steps/s"), 88)));
  const QString digits(spell(length).size(), '0');
  step_label_->setFixedWidth(bold.horizontalAdvance(fill(tr("Step %1 of %2"), digits, digits)) + theme().px(16));
}

}  // namespace normlab
