#pragma once

class QMenu;

namespace searchlab {

class MainWindow;

void fillFileMenu(QMenu& menu, MainWindow& window);

} // namespace searchlab
