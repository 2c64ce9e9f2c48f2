#pragma once

#include <QColor>
#include <QWidget>

namespace normlab {

/// Plain text in a fixed number of lines, cut short with an ellipsis where it does not fit; its tooltip then has all of
/// it. New text never moves a layout, so it suits what changes with every step.
class FittedLabel : public QWidget {
  Q_OBJECT

 public:
  struct Look {
    double pixels = 13;
    QFont::Weight weight = QFont::Normal;
    bool muted = false;
    int lines = 1;
    Qt::AlignmentFlag alignment = Qt::AlignLeft;
  };

  explicit FittedLabel(Look look);

  /// Without a colour, it is the theme's.
  void set_text(const QString& text, const QColor& colour = {});
  [[nodiscard]] const QString& text() const { return text_; }

  [[nodiscard]] QSize sizeHint() const override;

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  Look look_;
  QString text_;
  QColor colour_;
  bool cut_ = false;
};

}  // namespace normlab
