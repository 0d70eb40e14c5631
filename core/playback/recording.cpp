#include "core/playback/recording.hpp"

namespace searchlab {
namespace {

constexpr std::size_t recentSteps = 256;

std::uint32_t narrow(std::uint64_t count) {
    return static_cast<std::uint32_t>(count);
}

} // namespace

void Recording::Log::append(const Events& events) {
    NodeId taken = noNode;
    bool isBounded = bounds.size() > 0;
    double bound = isBounded ? bounds.last() : 0;
    for (const Event& event : events) {
        if (event.kind == Event::Kind::Taken) {
            taken = event.node;
        } else if (event.kind == Event::Kind::Made) {
            made.append({event.other, static_cast<std::uint32_t>(event.fate)});
        } else if (event.kind == Event::Kind::Cut) {
            cut.append(event.node);
        } else if (event.kind == Event::Kind::BoundChanged) {
            isBounded = true;
            bound = event.value;
        }
    }
    if (isBounded) {
        bounds.append(bound);
    }
    firstBounded += isBounded ? 0 : 1;
    steps.append({taken, narrow(made.size()), narrow(cut.size())});
}

Recording::Step Recording::Log::operator[](std::size_t index) const {
    const Entry before = index == 0 ? Entry{} : steps[index - 1];
    const Entry& entry = steps[index];
    return {entry.taken,
            {made.begin() + before.madeEnd, made.begin() + entry.madeEnd},
            {cut.begin() + before.cutEnd, cut.begin() + entry.cutEnd},
            index < firstBounded ? 0 : bounds[index - firstBounded]};
}

void Recording::Log::keepLast(std::size_t count) {
    const std::size_t dropped = steps.size() - count;
    const Entry last = count == 0 ? Entry{0, narrow(made.size()), narrow(cut.size())} : steps[dropped - 1];
    steps.removeFirst(dropped);
    bounds.removeFirst(bounds.size() - std::min(bounds.size(), count));
    firstBounded = count - bounds.size();
    made.removeFirst(last.madeEnd);
    cut.removeFirst(last.cutEnd);
    for (Entry& entry : steps) {
        entry.madeEnd -= last.madeEnd;
        entry.cutEnd -= last.cutEnd;
    }
}

Recording::Recording(std::uint64_t stepsToKeep, const FrontierEngine& engine) : stepsToKeep_(stepsToKeep) {
    while (leftAt_.size() < engine.nodeCount()) {
        leftAt_.append(never);
    }
    tally(engine);
}

bool Recording::step(FrontierEngine& engine) {
    const std::uint64_t before = engine.counters().steps;
    if (before != lastRecentStep_) {
        recent_.keepLast(0); // a replay has begun
    } else if (recent_.steps.size() >= 16 * recentSteps) {
        recent_.keepLast(recentSteps);
    }
    events_.clear();
    engine.step(events_);
    if (events_.empty()) {
        return false;
    }
    noteBest(before + 1);
    if (before == keptSteps() && before < stepsToKeep_) {
        kept_.append(events_);
        noteWhoLeft(narrow(before + 1));
        tally(engine);
    } else {
        recent_.append(events_);
        lastRecentStep_ = before + 1;
    }
    return true;
}

void Recording::noteBest(std::uint64_t step) {
    if (bests_.size() > 0 && bests_.last().step >= step) {
        return; // a replay
    }
    for (const Event& event : events_) {
        if (event.kind == Event::Kind::BestSoFar) {
            bests_.append({step, event.node, event.other});
        }
    }
}

void Recording::noteWhoLeft(std::uint32_t step) {
    const Step record = kept_[step - 1];
    leftAt_[record.taken] = step;
    for (const Made& made : record.made) {
        if (made.fate() == Fate::Replaced) {
            leftAt_[made.rival] = step;
        } else if (made.fate() == Fate::Reopened) {
            reopened_.append(narrow(leftAt_.size()));
        }
        if (makesNode(made.fate())) {
            leftAt_.append(made.fate() == Fate::Goal ? step : never);
        }
    }
    for (const NodeId node : record.cut) {
        leftAt_[node] = step;
    }
}

void Recording::tally(const FrontierEngine& engine) {
    const Counters& counters = engine.counters();
    tallies_.append({engine.nodeCount(), narrow(counters.expanded), narrow(counters.generated),
                     narrow(counters.frontier), narrow(counters.maxFrontier)});
}

std::size_t Recording::bytes() const {
    return kept_.steps.bytes() + kept_.made.bytes() + kept_.cut.bytes() + kept_.bounds.bytes() +
           tallies_.bytes() + leftAt_.bytes() + reopened_.bytes();
}

std::optional<Recording::Step> Recording::stepAt(std::uint64_t step) const {
    if (step == 0) {
        return std::nullopt;
    }
    if (step <= keptSteps()) {
        return kept_[step - 1];
    }
    if (step > lastRecentStep_ || lastRecentStep_ - step >= recent_.steps.size()) {
        return std::nullopt;
    }
    return recent_[recent_.steps.size() - 1 - (lastRecentStep_ - step)];
}

Counters Recording::countersAt(std::uint64_t step, const FrontierEngine& engine) const {
    if (step > keptSteps()) {
        return engine.counters();
    }
    const Tally& then = tallies_[step];
    return {step, then.expanded, then.generated, then.frontier, then.maxFrontier};
}

NodeId Recording::nodeCountAt(std::uint64_t step, const FrontierEngine& engine) const {
    return step > keptSteps() ? engine.nodeCount() : tallies_[step].nodeCount;
}

std::span<const Recording::Best> Recording::bestsUpTo(std::uint64_t step) const {
    return {bests_.begin(), std::ranges::upper_bound(bests_, step, {}, &Best::step)};
}

} // namespace searchlab
