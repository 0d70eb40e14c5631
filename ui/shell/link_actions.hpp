#pragma once

#include <QString>

class QMenu;

namespace searchlab {

class MainWindow;

/// To the scene and step on show. Throws an InputError.
QString linkToShown(MainWindow& window, const QString& site);

/// Copy link and Open link, and on a desktop the site that links lead to.
void addLinkActions(QMenu& menu, MainWindow& window);

} // namespace searchlab
