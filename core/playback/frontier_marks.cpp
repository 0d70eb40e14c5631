#include "core/playback/frontier_lookup.hpp"
#include "core/playback/frontier_moment.hpp"

#include <ranges>

// The part of a FrontierMoment that marks a map.
namespace searchlab {
namespace {

/// Whether a node takes the place of an older one on the map.
bool hides(Role role, double g, std::uint64_t order, bool isReopened, const Mark& older) {
    switch (older.role) {
    case Role::Goal: return false;
    case Role::Expanded:
        return role == Role::Goal || (role == Role::Waiting && isReopened) ||
               (role == Role::Expanded && (isReopened || order < older.order));
    case Role::Waiting:
        return role == Role::Goal || role == Role::Expanded || (role == Role::Waiting && g < older.g);
    default: return true;
    }
}

} // namespace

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

/// Where many nodes are in one place, it shows that of this step, or else the one expanded first, unless a
/// cheaper one has reopened it. Otherwise it shows the cheapest that waits, or else the latest.
MarkedStep FrontierMoment::markTreeSearch(Snapshot& snapshot) const {
    MarkedStep marked = unmarked();
    const auto offer = [&](NodeId node, const NodeFacts& facts) {
        Mark& shown = marked.at(facts);
        const bool hasWaiting = shown.role == Role::Waiting || shown.waitsAgain;
        const Role role = roleOf(node, facts);
        if (hides(role, facts.g, orderOf(node, role), recording_.isReopened(node), shown)) {
            shown = markOf(node, facts);
        }
        shown.waitsAgain = shown.role == Role::Expanded && (hasWaiting || role == Role::Waiting);
    };
    forEachNode(engine_, 0, firstNew_, offer);
    for (Successor& successor : snapshot.successors) {
        successor.markBefore = marked.sides[0][successor.node.state[0]];
    }
    forEachNode(engine_, firstNew_, nodeCount_, offer);
    if (record_) {
        Mark& shown = marked.at(engine_.facts(record_->taken));
        const bool hasWaiting = shown.role == Role::Waiting || shown.waitsAgain;
        mark(record_->taken, marked);
        shown.waitsAgain = shown.role == Role::Expanded && hasWaiting;
    }
    return marked;
}

} // namespace searchlab
