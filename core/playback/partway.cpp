#include "core/playback/partway.hpp"

#include "core/playback/path_cursor.hpp"

#include <ranges>

namespace searchlab {
namespace {

void putBack(NodeView node, Snapshot& snapshot, const Problem& problem) {
    node.role = Role::Waiting;
    const auto later = std::ranges::find_if(snapshot.frontier, [&](const NodeView& other) {
        return isTakenBefore(node.rank, other.rank, snapshot.rules.ties,
                             [&](NodeId first, NodeId /*second*/) {
                                 return first == node.id ? problem.precedes(node.state, other.state)
                                                         : problem.precedes(other.state, node.state);
                             });
    });
    snapshot.frontier.insert(later, node);
    if (const auto drawn = std::ranges::find(snapshot.tree, node.id, &NodeView::id);
        drawn != snapshot.tree.end()) {
        drawn->role = Role::Waiting;
    }
}

void undoCut(Snapshot& snapshot, const Problem& problem) {
    for (const NodeView& node : std::exchange(snapshot.cut, {})) {
        putBack(node, snapshot, problem);
        ++snapshot.counters.frontier;
        if (!snapshot.marks.empty() && snapshot.marks[node.state[0]].role == Role::CutOff) {
            snapshot.marks[node.state[0]].role = Role::Waiting;
        }
    }
}

void undoLastSuccessor(Snapshot& snapshot, const Problem& problem) {
    const Successor undone = snapshot.successors.back();
    snapshot.successors.pop_back();
    snapshot.counters.generated -= undone.fate == Fate::NotMade ? 0 : 1;
    if (!makesNode(undone.fate)) {
        return;
    }
    const auto isUndone = [&](const NodeView& node) { return node.id == undone.node.id; };
    std::erase_if(snapshot.tree, isUndone);
    std::erase_if(snapshot.frontier, isUndone);
    if (undone.fate == Fate::Replaced) {
        putBack(*undone.rival, snapshot, problem);
    } else if (undone.fate != Fate::Goal) {
        --snapshot.counters.frontier;
    }
    if (Marks& marks = undone.node.side == Side::Forward ? snapshot.marks : snapshot.backwardMarks;
        !marks.empty()) {
        marks[undone.node.state[0]] = undone.markBefore;
    }
    if (undone.meeting) {
        snapshot.best = bestBefore(snapshot.successors.size(), snapshot);
    }
}

} // namespace

std::optional<Incumbent> bestBefore(std::size_t successor, const Snapshot& snapshot) {
    for (const Successor& earlier : std::span(snapshot.successors).first(successor) | std::views::reverse) {
        if (earlier.meeting) {
            return earlier.meeting;
        }
    }
    return snapshot.best && snapshot.best->isNew ? snapshot.formerBest : snapshot.best;
}

Snapshot afterBackingUp(Snapshot before, std::span<const NodeView> left, const Problem& problem) {
    for (const NodeView& node : left) {
        const auto drawn = std::ranges::find(before.tree, node.id, &NodeView::id);
        if (drawn == before.tree.end() || drawn == before.tree.begin() || before.path.size() < 2 ||
            before.frontier.size() < 2) {
            break; // the rest is above what is shown
        }
        drawn->f = node.f;
        drawn->isBackedUp = true;
        drawn->role = Role::Waiting;
        drawn->limit.reset();
        before.counters.frontier -=
            std::erase_if(before.tree, [&](const NodeView& each) { return each.parent == node.id; });
        before.frontier.erase(before.frontier.begin());
        before.path.pop_back();
        before.current = before.path.back();
        before.round->bound = before.current->limit.value_or(infinity);
        before.backedUp = {node};
        before.successors.clear();
        before.working.reset();
        markPlacesOnPath(before, problem);
    }
    return before;
}

Snapshot rewoundTo(Snapshot snapshot, std::size_t successorsDone, const Problem& problem) {
    snapshot.outcome.reset();
    undoCut(snapshot, problem);
    if (snapshot.round && snapshot.best && snapshot.best->isNew) { // the goal test is the step's last line
        snapshot.best = std::exchange(snapshot.formerBest, {});
        snapshot.round->bound = snapshot.best ? snapshot.best->cost : snapshot.rules.limit;
    }
    // Successors that were only skipped on the way to a node changed nothing that is on show.
    const auto isChild = [&](const Successor& each) { return each.node.parent == snapshot.current->id; };
    while (snapshot.successors.size() > successorsDone && isChild(snapshot.successors.back())) {
        undoLastSuccessor(snapshot, problem);
    }
    if (!snapshot.series.empty() && snapshot.series.back().step == snapshot.counters.steps) {
        snapshot.series.back().frontier = snapshot.counters.frontier;
    }
    return snapshot;
}

} // namespace searchlab
