#include "core/playback/frontier_lookup.hpp"
#include "core/playback/frontier_moment.hpp"

#include <ranges>

// The part of a FrontierMoment that marks a map.
namespace searchlab {

Mark FrontierMoment::markOf(NodeId node, const NodeFacts& facts) const {
    const Role role = roleOf(node, facts);
    const int cameFrom = facts.parent == noNode ? -1 : engine_.facts(facts.parent).place;
    return {role, cameFrom, facts.g, facts.h, orderOf(node, role), recording_.isReopened(node)};
}

void FrontierMoment::mark(NodeId node, MarkedStep& marked) const {
    const NodeFacts facts = engine_.facts(node);
    marked.at(facts) = markOf(node, facts);
}

MarkedStep FrontierMoment::unmarked() const {
    MarkedStep blank{{}, step_, 0};
    blank.sides[0].resize(problem_.placeCount());
    blank.sides[1].resize(hasTwoSides(rules_.algorithm) ? problem_.placeCount() : 0);
    return blank;
}

void FrontierMoment::addMarks(Snapshot& snapshot, MarkedStep& latest) const {
    if (keepsTable(rules_.duplicates) && !rules_.keepsDearerNodes() && rules_.bound == Bound::None) {
        markGraphSearch(snapshot, latest);
    } else {
        latest = markTreeSearch(snapshot);
    }
    snapshot.marks = latest.sides[0];
    snapshot.backwardMarks = latest.sides[1];
    for (Successor& successor : snapshot.successors) {
        if (successor.fate == Fate::Replaced) {
            successor.markBefore.role = Role::Waiting;
        }
    }
}

/// A place shows its latest node, so only the steps between `latest` and this one can have changed a mark.
void FrontierMoment::markGraphSearch(Snapshot& snapshot, MarkedStep& latest) const {
    const bool isRecorded = std::max(step_, latest.step) <= recording_.keptSteps();
    if (latest.sides[0].empty() || !isRecorded || latest.nodeCount > engine_.nodeCount() ||
        latest.step > 2 * step_) {
        latest = unmarked();
    }
    for (; latest.step > step_; --latest.step) {
        unmarkStep(latest);
    }
    while (latest.step < step_) {
        mark(recording_.stepAt(++latest.step)->taken, latest);
    }
    forEachNode(engine_, latest.nodeCount, nodeCount_,
                [&](NodeId node, const NodeFacts& facts) { latest.at(facts) = markOf(node, facts); });
    latest.nodeCount = nodeCount_;
    for (Successor& successor : snapshot.successors) {
        if (successor.rival) {
            const auto rival = static_cast<NodeId>(successor.rival->id);
            successor.markBefore = markOf(rival, engine_.facts(rival));
        }
    }
}

/// Gives each place that the step wrote to back to the node that had it before.
void FrontierMoment::unmarkStep(MarkedStep& latest) const {
    const Recording::Step undone = *recording_.stepAt(latest.step);
    for (const Recording::Made& event : undone.made | std::views::reverse) {
        if (makesNode(event.fate())) {
            latest.at(engine_.facts(--latest.nodeCount)) =
                event.rival == noNode ? Mark{} : markOf(event.rival, engine_.facts(event.rival));
        }
    }
    mark(undone.taken, latest);
}

/// Where many nodes are in one place, the cheapest that waits is shown, or else the latest. One that
/// was cut never hides one that was expanded.
MarkedStep FrontierMoment::markTreeSearch(Snapshot& snapshot) const {
    MarkedStep marked = unmarked();
    const auto offer = [&](NodeId node, const NodeFacts& facts) {
        Mark& shown = marked.at(facts);
        const Role role = roleOf(node, facts);
        if (role == Role::CutOff && shown.role == Role::Expanded) {
            return;
        }
        if (shown.role != Role::Waiting || (role == Role::Waiting && facts.g < shown.g) ||
            role == Role::Goal) {
            shown = markOf(node, facts);
        }
    };
    forEachNode(engine_, 0, firstNew_, offer);
    for (Successor& successor : snapshot.successors) {
        successor.markBefore = marked.sides[0][successor.node.state[0]];
    }
    forEachNode(engine_, firstNew_, nodeCount_, offer);
    if (record_) {
        mark(record_->taken, marked);
    }
    return marked;
}

} // namespace searchlab
