#pragma once

#include <QWidget>

// What the user's settings keep from one run to the next. Storing throws an InputError.
namespace searchlab {

/// The window's size and place, which are kept within a screen that is there now.
void restoreLayout(QWidget& window);
void storeLayout(const QWidget& window);

/// The latest first.
QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

} // namespace searchlab
