#include "core/playback/recording.hpp"

namespace searchlab {
namespace {

constexpr std::size_t recentSteps = 256;

} // namespace

bool Recording::step(FrontierEngine& engine) {
    const std::uint64_t before = engine.counters().steps;
    const bool keeps = before == keptSteps() && before < stepsToKeep_;
    if (before != lastRecentStep_) {
        recent_.keepLast(0); // a replay has begun
    } else if (recent_.steps.size() >= 16 * recentSteps) {
        recent_.keepLast(recentSteps);
    }
    engine.step(keeps ? kept_ : recent_);
    if (engine.counters().steps == before) {
        return false;
    }
    if (keeps) {
        keepLastStep(engine);
    } else {
        lastRecentStep_ = before + 1;
    }
    return true;
}

void Recording::keepLastStep(const FrontierEngine& engine) {
    const auto step = static_cast<std::uint32_t>(keptSteps() + 1);
    leftAt_[kept_.steps.last().taken] = step;
    for (const FrontierLog::Event& event : kept_.eventsOf(step - 1)) {
        if (event.fate() == Fate::Replaced) {
            leftAt_[event.rival] = step;
        } else if (event.fate() == Fate::Reopened) {
            reopened_.append(static_cast<NodeId>(leftAt_.size()));
        }
        if (makesNode(event.fate())) {
            leftAt_.append(event.fate() == Fate::Goal ? step : never);
        }
    }
    const Counters& counters = engine.counters();
    const auto narrow = [](std::uint64_t count) { return static_cast<std::uint32_t>(count); };
    tallies_.append({engine.nodeCount(), narrow(counters.expanded), narrow(counters.generated),
                     narrow(counters.frontier), narrow(counters.maxFrontier)});
}

std::size_t Recording::bytes() const {
    return kept_.steps.bytes() + kept_.events.bytes() + tallies_.bytes() + leftAt_.bytes() +
           reopened_.bytes();
}

std::optional<Recording::Step> Recording::stepAt(std::uint64_t step) const {
    if (step == 0) {
        return std::nullopt;
    }
    if (step <= keptSteps()) {
        return Step{kept_.steps[step - 1].taken, kept_.eventsOf(step - 1)};
    }
    if (step > lastRecentStep_ || lastRecentStep_ - step >= recent_.steps.size()) {
        return std::nullopt;
    }
    const std::size_t index = recent_.steps.size() - 1 - (lastRecentStep_ - step);
    return Step{recent_.steps[index].taken, recent_.eventsOf(index)};
}

Counters Recording::countersAt(std::uint64_t step, const FrontierEngine& engine) const {
    if (step > keptSteps()) {
        return engine.counters();
    }
    const Tally tally = step == 0 ? Tally{1, 0, 0, 1, 1} : tallies_[step - 1];
    return {step, tally.expanded, tally.generated, tally.frontier, tally.maxFrontier};
}

NodeId Recording::nodeCountAt(std::uint64_t step, const FrontierEngine& engine) const {
    if (step > keptSteps()) {
        return engine.nodeCount();
    }
    return step == 0 ? 1 : tallies_[step - 1].nodeCount;
}

} // namespace searchlab
