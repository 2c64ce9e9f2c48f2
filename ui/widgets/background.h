#pragma once

#include <QWidget>
#include <functional>

namespace normlab {

/// Does `work` on another thread and returns when it is done, or throws what it threw. Meanwhile the window goes on
/// drawing but takes no input, and if it takes long, a dialog says `label`.
void in_background(QWidget* window, const QString& label, const std::function<void()>& work);

}  // namespace normlab
