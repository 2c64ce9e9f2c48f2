#pragma once

#include <QFrame>
#include <QLabel>
#include <QTimer>

class QHBoxLayout;

namespace normlab {

/// A message in a strip of the window, which blocks nothing. It is hidden until it has one.
class Banner : public QFrame {
  Q_OBJECT

 public:
  enum class Tone : std::uint8_t { news, refusal, question, problem };

  Banner();

  /// News and refusals go away by themselves; the others stay until they are dismissed.
  void say(const QString& message, Tone tone);
  /// Adds a button before "Dismiss".
  void add_button(QWidget* button);
  [[nodiscard]] QString message() const { return label_->text(); }
  [[nodiscard]] Tone tone() const { return tone_; }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QLabel* label_;
  QHBoxLayout* row_;
  Tone tone_ = Tone::news;
  QTimer timer_;
};

}  // namespace normlab
