#include "core/playback/playback.hpp"

#include "core/playback/worker.hpp"

namespace searchlab {

Playback::Playback() = default;
Playback::~Playback() = default;

void Playback::start(Job job) {
    stop();
    try {
        retired_.reserve(retired_.size() + 1); // so that stopping cannot fail
        worker_ = std::make_unique<Worker>(std::move(job));
    } catch (...) {
        frame_.noteCurrentException();
    }
    request(0);
}

void Playback::stop() {
    if (worker_) {
        worker_->cancel();
        retired_.push_back(std::move(worker_));
    }
    request_ = 0;
    frame_ = {};
}

void Playback::request(std::uint64_t step) {
    if (worker_) {
        request_ = worker_->request(step);
    }
}

void Playback::halt() {
    if (worker_) {
        request_ = worker_->request(frame_.step, true);
    }
}

bool Playback::collect() {
    std::erase_if(retired_, [](const auto& worker) { return worker->hasFinished(); });
    std::optional<Frame> latest = worker_ ? worker_->collect() : std::nullopt;
    if (latest) {
        frame_ = std::move(*latest);
    }
    return latest.has_value();
}

} // namespace searchlab
