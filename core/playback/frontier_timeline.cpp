#include "core/playback/frontier_timeline.hpp"

namespace searchlab {

FrontierTimeline::FrontierTimeline(Setting setting, std::unique_ptr<FrontierEngine> engine)
    : Timeline(std::move(setting)), engine_(std::move(engine)),
      recording_(this->setting().recordedSteps, *engine_), lookup_(recording_, this->setting().run.rules) {
    if (this->setting().countsDepths) {
        depths_.emplace(this->setting().recordedSteps, this->setting().problem->traits().countsMoves);
    }
}

std::uint64_t FrontierTimeline::presentStep() const {
    return engine_ ? std::min(engine_->counters().steps, knownSteps()) : 0;
}

void FrontierTimeline::prepareAround(std::uint64_t step, const Detail& detail) {
    // An engine that ran out of memory may be partway through a step, so its own present is left alone.
    if (engine_ && engine_->counters().steps <= knownSteps()) {
        lookup_.prepareAround(step, detail.listRows, *engine_);
    }
}

std::size_t FrontierTimeline::bytes() const {
    return (engine_ ? engine_->bytesByNextCheck() : 0) + bytesBesideEngine();
}

/// The recording, and on a map a mark for every place that may have been reached.
std::size_t FrontierTimeline::bytesBesideEngine() const {
    const std::size_t marked =
        std::min<std::size_t>(setting().problem->placeCount(), engine_ ? engine_->nodeCount() : 0);
    return recording_.bytes() + (depths_ ? depths_->bytes() : 0) + marked * sizeof(Mark);
}

bool FrontierTimeline::isAtHand(std::uint64_t step) const {
    if (!engine_) {
        return false;
    }
    const std::uint64_t present = engine_->counters().steps;
    return step == present || (step < present && step <= recording_.keptSteps());
}

void FrontierTimeline::workToward(std::uint64_t step, std::size_t otherBytes) {
    if (!engine_ || engine_->counters().steps > step) {
        engine_.reset(); // first, so that two searches never share the memory limit
        engine_ = engineAs<FrontierEngine>(setting().start());
        if (depths_) {
            depths_->restart();
        }
    }
    if (engine_->counters().steps < knownSteps()) {
        replayToward(std::min(step, knownSteps()));
    } else if (!outcome()) {
        searchOn(*engine_, step, otherBytes + bytesBesideEngine(),
                 [this](std::uint64_t count) { takeSteps(count, true); });
    }
}

void FrontierTimeline::replayToward(std::uint64_t step) {
    replayPacer_.burst(*engine_, step, 0, [this](std::uint64_t count) { takeSteps(count, false); });
    if (engine_->status() == Status::OutOfMemory) {
        engine_.reset();
        throw std::bad_alloc();
    }
}

void FrontierTimeline::takeSteps(std::uint64_t count, bool areNew) {
    while (count > 0 && engine_->status() == Status::Searching && recording_.step(*engine_)) {
        --count;
        const Counters& counters = engine_->counters();
        if (depths_) {
            depths_->note(recording_.lastTaken(), *engine_);
        }
        if (areNew && (counters.steps <= recording_.keptSteps() || count == 0)) {
            const NodeId node = recording_.stepAt(counters.steps)->taken;
            const NodeFacts taken = engine_->facts(node);
            plot(counters, setting().run.rules.f(taken.g, taken.h), recording_.isReopened(node));
        }
    }
}

void FrontierTimeline::describe(std::uint64_t step, const Detail& detail, Snapshot& snapshot) {
    const FrontierMoment moment(*setting().problem, setting().run.rules, *engine_, recording_, step);
    MarkedStep marked = std::exchange(latestMarked_, {}); // dropped if it is left half changed
    moment.describe(lookup_.headAt(step, detail.listRows, *engine_), detail, snapshot, marked);
    latestMarked_ = std::move(marked);
    if (depths_ && detail.depths) {
        snapshot.depths = pointsOfDepths(depths_->countsAt(step));
    }
}

} // namespace searchlab
