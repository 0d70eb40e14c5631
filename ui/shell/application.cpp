#include "ui/shell/application.hpp"

#include "core/engine/memory.hpp"

#include <cstdio>

namespace searchlab {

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
