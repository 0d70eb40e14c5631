#include "ui/shell/application.hpp"

#include "core/engine/memory.hpp"

#include <QDir>
#include <QFontDatabase>

#include <cstdio>

namespace searchlab {

Application::Application(int& argc, char** argv) : QApplication(argc, argv) {
    setOrganizationName("searchlab");
    setApplicationName("searchlab");
    setDesktopFileName("searchlab");
    // Only where no package installs them.
    for (const QFileInfo& file : QDir(":/typefaces").entryInfoList(QDir::Files)) {
        QFontDatabase::addApplicationFont(file.filePath());
    }
}

bool Application::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (...) {
        reportLater(messageOfCurrentException());
        return true;
    }
}

void Application::reportLater(const QString& message) noexcept {
    try {
        if (!isReportDue_) {
            const auto report = [this, message] {
                isReportDue_ = false;
                emit handlerFailed(message);
            };
            isReportDue_ = QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
        }
    } catch (const std::exception&) {
        std::fputs("searchlab: The machine ran out of memory.\n", stderr); // not translated
    }
}

} // namespace searchlab
