#include "ui/panels/samples_panel.h"

#include <QGridLayout>

#include "core/text.h"
#include "ui/glossary.h"
#include "ui/theme.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/fitted_label.h"

namespace normlab {

SamplesPanel::SamplesPanel(Session& session) : session_(session) {
  setObjectName("samples-panel");
  auto* grid = new QGridLayout;
  grid->setHorizontalSpacing(20);
  grid->setVerticalSpacing(2);
  make_card(*this)->addLayout(grid);
  for (int i = 0; Column& column : columns_) {
    column = {.title = new FittedLabel({.pixels = 12, .weight = QFont::DemiBold}),
              .text = new FittedLabel({.lines = 2})};
    column.text->setObjectName("sample");
    explain_with(*column.title, help_for(Term::sample));
    grid->addWidget(column.title, 0, i);
    grid->addWidget(column.text, 1, i++);
  }
}

void SamplesPanel::refresh() {
  std::vector<const Run*> shown;
  for (const Run& run : session_.study().runs) {
    if (run.hidden) continue;
    if (shown.size() < columns_.size()) shown.push_back(&run);
    if (&run == session_.selected()) shown.back() = &run;
  }
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    const auto [title, text] = columns_[i];
    const Run* run = i < shown.size() ? shown[i] : nullptr;
    title->setVisible(run || i == 0);
    text->setVisible(run || i == 0);
    if (!run) {
      title->set_text({});
      text->set_text({});
      continue;
    }
    const History& history = run->trial->history;
    const Sample* sample = history.sample_at(session_.scrubbed() ? session_.step() : history.end());
    const QString name = session_.name_of(*run);
    const bool earlier = sample && (session_.scrubbed() || history.blew_up());
    title->set_text(earlier ? fill(tr("%1 wrote at step %2"), name, sample->step) : fill(tr("%1 writes"), name),
                    theme().series(session_.colour_of(*run)));
    sample ? text->set_text(sample->text.simplified())
           : text->set_text(history.ended ? tr("nothing") : tr("nothing yet"), theme().faint);
  }
}

}  // namespace normlab
