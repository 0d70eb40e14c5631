#include "core/search/plain/recursive_best_first.hpp"

namespace searchlab {
namespace {

using PathNode = PathEngine::PathNode;

/// Of those not on the path; the first on a tie. Null if all have an infinite f.
PathNode* lowestOf(std::vector<PathNode>& nodes) {
    PathNode* lowest = nullptr;
    for (PathNode& node : nodes) {
        if (!node.isOnPath && isCheaper(node.f, lowest == nullptr ? infinity : lowest->f)) {
            lowest = &node;
        }
    }
    return lowest;
}

} // namespace

RecursiveBestFirst::RecursiveBestFirst(StateSpacePtr space, const Rules& rules)
    : PathKeepingSearch(std::move(space), rules) {
    calls()[0].node.limit = infinity;
}

void RecursiveBestFirst::step(Events& events) {
    if (counters().steps > 0 && !callNext(events)) {
        countFrontier(0);
        stop(hasMetInfiniteH_ ? Status::GaveUp : Status::NoSolution);
        return;
    }
    countStep();
    events.push_back(Event::boundChanged(bound()));
    events.push_back(Event::taken(depth()));
    if (const PathNode& node = calls().back().node; space().isGoal(node.state)) {
        events.push_back(Event::bestSoFar(node.g, depth()));
        stop(Status::Solved);
    } else if (!isAtExpansionLimit()) {
        makeChildren(events);
    }
    countFrontier(nodesKept_);
}

/// Returns from calls until one has a child within its limit, and calls that. False if none has.
bool RecursiveBestFirst::callNext(Events& events) {
    PathNode* best = lowestOf(calls().back().children);
    while (best == nullptr || isCheaper(bound(), best->f)) {
        if (depth() == 0) {
            return false;
        }
        backUp(best == nullptr ? infinity : best->f, events);
        best = lowestOf(calls().back().children);
    }
    best->isOnPath = true;
    const PathNode* alternative = lowestOf(calls().back().children);
    best->limit = std::min(bound(), alternative == nullptr ? infinity : alternative->f);
    call(*best);
    return true;
}

void RecursiveBestFirst::backUp(double f, Events& events) {
    events.push_back(Event::backedUp(depth(), f));
    nodesKept_ -= calls().back().children.size();
    returnFromCall();
    PathNode& left = *std::ranges::find(calls().back().children, true, &PathNode::isOnPath);
    left = {std::move(left.state), left.g, left.h, f, std::nullopt, false};
}

void RecursiveBestFirst::makeChildren(Events& events) {
    auto& [parent, children] = calls().back();
    const std::span<const Edge> edges = expandLast();
    children.reserve(edges.size());
    for (const Edge& edge : edges) {
        const Fate fate = generate(edge.state);
        events.push_back(Event::made(fate));
        if (fate == Fate::Added) {
            PathNode& child = children.emplace_back(nodeAt(edge.state, parent.g + edge.cost));
            child.f = std::max(child.f, parent.f); // what is known of the parent holds below it too
            child.isOnPath = false;
            hasMetInfiniteH_ = hasMetInfiniteH_ || child.f == infinity;
        }
    }
    nodesKept_ += children.size();
}

} // namespace searchlab
