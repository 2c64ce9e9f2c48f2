#include "ui/panels/fork_panel.h"

#include <QFormLayout>
#include <QSpinBox>

#include "core/study/names.h"
#include "core/text.h"
#include "ui/theme.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/fitted_label.h"
#include "ui/widgets/key_editor.h"

namespace normlab {

ForkPanel::ForkPanel(Session& session)
    : session_(session),
      title_(new FittedLabel({.pixels = 14, .weight = QFont::DemiBold})),
      subject_(new FittedLabel({.pixels = 12, .muted = true})),
      step_(new QSpinBox),
      editors_{new KeyEditor(key_named("steps"), "fork-"), new KeyEditor(key_named("placement"), "fork-")},
      sliders_{make_warmup_slider("fork-"), make_rate_slider("fork-")},
      summary_(new FittedLabel({.pixels = 12, .lines = 2})),
      in_place_(make_button("fork-in-place", {}, [this] { fork(false); })) {
  setProperty("accented", true);
  step_->setObjectName("fork-step");
  step_->setAccessibleName(tr("From step"));
  step_->setAlignment(Qt::AlignRight);
  step_->setKeyboardTracking(false);
  step_->setLocale(QLocale::c());
  connect(step_, &QSpinBox::valueChanged, this, [this](int step) { session_.scrub(step); });
  in_place_->setToolTip(tr("Replaces the run from this step on. At the newest step, that is a live edit."));

  auto* form = new QFormLayout;
  form->addRow(make_label(tr("From step")), step_);
  for (KeyEditor* editor : editors_) {
    form->addRow(editor == editors_.front() ? make_label(tr("Steps in all")) : editor->make_label(), editor);
    connect(editor, &KeyEditor::chosen, this, [this, editor](const Value& value) { choose(editor->key(), value); });
    connect(editor, &KeyEditor::refused, &session, &Session::refused);
  }
  QVBoxLayout* layout = make_card(*this);
  layout->setSpacing(9);
  layout->addLayout(make_row({title_, make_link("close-fork", tr("Close"), [this] { Q_EMIT close_wanted(); })}));
  layout->addWidget(subject_);
  layout->addLayout(form);
  for (KeySlider* slider : sliders_) {
    layout->addWidget(slider);
    connect(slider, &KeySlider::chosen, this, [this, slider](const Value& value) { choose(slider->key(), value); });
    connect(slider, &KeySlider::refused, &session, &Session::refused);
  }
  layout->addWidget(summary_);
  layout->addLayout(make_row({make_button("fork-new", tr("Fork"), [this] { fork(true); }, "primary"), in_place_}));
  connect(&session, &Session::changed, this, &ForkPanel::refresh);
}

void ForkPanel::reset() {
  chosen_.clear();
  refresh();
}

Settings ForkPanel::settings_at_fork() const {
  const Recipe& recipe = session_.selected()->trial->plan.recipe;
  Settings settings = recipe.phase_at(session_.fork_step()).settings;
  settings.steps = recipe.length();
  return settings;
}

Values ForkPanel::changes() const { return differences(settings_at_fork(), with_values(settings_at_fork(), chosen_)); }

void ForkPanel::choose(const Key& key, const Value& value) {
  chosen_[&key] = value;
  refresh();
}

void ForkPanel::fork(bool as_new_run) {
  // These buttons take no focus, so a number that is still being typed has not been read yet.
  if (QWidget* typing = focusWidget(); typing && typing->hasFocus() && !qobject_cast<QAbstractButton*>(typing))
    typing->clearFocus();
  if (!session_.selected()) return;
  session_.fork(changes(), as_new_run);
  session_.set_playing(true);
}

void ForkPanel::refresh() {
  const Run* run = session_.selected();
  if (!run) {
    Q_EMIT close_wanted();
    return;
  }
  const int step = session_.fork_step();
  title_->set_text(fill(tr("Fork at step %1"), step), theme().accent);
  subject_->set_text(fill(tr("From the weights of %1"), session_.name_of(*run)));
  if (!step_->hasFocus() || session_.scrubbed()) {
    const QSignalBlocker quiet(step_);
    if (step_->maximum() != run->trial->plan.recipe.length() - 1)
      step_->setMaximum(run->trial->plan.recipe.length() - 1);
    if (step_->value() != step) step_->setValue(step);
  }
  const Settings shown = with_values(settings_at_fork(), chosen_);
  for (KeyEditor* editor : editors_) editor->show_value(editor->key().get(shown));
  for (KeySlider* slider : sliders_) slider->show_value(slider->key().get(shown));

  const Values values = changes();
  summary_->set_text(values.empty() ? tr("Nothing is changed yet, so it would repeat the run bit for bit.")
                                    : fill(tr("With %1."), describe(Change{.step = step, .values = values})));
  in_place_->setText(values.empty() ? tr("Rewind this run") : tr("Change this run"));
}

}  // namespace normlab
