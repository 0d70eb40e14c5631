#pragma once

class QMenu;

namespace searchlab {

class MainWindow;

/// Fills the menu bar, whose actions also carry the window's keys. Returns the menu of lessons.
QMenu* addMenus(MainWindow& window);

} // namespace searchlab
