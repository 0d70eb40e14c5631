#include "core/search/plain/bidirectional.hpp"

#include <utility>

namespace searchlab {

BidirectionalSearch::BidirectionalSearch(StateSpacePtr space, const Rules& rules)
    : TreeKeepingSearch(std::move(space), rules) {
    Events unheard;
    open(0, unheard);
    for (const State& goal : this->space().goals()) {
        if (reached(Side::Backward, numberOf(goal)) == noNode) {
            open(add(numberOf(goal), noNode, 0, Side::Backward), unheard);
        }
    }
    countFrontier();
}

void BidirectionalSearch::step(Events& events) {
    const bool startsAtGoal = counters().steps == 0 && bestCost_ == 0;
    if (!startsAtGoal && isAtExpansionLimit()) {
        return;
    }
    const NodeId forward = first(direction(Side::Forward).frontier);
    const NodeId backward = first(direction(Side::Backward).frontier);
    const NodeId next =
        !startsAtGoal && backward != noNode && isTakenBefore(backward, forward) ? backward : forward;
    take(next, events);
    if (startsAtGoal) {
        events.push_back(Event::bestSoFar(0, meeting_[0], meeting_[1]));
    } else {
        for (const Edge& edge : expand(stateOf(next), node(next).side)) {
            consider(edge, next, events);
        }
    }
    countFrontier();

    const bool hasMet = bestCost_ != infinity;
    if (hasMet) {
        const double bound = lowerBound();
        events.push_back(Event::boundChanged(bound));
        if (!isCheaper(bound, bestCost_)) {
            stop(Status::Solved);
        }
    } else if (std::ranges::any_of(directions_,
                                   [this](Direction& each) { return first(each.frontier) == noNode; })) {
        stop(Status::NoSolution);
    }
}

/// On its own side, a successor fares as in uniform-cost search or A*.
void BidirectionalSearch::consider(const Edge& edge, NodeId parent, Events& events) {
    countGenerated();
    const Side side = node(parent).side;
    const double g = node(parent).g + edge.cost;
    const std::uint32_t state = numberOf(edge.state);
    const NodeId rival = reached(side, state);

    Fate fate = Fate::Seen;
    if (rival == noNode) {
        fate = Fate::Added;
    } else if (isCheaper(g, node(rival).g) && isWaiting(rival)) {
        fate = Fate::Replaced;
        remove(rival, Standing::Replaced);
    } else if (isCheaper(g, node(rival).g) && rules().duplicates == Duplicates::Reopen) {
        fate = Fate::Reopened;
    }
    events.push_back(Event::made(fate, rival, side));
    if (fate != Fate::Seen) {
        open(add(state, parent, g, side), events);
    }
}

/// Puts a new node on its frontier, and looks whether the other side has been there.
void BidirectionalSearch::open(NodeId id, Events& events) {
    direction(node(id).side).frontier.push(RankKey::of(rankOf(id), rules().ties));
    reached(node(id).side, node(id).state) = id;

    const NodeId forward = reached(Side::Forward, node(id).state);
    const NodeId backward = reached(Side::Backward, node(id).state);
    if (forward != noNode && backward != noNode && isCheaper(node(forward).g + node(backward).g, bestCost_)) {
        bestCost_ = node(forward).g + node(backward).g;
        meeting_ = {forward, backward};
        events.push_back(Event::bestSoFar(bestCost_, forward, backward));
    }
}

/// A cheaper solution would pass through a node on each frontier. Without h, only the sum of the g tells.
double BidirectionalSearch::lowerBound() {
    for (NodeId id = std::exchange(firstUnbounded_, nodeCount()); id < nodeCount(); ++id) {
        if (isWaiting(id)) {
            direction(node(id).side).byG.push({RankKey::inOrder(node(id).g), id, id, id});
            direction(node(id).side).byF.push({RankKey::inOrder(f(id)), id, id, id});
        }
    }
    double lowestPriority = infinity;
    double sumOfLowestG = 0;
    double higherLowestF = 0;
    for (Direction& each : directions_) {
        const NodeId next = first(each.frontier);
        if (next == noNode) {
            return infinity;
        }
        lowestPriority = std::min(lowestPriority, rules().f(node(next).g, node(next).h));
        sumOfLowestG += node(first(each.byG)).g;
        higherLowestF = std::max(higherLowestF, f(first(each.byF)));
    }
    return std::max({lowestPriority, sumOfLowestG, higherLowestF});
}

bool BidirectionalSearch::isTakenBefore(NodeId a, NodeId b) const {
    return searchlab::isTakenBefore(rankOf(a), rankOf(b), rules().ties,
                                    [this](NodeId x, NodeId y) { return statePrecedes(x, y); });
}

NodeId BidirectionalSearch::first(Queue& queue) const {
    while (!queue.isEmpty() && !isWaiting(queue.first().node)) {
        queue.pop();
    }
    return queue.isEmpty() ? noNode : queue.first().node;
}

NodeId& BidirectionalSearch::reached(Side side, std::uint32_t state) {
    std::vector<NodeId>& table = direction(side).reached;
    if (state >= table.size()) {
        table.resize(state + state / 2 + 1, noNode);
    }
    return table[state];
}

std::size_t BidirectionalSearch::bytesByNextCheck() const {
    // The queues by g and f may be filled at any step.
    std::size_t bytes = TreeKeepingSearch::bytesByNextCheck() +
                        2 * std::size_t{nodeCount() - firstUnbounded_} * sizeof(RankKey);
    for (const Direction& each : directions_) {
        bytes += each.frontier.bytes() + each.byG.bytes() + each.byF.bytes() +
                 each.reached.capacity() * sizeof(NodeId);
    }
    return bytes;
}

} // namespace searchlab
