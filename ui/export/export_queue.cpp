#include "ui/export/export_queue.hpp"

#include "core/engine/memory.hpp"

namespace searchlab {

ExportQueue::ExportQueue() {
    turnTimer_.setSingleShot(true);
    turnTimer_.setInterval(1); // at 0, the window's own timers would wait
    connect(&turnTimer_, &QTimer::timeout, this, &ExportQueue::draw);
    connect(&work_, &BackgroundWork::progressed, this, &ExportQueue::progressed);
    connect(&work_, &BackgroundWork::failed, this, &ExportQueue::fail);
}

void ExportQueue::add(Request request) {
    requests_.push_back(std::move(request));
    if (requests_.size() == 1) {
        search();
    }
    emit changed();
}

void ExportQueue::search() {
    emit progressed(tr("Searching"), -1);
    work_.start(requests_.front().work, [this](const Export& made) {
        made_ = made;
        if (made.cutAfter) {
            emit cutShort(*made.cutAfter);
        } else {
            proceed();
        }
    });
}

void ExportQueue::proceed() {
    turn_ = 0;
    turnTimer_.start();
}

void ExportQueue::draw() {
    try {
        const Encoder encoder = made_.takeTurn(turn_++);
        emit progressed(tr("Drawing"), made_.progress ? made_.progress()
                                                      : static_cast<double>(turn_) /
                                                            static_cast<double>(made_.turns.size()));
        if (encoder) {
            work_.start([encoder](const Task&) { return encoder(); },
                        [this](const QByteArray& bytes) { write(bytes); });
        } else {
            turnTimer_.start();
        }
    } catch (...) {
        fail(messageOfCurrentException());
    }
}

void ExportQueue::write(const QByteArray& bytes) {
    isWriting_ = true;
    work_.start(
        [write = requests_.front().write, bytes](const Task&) {
            if (write) {
                write(bytes);
            }
            return bytes;
        },
        [this](const QByteArray& written) {
            const Request done = requests_.front();
            const QStringList warnings = made_.warnings();
            next();
            if (done.deliver) {
                done.deliver(written);
            }
            emit succeeded(done.name, warnings);
        });
}

void ExportQueue::cancel() {
    if (isBusy() && !isWriting_) {
        next();
    }
}

void ExportQueue::fail(const QString& message) {
    const QString name = requests_.front().name;
    next();
    emit failed(name, message);
}

void ExportQueue::next() {
    work_.cancel();
    turnTimer_.stop();
    made_ = {};
    isWriting_ = false;
    requests_.pop_front();
    if (isBusy()) {
        search();
    }
    emit changed();
}

} // namespace searchlab
