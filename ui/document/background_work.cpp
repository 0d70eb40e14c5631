#include "ui/document/background_work.hpp"

#include "core/engine/memory.hpp"

#include <atomic>
#include <mutex>
#include <optional>
#include <thread>

namespace searchlab {

struct BackgroundWork::Worker {
    void run(const std::function<Delivery(const Task&)>& work, const std::stop_token& stop) {
        try {
            delivery = work({stop, [this](const QString& activity, double fraction) {
                                 const std::scoped_lock lock(mutex);
                                 progress = {activity, fraction};
                             }});
        } catch (...) {
            error = messageOfCurrentException();
        }
        isOver = true;
    }

    std::mutex mutex;
    std::optional<std::pair<QString, double>> progress;
    Delivery delivery;
    QString error;
    std::atomic<bool> isOver = false;
    std::jthread thread; // last, so that it is joined before the rest is destroyed
};

BackgroundWork::BackgroundWork(QObject* parent) : QObject(parent) {
    timer_.setInterval(15);
    connect(&timer_, &QTimer::timeout, this, &BackgroundWork::collect);
}

BackgroundWork::~BackgroundWork() = default;

void BackgroundWork::launch(std::function<Delivery(const Task&)> work) {
    cancel();
    current_ = std::make_unique<Worker>();
    timer_.start();
    try {
        current_->thread = std::jthread([&worker = *current_, work = std::move(work)](
                                            const std::stop_token& stop) { worker.run(work, stop); });
    } catch (...) {
        current_->error = messageOfCurrentException();
        current_->isOver = true;
    }
}

void BackgroundWork::cancel() {
    if (current_) {
        current_->thread.request_stop();
        cancelled_.push_back(std::move(current_));
    }
}

void BackgroundWork::collect() {
    std::erase_if(cancelled_, [](const auto& worker) { return worker->isOver.load(); });
    if (!current_) {
        if (cancelled_.empty()) {
            timer_.stop();
        }
    } else if (current_->isOver) {
        const std::unique_ptr<Worker> over = std::move(current_);
        if (over->delivery) {
            over->delivery();
        } else {
            emit failed(over->error);
        }
    } else {
        std::unique_lock lock(current_->mutex);
        const auto progress = std::exchange(current_->progress, std::nullopt);
        lock.unlock();
        if (progress) {
            emit progressed(progress->first, progress->second);
        }
    }
}

} // namespace searchlab
