#include "ui/shell/files/window_memory.hpp"

#include "ui/shell/files/settings.hpp"

#include <QFileInfo>
#include <QGuiApplication>
#include <QScreen>

namespace searchlab {

void restoreLayout(QWidget& window) {
    const QVariantMap settings = storedSettings();
    const QVariantList numbers = settings["window/area"].toList();
    const QRect area(numbers.value(0).toInt(), numbers.value(1).toInt(), numbers.value(2).toInt(),
                     numbers.value(3).toInt());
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
    const QRect area = window.normalGeometry();
    storeSettings({{"window/area", QVariantList{area.x(), area.y(), area.width(), area.height()}},
                   {"window/maximized", window.isMaximized()}});
}

QStringList recentFiles() {
    return storedSettings().value("files/recent").toStringList();
}

void addRecentFile(const QString& path) {
    constexpr qsizetype mostRecent = 10;
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    paths.removeDuplicates();
    storeSettings({{"files/recent", paths.mid(0, mostRecent)}});
}

void clearRecentFiles() {
    storeSettings({{"files/recent", QStringList()}});
}

} // namespace searchlab
