#include "core/playback/playback.hpp"

#include "core/playback/worker.hpp"

namespace searchlab {

Playback::Playback() = default;
Playback::~Playback() = default;

void Playback::start(Job job) {
    stop();
    waiting_ = std::move(job);
    request_ = 1;
    wanted_ = 0;
    launch();
}

/// A cancelled search holds its memory until it notices, so quick edits must not pile them up.
void Playback::launch() {
    constexpr std::size_t mostRetired = 1;
    std::erase_if(retired_, [](const auto& worker) { return worker->hasFinished(); });
    if (!waiting_ || retired_.size() > mostRetired) {
        return;
    }
    try {
        retired_.reserve(retired_.size() + 1); // so that stopping cannot fail
        worker_ = std::make_unique<Worker>(std::move(*waiting_));
    } catch (...) {
        frame_.noteCurrentException();
    }
    waiting_.reset();
    request(wanted_);
}

void Playback::stop() {
    if (worker_) {
        worker_->cancel();
        retired_.push_back(std::move(worker_));
    }
    waiting_.reset();
    request_ = 0;
    frame_ = {};
}

void Playback::request(std::uint64_t step, Wish wish) {
    wanted_ = step;
    if (worker_) {
        request_ = worker_->request(step, wish);
    }
}

void Playback::halt() {
    if (worker_) {
        request_ = worker_->request(frame_.step, Wish::OrWhereItIs);
    }
}

bool Playback::collect() {
    const bool wasWaiting = waiting_.has_value();
    launch();
    if (wasWaiting && !frame_.error.isEmpty()) {
        return true;
    }
    std::optional<Frame> latest = worker_ ? worker_->collect() : std::nullopt;
    if (latest) {
        frame_ = std::move(*latest);
    }
    return latest.has_value();
}

} // namespace searchlab
