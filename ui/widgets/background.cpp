#include "ui/widgets/background.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>
#include <future>

namespace normlab {

void in_background(QWidget* window, const QString& label, const std::function<void()>& work) {
  using namespace std::chrono_literals;
  std::future<void> done = std::async(std::launch::async, work);
  if (done.wait_for(15ms) != std::future_status::ready) {
    QProgressDialog dialog(label, QString(), 0, 0, window);
    dialog.setWindowModality(Qt::WindowModal);
    QTimer::singleShot(400ms, &dialog, &QWidget::show);
    QEventLoop loop;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &loop, [&] {
      if (done.wait_for(0ms) == std::future_status::ready) loop.quit();
    });
    watch.start(5ms);
    loop.exec(QEventLoop::ExcludeUserInputEvents | QEventLoop::ExcludeSocketNotifiers);
  }
  done.get();
}

}  // namespace normlab
