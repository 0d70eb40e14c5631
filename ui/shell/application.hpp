#pragma once

#include <QApplication>

namespace searchlab {

/// Qt must not see an exception, so this stops each at the event whose handler threw it.
class Application : public QApplication {
    Q_OBJECT

public:
    Application(int& argc, char** argv);

    bool notify(QObject* receiver, QEvent* event) override;

signals:
    /// Comes from the event loop, since the handler may have been painting.
    void handlerFailed(const QString& message);

private:
    void reportLater(const QString& message) noexcept;

    bool isReportDue_ = false;
};

} // namespace searchlab
