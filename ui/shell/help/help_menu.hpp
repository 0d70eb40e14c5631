#pragma once

class QMenu;
class QWidget;

namespace searchlab {

void fillHelpMenu(QMenu& menu, QWidget& window);

} // namespace searchlab
