#include "ui/window/application.hpp"

#include "ui/document/failure.hpp"

#include <cstdio>

namespace searchlab {

bool Application::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::exception& error) {
        reportLater(error);
        return true;
    }
}

void Application::reportLater(const std::exception& error) noexcept {
    try {
        if (!isReportDue_) {
            const auto report = [this, message = describeFailure(error)] {
                isReportDue_ = false;
                emit handlerFailed(message);
            };
            isReportDue_ = QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
        }
    } catch (const std::exception&) {
        std::fputs("searchlab: The machine ran out of memory.\n", stderr);
    }
}

} // namespace searchlab
