#include "core/playback/frontier_timeline.hpp"

namespace searchlab {

FrontierTimeline::FrontierTimeline(Setting setting)
    : Timeline(std::move(setting)), recording_(this->setting().recordedSteps),
      lookup_(recording_, this->setting().run.rules) {
    restart();
}

void FrontierTimeline::restart() {
    engine_.reset(); // first, so that two searches never share the memory limit
    engine_.reset(dynamic_cast<FrontierEngine*>(
        startEngine(*setting().problem, setting().run, setting().limits).release()));
}

bool FrontierTimeline::isAtHand(std::uint64_t step) const {
    const std::uint64_t present = engine_->counters().steps;
    return step == present || (step < present && step <= recording_.keptSteps());
}

void FrontierTimeline::workToward(std::uint64_t step, std::size_t otherBytes) {
    if (engine_->counters().steps > step) {
        restart();
    }
    if (engine_->counters().steps < knownSteps()) {
        replayPacer_.burst(*engine_, std::min(step, knownSteps()), 0,
                           [this](std::uint64_t count) { takeSteps(count, false); });
    } else {
        breakGround(*engine_, step, otherBytes + recording_.bytes(),
                    [this](std::uint64_t count) { takeSteps(count, true); });
    }
}

void FrontierTimeline::takeSteps(std::uint64_t count, bool areNew) {
    while (count > 0 && engine_->status() == Status::Searching && recording_.step(*engine_)) {
        --count;
        const Counters& counters = engine_->counters();
        if (areNew && (counters.steps <= recording_.keptSteps() || count == 0)) {
            const NodeId node = recording_.stepAt(counters.steps)->taken;
            const NodeFacts taken = engine_->facts(node);
            plot(counters, setting().run.rules.f(taken.g, taken.h), recording_.isReopened(node));
        }
    }
}

void FrontierTimeline::describe(std::uint64_t step, const Detail& detail, Snapshot& snapshot) {
    const FrontierMoment moment(*setting().problem, setting().run.rules, *engine_, recording_, step);
    moment.describe(lookup_.headAt(step, detail.listRows, *engine_), detail, snapshot, latestMarked_);
}

} // namespace searchlab
