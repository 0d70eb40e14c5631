#include "core/search/plain/branch_and_bound.hpp"

namespace searchlab {

void BranchAndBound::step(Events& events) {
    if (counters().steps > 0 && !callNext()) {
        countFrontier(0);
        stop(!best_.path.empty() ? Status::Solved : hasCut_ ? Status::GaveUp : Status::NoSolution);
        return;
    }
    countStep();
    countFrontier(calls().size());
    events.push_back(Event::taken(depth()));

    auto& [node, untried] = calls().back();
    if (!isCheaper(node.f, bound())) {
        hasCut_ = true;
        events.push_back(Event::cut(depth()));
    } else if (space().isGoal(node.state)) {
        best_ = pathSoFar();
        events.push_back(Event::bestSoFar(node.g, depth()));
        events.push_back(Event::boundChanged(node.g));
    } else if (!isAtExpansionLimit()) {
        const std::span<const Edge> edges = expandLast();
        untried.assign(edges.rbegin(), edges.rend());
        untried_ += untried.size();
    }
}

/// Goes to the next node in depth-first order. False if there is none.
bool BranchAndBound::callNext() {
    while (untried_ > 0) {
        auto& [parent, untried] = calls().back();
        if (untried.empty()) {
            returnFromCall();
            continue;
        }
        Edge edge = std::move(untried.back());
        untried.pop_back();
        --untried_;
        if (generate(edge.state) == Fate::Added) {
            call(nodeAt(std::move(edge.state), parent.g + edge.cost));
            return true;
        }
    }
    return false;
}

} // namespace searchlab
