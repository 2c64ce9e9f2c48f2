#include "ui/menus.h"

#include <QClipboard>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

#include "core/io/settings_file.h"
#include "core/text.h"
#include "ui/glossary.h"
#include "ui/main_window.h"
#include "ui/pages/train_page.h"
#include "ui/panels/runs_panel.h"

namespace normlab {
namespace {

class Menus {
 public:
  explicit Menus(MainWindow& window) : window_(window), session_(window.session()), page_(window.page()) {}

  void file() {
    Document& document = window_.document();
    begin(Text::tr("&File"));
    add(Text::tr("&New Race"), "Ctrl+N", [&document] { document.start_new(); });
    add(Text::tr("&Open…"), "Ctrl+O", [&document] { document.choose_and_open(); });
    QMenu* recent = menu_->addMenu(Text::tr("Open &Recent"));
    QObject::connect(menu_, &QMenu::aboutToShow, recent, [recent, &document] {
      recent->clear();
      for (const QString& path : Document::recent_files()) {
        recent->addAction(QString(path).replace('&', "&&"), recent, [path, &document] { document.open(path); });
      }
      recent->setEnabled(!recent->isEmpty());
    });
    add(Text::tr("Train on a &Text File…"), "Ctrl+T", [&document] { document.choose_text(true); });
    menu_->addSeparator();
    add(Text::tr("&Save"), "Ctrl+S", [&document] { document.save(); });
    add(Text::tr("Save &As…"), "Ctrl+Shift+S", [&document] { document.save_as(); });
    add(Text::tr("&Export Figures…"), "Ctrl+E",
        [&window = window_] { window.show_export_dialog(window.page().figures()); });
    add(Text::tr("&Copy as Command"), "Ctrl+Shift+C", [&window = window_] {
      if (window.session().study().runs.empty()) return;
      QGuiApplication::clipboard()->setText(as_command(window.session().study()));
      QString news = Text::tr("The clipboard has a command that repeats this study.");
      const auto& runs = window.session().study().runs;
      const auto lost = std::ranges::find_if(runs, [](const Run& run) {
        return !is_built_in(run.trial->settings().data) && !QFile::exists(run.trial->settings().data);
      });
      if (lost != runs.end())
        news += fill(Text::tr(" It needs %1, which is no longer there."), lost->trial->settings().data);
      window.tell(news);
    });
    menu_->addSeparator();
    add(Text::tr("&Quit"), "Ctrl+Q", [&window = window_] { window.close(); });
  }

  void edit() {
    begin(Text::tr("&Edit"));
    add(session_.undo_stack().createUndoAction(menu_), "Ctrl+Z");
    add(session_.undo_stack().createRedoAction(menu_), "Ctrl+Shift+Z; Ctrl+Y");
    menu_->addSeparator();
    add(Text::tr("&Add a Run"), "Ctrl+Shift+N", [&session = session_] { session.add(); });
    add(Text::tr("&Duplicate"), "Ctrl+D", [&session = session_] { session.duplicate(); });
    add(Text::tr("&Fork…"), "Ctrl+F", [&page = page_] { page.show_fork_panel(true); });
    add(Text::tr("Re&name"), "F2", [&page = page_] { page.runs().rename_selected(); });
    add(Text::tr("Re&move"), "Del", [&session = session_] { session.remove(); });
  }

  void train() {
    begin(Text::tr("&Train"));
    add(Text::tr("&Play or Pause"), "Space", [&session = session_] {
      if (!session.study().ended()) session.set_playing(!session.playing());
    });
    add(Text::tr("&Step"), ".", [&session = session_] { session.step_once(); });
    add(Text::tr("Look One Step &Back"), ",", [&session = session_] { session.scrub(session.step() - 1); });
    add(Text::tr("&Restart"), "Ctrl+R", [&session = session_] { session.restart(); });
    add(fill(Text::tr("Train %1 &More"), Session::extension), "Ctrl+M",
        [&session = session_] { session.train_more(); });
  }

  void view() {
    begin(Text::tr("&View"));
    add_view_switch(Text::tr("&Log Steps"), "Ctrl+L", &FigureOptions::log_steps);
    add_view_switch(Text::tr("Seeds as a Mean with a &Band"), "Ctrl+B", &FigureOptions::seed_bands);
    add_view_switch(Text::tr("&Ghosts"), "", &FigureOptions::ghosts);
    menu_->addSeparator();
    add_switch(Text::tr("&Dark Theme"), "", MainWindow::dark(), [&window = window_](bool on) { window.set_dark(on); });
    add_switch(Text::tr("&Explain Terms in Tooltips"), "", explanations_on(), set_explanations_on);
    menu_->addSeparator();
    add(Text::tr("&Present"), "F5", [&window = window_] { window.set_presenting(!window.presenting()); });
    window_.addAction({}, Qt::Key_Escape, &window_, [&window = window_] {
      if (!window.page().go_back()) window.set_presenting(false);
    });

    menu_ = menu_->addMenu(Text::tr("Controls When Presenting"));
    for (TrainPage::Part& part : page_.parts()) {
      const QString key = "presented/" + part.widget->objectName();
      part.presented = QSettings().value(key, part.presented).toBool();
      add_switch(part.title, "", part.presented,
                 [&part, key](bool on) { QSettings().setValue(key, part.presented = on); });
    }
  }

  void help() {
    begin(Text::tr("&Help"));
    add(Text::tr("&Glossary"), "F1", [&window = window_] { show_glossary(&window); });
    add(Text::tr("&About normlab"), "", [&window = window_] {
      QMessageBox::about(
          &window, "normlab",
          fill(Text::tr("normlab %1 shows why the place of the norm decides whether a transformer trains. "
                        "Every curve is computed on this machine, with %2 kernels.\n\n"
                        "It is free software under the GNU GPL, version 3 or later."),
               NORMLAB_VERSION, name_of(best_isa())));
    });
  }

 private:
  void begin(const QString& title) { menu_ = window_.menuBar()->addMenu(title); }

  QAction* add(QAction* action, const char* keys) {
    action->setShortcuts(*keys == '\0' ? QList<QKeySequence>() : QKeySequence::listFromString(keys));
    menu_->addAction(action);
    window_.addAction(action);
    return action;
  }

  QAction* add(const QString& title, const char* keys, const std::function<void()>& act) {
    QAction* action = add(new QAction(title, menu_), keys);
    QObject::connect(action, &QAction::triggered, action, act);
    return action;
  }

  QAction* add_switch(const QString& title, const char* keys, bool on, const std::function<void(bool)>& set) {
    QAction* action = add(new QAction(title, menu_), keys);
    action->setCheckable(true);
    action->setChecked(on);
    QObject::connect(action, &QAction::triggered, action, set);
    return action;
  }

  void add_view_switch(const QString& title, const char* keys, bool FigureOptions::* option) {
    Session& session = session_;
    QAction* action = add_switch(title, keys, session.view().*option, [&session, option](bool on) {
      session.change_view([&](FigureOptions& view) { view.*option = on; });
    });
    QObject::connect(&session, &Session::changed, action,
                     [&session, option, action] { action->setChecked(session.view().*option); });
  }

  MainWindow& window_;
  Session& session_;
  TrainPage& page_;
  QMenu* menu_ = nullptr;
};

}  // namespace

void add_menus(MainWindow& window) {
  Menus menus(window);
  menus.file();
  menus.edit();
  menus.train();
  menus.view();
  menus.help();
}

}  // namespace normlab
