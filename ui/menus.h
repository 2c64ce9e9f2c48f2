#pragma once

namespace normlab {

class MainWindow;

/// Fills the menu bar. Its keys also work while the bar is hidden.
void add_menus(MainWindow& window);

}  // namespace normlab
