#include "ui/files/window_memory.hpp"

#include <QFileInfo>
#include <QGuiApplication>
#include <QScreen>
#include <QSettings>

namespace searchlab {

void restoreLayout(QWidget& window) {
    const QSettings settings;
    const QRect area = settings.value("window/area").toRect();
    if (area.isValid()) {
        const QScreen* screen = QGuiApplication::screenAt(area.center());
        window.resize(area.size().boundedTo((screen != nullptr ? screen : window.screen())->availableSize()));
        if (screen != nullptr) {
            window.setGeometry({area.topLeft(), window.size()});
        }
    }
    if (settings.value("window/maximized").toBool()) {
        window.setWindowState(Qt::WindowMaximized);
    }
}

void storeLayout(const QWidget& window) {
    QSettings settings;
    settings.setValue("window/area", window.normalGeometry());
    settings.setValue("window/maximized", window.isMaximized());
}

QStringList recentFiles() {
    return QSettings().value("files/recent").toStringList();
}

void addRecentFile(const QString& path) {
    constexpr qsizetype mostRecent = 10;
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    paths.removeDuplicates();
    QSettings().setValue("files/recent", paths.mid(0, mostRecent));
}

void clearRecentFiles() {
    QSettings().remove("files/recent");
}

} // namespace searchlab
