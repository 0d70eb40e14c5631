#pragma once

#include "core/engine/task.hpp"

#include <QElapsedTimer>

#include <mutex>

namespace searchlab {

/// One line on stderr that says how far long work has come, if stderr is a terminal. It erases itself.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// Must not outlive this line.
    Task task();

private:
    void show(const QString& text);

    std::mutex mutex_;
    QElapsedTimer clock_;
    qint64 nextUpdate_ = 300;
    qsizetype width_ = 0;
};

} // namespace searchlab
