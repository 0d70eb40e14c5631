#pragma once

class QMenu;

namespace searchlab {

class MainWindow;

/// Copy link and Open link, and on a desktop the site that links lead to.
void addLinkActions(QMenu& menu, MainWindow& window);

} // namespace searchlab
