#include "ui/panels/headline.h"

#include "core/study/explain.h"
#include "core/study/names.h"
#include "core/text.h"
#include "ui/glossary.h"
#include "ui/theme.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/fitted_label.h"

namespace normlab {

Headline::Headline(Session& session)
    : session_(session),
      comparison_(new FittedLabel({.pixels = 14})),
      evidence_(new FittedLabel({})),
      jump_(make_link("jump", tr("Jump to the collapse"), [this] { jump(); })) {
  comparison_->setObjectName("comparison");
  evidence_->setObjectName("evidence");
  explain_with(*jump_, help_for(Term::collapse));
  auto* lines = new QVBoxLayout(this);
  lines->setContentsMargins(3, 0, 0, 0);
  lines->setSpacing(0);
  lines->addLayout(make_row({comparison_, jump_}));
  lines->addWidget(evidence_);
  jump_->hide();
  connect(&session, &Session::changed, this, [this] { comparison_->set_text(describe_comparison(session_.study())); });
}

void Headline::refresh() {
  comparison_->setMinimumHeight(jump_->sizeHint().height());  // so that the plots stay put when the button comes
  const Run* run = session_.selected();
  const Verdict verdict = run ? judge(*run->trial) : Verdict::undecided;
  jump_->setVisible(verdict == Verdict::stalled && find_collapse(run->trial->history));
  if (!run) return evidence_->set_text({});
  const QString text = fill("%1: %2. %3 %4", session_.name_of(*run), verdict_words(*run->trial), explain(*run->trial),
                            remark_on(session_.study()));
  evidence_->set_text(text.trimmed(), verdict == Verdict::learned ? theme().muted : theme().colour_of(verdict));
}

void Headline::jump() {
  const Run* run = session_.selected();
  const auto collapse = run ? find_collapse(run->trial->history) : std::nullopt;
  if (!collapse) return;
  // On a linear axis an early collapse is lost in the first few pixels.
  if (collapse->step * 20 < session_.length()) session_.change_view([](FigureOptions& view) { view.log_steps = true; });
  session_.scrub(collapse->step);
  Q_EMIT jumped_to_collapse();
}

}  // namespace normlab
