#include "ui/panels/more_panel.h"

#include <QComboBox>
#include <QFormLayout>
#include <QScrollArea>

#include "core/study/names.h"
#include "core/text.h"
#include "ui/glossary.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/fitted_label.h"
#include "ui/widgets/key_editor.h"

namespace normlab {

MorePanel::MorePanel(Session& session, Document& document)
    : session_(session),
      document_(document),
      form_(new QFormLayout),
      text_(new QComboBox),
      text_facts_(new FittedLabel({.pixels = 12, .muted = true, .lines = 2})) {
  using enum Key::Group;
  form_->setContentsMargins(0, 0, 8, 4);
  form_->setVerticalSpacing(5);
  add_text_picker(key_named("data"));
  add_group(tr("Model"), {model, wiring, custom});
  add_group(tr("Training"), {training});
  add_group(tr("Seed and measuring"), {data});

  auto* page = new QWidget;
  page->setLayout(form_);
  auto* scroller = new QScrollArea;
  scroller->setWidget(page);
  scroller->setWidgetResizable(true);
  scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  scroller->setFocusPolicy(Qt::NoFocus);
  QVBoxLayout* layout = make_card(*this);
  layout->setContentsMargins(12, 6, 4, 8);
  layout->addLayout(make_row({make_label(tr("More settings"), "heading"), nullptr,
                              make_link("close-more", tr("Close"), [this] { Q_EMIT close_wanted(); })}));
  layout->addWidget(scroller);
  connect(&session, &Session::changed, this, &MorePanel::refresh);
}

void MorePanel::add_group(const QString& title, std::initializer_list<Key::Group> groups) {
  QLabel* heading = make_label(title, "heading");
  heading->setContentsMargins(0, 8, 0, 0);
  form_->addRow(heading);
  const QStringList elsewhere{"placement", "depth", "warmup", "lr", "data"};
  for (const Key& key : keys()) {
    if (!std::ranges::contains(groups, key.group) || elsewhere.contains(key.name)) continue;
    auto* editor = editors_.emplace_back(new KeyEditor(key));
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form_->addRow(editor->make_label(), editor);
    connect(editor, &KeyEditor::chosen, this, [this, &key](const Value& value) { session_.edit({{&key, value}}); });
    connect(editor, &KeyEditor::refused, &session_, &Session::refused);
  }
}

/// The built-in texts, then the run's own if it has one, then a way to choose a file.
void MorePanel::add_text_picker(const Key& key) {
  text_->setObjectName(key.name);
  text_->setAccessibleName(Text::tr(key.label));
  text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  guard_against_wheel(*text_);
  QLabel* label = make_label(Text::tr(key.label));
  explain_with(*label, help_for(key));
  explain_with(*text_facts_, help_for(Term::unigram_loss));
  form_->addRow(label, text_);
  form_->addRow(text_facts_);
  connect(text_, &QComboBox::activated, this, [this, &key](int index) {
    const bool choosing = index == text_->count() - 1;
    refresh();
    if (choosing) document_.choose_text(false);
    if (index < key.choices.size() && index != text_->currentIndex()) document_.use_text(key.choices[index], false);
  });
}

void MorePanel::refresh() {
  const Run* run = session_.selected();
  form_->parentWidget()->setEnabled(run != nullptr);
  if (!run) return;
  Settings settings = run->trial->settings();
  settings.steps = run->trial->plan.recipe.length();
  for (KeyEditor* editor : editors_) {
    editor->show_value(editor->key().get(settings));
    form_->setRowVisible(editor, editor->key().group != Key::Group::custom || settings.placement->name == "custom");
  }
  const Corpus& corpus = *run->trial->plan.corpus;
  QStringList texts = key_named("data").choices;
  const qsizetype built_in = texts.indexOf(settings.data);
  if (built_in < 0) texts << corpus.name();
  text_->clear();
  text_->addItems(texts + QStringList{tr("Choose a file…")});
  text_->setCurrentIndex(static_cast<int>(built_in < 0 ? texts.size() - 1 : built_in));
  text_facts_->set_text(describe_text(corpus));
}

}  // namespace normlab
