#include "core/wording/fine_steps.hpp"

#include "core/text/names.hpp"
#include "core/wording/wording.hpp"

namespace searchlab {
namespace {

/// Ids rise in the order that nodes are made.
bool isTakenSooner(const NodeView& a, const NodeView& b, const Rules& rules, const Problem& problem) {
    if (rules.algorithm == Algorithm::Dfs) {
        return a.parent == b.parent ? a.id < b.id : a.id > b.id;
    }
    if (!isSameCost(a.f, b.f)) {
        return a.f < b.f;
    }
    if (rules.ties == Ties::Alphabetical && a.state != b.state) {
        return foldedNamePrecedes(foldedName(problem.text(a.state)), foldedName(problem.text(b.state)));
    }
    if (rules.ties == Ties::LowH && !isSameCost(a.h, b.h)) {
        return a.h < b.h;
    }
    if (rules.ties == Ties::LowG && !isSameCost(a.g, b.g)) {
        return a.g < b.g;
    }
    return takesNewestFirst(rules.ties) ? a.id > b.id : a.id < b.id;
}

void putBack(NodeView rival, Snapshot& snapshot, const Problem& problem) {
    rival.role = Role::Waiting;
    const auto later = std::ranges::find_if(snapshot.frontier, [&](const NodeView& other) {
        return isTakenSooner(rival, other, snapshot.rules, problem);
    });
    snapshot.frontier.insert(later, rival);
    if (const auto node = std::ranges::find(snapshot.tree, rival.id, &NodeView::id);
        node != snapshot.tree.end()) {
        node->role = Role::Waiting;
    }
}

} // namespace

std::vector<FineStep> fineStepsOf(const Snapshot& snapshot, const Problem& problem) {
    return wordingOf(snapshot.rules.algorithm).narrator(snapshot, problem)->fineSteps();
}

Snapshot partwayThrough(Snapshot snapshot, std::size_t successorsDone, const Problem& problem) {
    snapshot.outcome.reset();
    // A deepening step changes nothing but the path.
    while (!snapshot.round && snapshot.successors.size() > successorsDone) {
        const Successor undone = snapshot.successors.back();
        snapshot.successors.pop_back();
        snapshot.counters.generated -= undone.fate == Fate::NotMade ? 0 : 1;
        if (!makesNode(undone.fate)) {
            continue;
        }
        const auto isUndone = [&](const NodeView& node) { return node.id == undone.node.id; };
        std::erase_if(snapshot.frontier, isUndone);
        std::erase_if(snapshot.tree, isUndone);
        if (undone.fate == Fate::Replaced) {
            putBack(*undone.rival, snapshot, problem);
        } else if (undone.fate != Fate::Goal) {
            --snapshot.counters.frontier;
        }
        if (!snapshot.marks.empty()) {
            snapshot.marks[undone.node.state[0]] = undone.markBefore;
        }
    }
    return snapshot;
}

} // namespace searchlab
