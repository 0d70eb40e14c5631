#include "ui/window/file_menu.hpp"

#include "ui/window/main_window.hpp"

#include <QMenu>

namespace searchlab {

void fillFileMenu(QMenu& menu, MainWindow& window) {
    menu.addAction("Quit", Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
}

} // namespace searchlab
