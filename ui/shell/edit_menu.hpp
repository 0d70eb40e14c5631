#pragma once

class QMenu;

namespace searchlab {

class MainWindow;

void fillEditMenu(QMenu& menu, MainWindow& window);

} // namespace searchlab
