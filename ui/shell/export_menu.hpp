#pragma once

class QMenu;

namespace searchlab {

class MainWindow;

/// Saving and copying whatever the page shows, slides and worksheets.
void fillExportMenu(QMenu& menu, MainWindow& window);

} // namespace searchlab
