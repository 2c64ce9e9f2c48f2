#pragma once

#include <QAbstractButton>
#include <array>

#include "core/settings/sockets.h"

namespace normlab {

/// One sublayer with its four sockets as buttons, and its equation. The residual path is a highway that fades where
/// the gradient vanishes.
class Diagram : public QWidget {
  Q_OBJECT

 public:
  Diagram();

  void show_settings(const Settings& settings, const QColor& colour);
  /// The size of the stream's gradient at each layer, from the embedding up; or none.
  void show_gradient(std::span<const float> sizes);

  [[nodiscard]] QSize sizeHint() const override;

 Q_SIGNALS:
  void socket_clicked(normlab::Socket socket);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  [[nodiscard]] double zoom() const;
  [[nodiscard]] QBrush highway() const;
  void draw_block(QPainter& painter) const;
  void draw_words(QPainter& painter) const;

  std::array<QAbstractButton*, 4> sockets_{};
  QString equation_;
  QString note_;
  QColor colour_;
  std::vector<float> gradient_;
};

}  // namespace normlab
