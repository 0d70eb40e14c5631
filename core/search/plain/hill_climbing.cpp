#include "core/search/plain/hill_climbing.hpp"

namespace searchlab {

void HillClimbing::step(Events& events) {
    if (space().isGoal(stateOf(current_))) {
        take(current_, events);
        countFrontier();
        stop(Status::Solved);
        return;
    }
    if (isAtExpansionLimit()) {
        return;
    }
    take(current_, events);

    const NodeId firstChild = nodeCount();
    NodeId best = current_;
    for (const Edge& edge : expand(stateOf(current_))) {
        countGenerated();
        const NodeId child = add(numberOf(edge.state), current_, node(current_).g + edge.cost);
        events.push_back(Event::made(Fate::Added));
        if (isCheaper(node(child).h, node(best).h)) {
            best = child;
        }
    }
    for (NodeId child = firstChild; child < nodeCount(); ++child) {
        if (child != best) {
            remove(child, Standing::Cut);
            events.push_back(Event::cut(child));
        }
    }
    countFrontier();

    if (best == current_) {
        stop(Status::GaveUp);
    }
    current_ = best;
}

} // namespace searchlab
