#include "core/search/engine.hpp"

#include <algorithm>

namespace searchlab {

Rank FrontierEngine::rank(NodeId node, const NodeFacts& facts, const Rules& rules) const {
    if (rules.priority >= Priority::G) {
        return Rank::of(node, facts.g, facts.h, rules, facts.side);
    }
    // The parent of a later expansion is deeper on the path, and so has a higher id.
    return {rules.priority == Priority::Deepest ? -static_cast<double>(facts.parent) : 0,
            static_cast<double>(node), node};
}

NodeFacts FrontierEngine::facts(NodeId node) const {
    NodeFacts one{};
    read(node, {&one, 1});
    return one;
}

Solution FrontierEngine::pathThrough(NodeId node, NodeId meets) const {
    Solution found{{}, facts(node).g};
    const auto follow = [&](NodeId from) {
        for (; from != noNode; from = facts(from).parent) {
            found.path.push_back(state(from));
        }
    };
    follow(node);
    std::ranges::reverse(found.path);
    if (meets != noNode) {
        found.cost += facts(meets).g;
        follow(facts(meets).parent);
    }
    return found;
}

/// The tuned loop has no observer, so its events are read off afterwards.
void DeepeningEngine::step(Events& events) {
    const std::uint64_t stepsBefore = counters().steps;
    advance(1);
    if (counters().steps == stepsBefore) {
        return;
    }
    const auto depth = static_cast<NodeId>(pathLength() - 1);
    if (depth == 0) {
        events.push_back(Event::boundChanged(bound()));
    }
    events.push_back(Event::taken(depth));
    if (lastVisit() == Visit::CutOff) {
        events.push_back(Event::cut(depth));
    } else if (lastVisit() == Visit::Goal) {
        events.push_back(Event::bestSoFar(pathNode(depth).g, depth));
    }
}

} // namespace searchlab
