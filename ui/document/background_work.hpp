#pragma once

#include "core/engine/task.hpp"

#include <QObject>
#include <QTimer>

#include <memory>
#include <vector>

namespace searchlab {

/// Runs one piece of work at a time off the GUI thread. New work cancels the old, of which nothing more is
/// heard, and neither waits for the other.
class BackgroundWork : public QObject {
    Q_OBJECT

public:
    explicit BackgroundWork(QObject* parent = nullptr);
    ~BackgroundWork() override;

    /// `work(task)` runs on its own thread, so it must own what it uses. `done(result)` runs on this one.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](const Task& task) -> Delivery {
            return [done, result = work(task)] { done(result); };
        });
    }
    void cancel();
    bool isBusy() const { return current_ != nullptr; }

signals:
    /// The fraction is negative when the total is unknown.
    void progressed(const QString& activity, double fraction);
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;
    struct Worker;

    void launch(std::function<Delivery(const Task&)> work);
    void collect();

    std::unique_ptr<Worker> current_;
    std::vector<std::unique_ptr<Worker>> cancelled_;
    QTimer timer_;
};

} // namespace searchlab
