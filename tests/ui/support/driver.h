#pragma once

#include <QAbstractButton>
#include <QTemporaryDir>

#include "ui/main_window.h"

namespace normlab::test {

/// Sends preferences and recovery files to a folder of their own, for as long as it lives.
class PrivateHome {
 public:
  PrivateHome();
  [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }

 private:
  QTemporaryDir folder_;
};

/// The runs that a settings file's JSON describes.
Study study_of(const QByteArray& json);
/// The opening race with a model so small that it trains at once.
Study tiny_race(int steps);

/// A real window on show, worked with clicks and keys.
class Driver {
 public:
  explicit Driver(Study study, bool playing = true, int threads = 2);

  MainWindow window;
  Session& session;

  /// By object name. It throws if there is none.
  template <typename Widget = QWidget>
  [[nodiscard]] Widget& find(const QString& name) const {
    auto* widget = window.findChild<Widget*>(name);
    if (!widget) throw std::out_of_range("no widget " + name.toStdString());
    return *widget;
  }
  [[nodiscard]] const Trial& trial(int index) const { return *session.study().runs.at(index).trial; }

  void click(const QString& name) const;
  void click_run(int row, int x = 80) const;
  void press(const QKeySequence& keys);
  /// Replaces a field's text and presses Enter.
  void type(const QString& name, const QString& text) const;
  /// Holds a slider's handle and moves it to each share of its length in turn.
  void drag(const QString& name, std::initializer_list<double> shares) const;
  void drop(const QString& path);

  /// Trains without a speed limit until every run has ended. False after a minute.
  [[nodiscard]] bool finish();
  /// The text of the message on show, or nothing.
  [[nodiscard]] QString notice() const;
};

/// Calls `answer` with the next modal dialog, once that is on show.
void on_next_dialog(const std::function<void(QWidget&)>& answer);
/// Presses a standard button of the next message box.
void answer_next_question(int button);

bool same_bits(const History& a, const History& b);

}  // namespace normlab::test
