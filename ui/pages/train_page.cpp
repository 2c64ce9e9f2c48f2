#include "ui/pages/train_page.h"

#include <QEvent>
#include <QGridLayout>
#include <QScrollArea>

#include "ui/panels/fork_panel.h"
#include "ui/panels/headline.h"
#include "ui/panels/more_panel.h"
#include "ui/panels/plot_card.h"
#include "ui/panels/runs_panel.h"
#include "ui/panels/samples_panel.h"
#include "ui/panels/settings_panel.h"
#include "ui/panels/transport_bar.h"
#include "ui/state/refresher.h"
#include "ui/widgets/basics.h"

namespace normlab {
namespace {

constexpr int gap = 8;

QVBoxLayout* make_column(std::initializer_list<QWidget*> widgets, int spacing = gap) {
  auto* column = new QVBoxLayout;
  column->setContentsMargins({});
  column->setSpacing(spacing);
  for (QWidget* widget : widgets) column->addWidget(widget);
  return column;
}

}  // namespace

TrainPage::TrainPage(Session& session, Document& document)
    : session_(session),
      transport_(new TransportBar(session)),
      sidebar_(new QScrollArea),
      runs_(new RunsPanel(session)),
      settings_(new SettingsPanel(session)),
      fork_(new ForkPanel(session)),
      more_(new MorePanel(session, document)),
      grid_(new QGridLayout) {
  auto* headline = new Headline(session);
  auto* samples = new SamplesPanel(session);
  QVBoxLayout* side = make_column({runs_, settings_, fork_});
  side->setStretch(0, 1);
  auto* column = new QWidget;
  column->setLayout(side);
  sidebar_->setWidget(column);  // it scrolls only on a screen under about 650 pixels high
  sidebar_->setObjectName("sidebar");
  sidebar_->setWidgetResizable(true);
  sidebar_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  sidebar_->setFocusPolicy(Qt::NoFocus);
  stage_ = make_column({headline, samples});
  stage_->insertLayout(1, make_plots(), 1);
  QHBoxLayout* body = make_row({sidebar_, more_}, gap);
  body->setContentsMargins(10, gap, 10, 10);
  body->addLayout(stage_, 1);
  QVBoxLayout* whole = make_column({transport_}, 0);
  whole->addLayout(body, 1);
  setLayout(whole);
  fork_->hide();
  more_->hide();
  fit_columns();

  parts_ = {{.title = tr("Runs"), .widget = runs_}};
  for (const auto& [title, widget] : settings_->parts()) parts_.push_back({.title = title, .widget = widget});
  parts_.back().presented = false;
  parts_.push_back({.title = tr("Speed"), .widget = transport_->speed_controls()});
  parts_.push_back({.title = tr("Samples"), .widget = samples});

  auto* refresher = new Refresher(session, this);
  for (PlotCard* card : cards_) refresher->add(card, [card] { card->refresh(); });
  refresher->add(transport_, [this, headline, samples] {
    transport_->refresh();
    headline->refresh();
    samples->refresh();
  });
  refresher->add(sidebar_, [this] {
    runs_->refresh();
    fork_->isVisible() ? fork_->refresh() : settings_->refresh_gradient();
  });

  connect(runs_, &RunsPanel::fork_wanted, this, [this] { show_fork_panel(true); });
  connect(fork_, &ForkPanel::close_wanted, this, [this] { show_fork_panel(false); });
  connect(settings_->more_button(), &QPushButton::toggled, more_, &QWidget::setVisible);
  connect(more_, &MorePanel::close_wanted, this, [this] { settings_->more_button()->setChecked(false); });
  connect(headline, &Headline::jumped_to_collapse, this, [this] { show_figure("similarity", *cards_[2]); });
}

QLayout* TrainPage::make_plots() {
  grid_->setSpacing(gap);
  for (int i = 0; i < std::ssize(cards_); ++i) {
    PlotCard* card = cards_[i] = new PlotCard(session_, overview_figures()[i]);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    card->setMinimumSize(180, 120);
    grid_->addWidget(card, i / 2, i % 2);
    connect(card, &PlotCard::enlarge_toggled, this, [this, card] { enlarge(enlarged_ ? nullptr : card); });
    connect(card, &PlotCard::export_wanted, this, [this, card] { Q_EMIT export_wanted(figures(card)); });
  }
  return grid_;
}

void TrainPage::add_banner(QWidget* banner) { stage_->insertWidget(0, banner); }

void TrainPage::enlarge(PlotCard* card) {
  enlarged_ = card;
  for (PlotCard* each : cards_) {
    each->setVisible(!card || each == card);
    each->set_enlarged(each == card);
  }
}

void TrainPage::show_figure(const QString& name, PlotCard& card) {
  if (std::ranges::none_of(cards_, [&](const PlotCard* each) { return each->kind().name == name; }))
    card.choose(figure_kind(name));
}

void TrainPage::show_fork_panel(bool shown) {
  if (shown == !fork_->isHidden() || (shown && !session_.selected())) return;
  if (shown) {
    settings_->more_button()->setChecked(false);
    fork_->reset();
  }
  // One goes before the other comes, or the window would grow to hold both.
  settings_->hide();
  fork_->setVisible(shown);
  set_presenting(presenting_);
}

bool TrainPage::go_back() {
  if (enlarged_) {
    enlarge(nullptr);
  } else if (!fork_->isHidden()) {
    show_fork_panel(false);
  } else {
    return false;
  }
  return true;
}

void TrainPage::set_presenting(bool presenting) {
  if (presenting && !presenting_) settings_->more_button()->setChecked(false);
  presenting_ = presenting;
  bool any_setting = false;
  for (const Part& part : parts_) {
    part.widget->setVisible(!presenting || part.presented);
    any_setting |= settings_->isAncestorOf(part.widget) && !part.widget->isHidden();
  }
  settings_->setVisible(any_setting && fork_->isHidden());
  sidebar_->setVisible(any_setting || !runs_->isHidden() || !fork_->isHidden());
  sidebar_->widget()->layout()->setAlignment(runs_->isHidden() ? Qt::AlignTop : Qt::Alignment());
}

ExportSource TrainPage::figures(const PlotCard* chosen) const {
  if (!chosen) chosen = enlarged_;
  std::map<QString, FigureView> views;
  for (const PlotCard* card : cards_) views.try_emplace(card->kind().name, card->view());
  if (chosen) views[chosen->kind().name] = chosen->view();
  ExportSource source = export_source(session_.study(), [views, usual = session_.view()](const QString& name) {
    return views.contains(name) ? views.at(name) : FigureView{.options = usual};
  });
  source.chosen = (chosen ? chosen : cards_.front())->kind().name;
  return source;
}

void TrainPage::fit_columns() {
  sidebar_->setFixedWidth(theme().px(274) + 26);
  more_->setFixedWidth(theme().px(256));
}

void TrainPage::changeEvent(QEvent* event) {
  if (event->type() == QEvent::StyleChange) fit_columns();
}

}  // namespace normlab
