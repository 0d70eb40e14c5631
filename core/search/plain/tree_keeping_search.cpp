#include "core/search/plain/tree_keeping_search.hpp"

namespace searchlab {

TreeKeepingSearch::TreeKeepingSearch(StateSpacePtr space, const Rules& rules)
    : PlainSearch(std::move(space), rules), states_(this->space().start().size()) {
    add(numberOf(this->space().start()), noNode, 0);
    countFrontier();
}

NodeId TreeKeepingSearch::add(std::uint32_t state, NodeId parent, double g, Side side) {
    nodes_.append({state, parent, Standing::Waiting, side, g, space().estimate(states_[state], side)});
    ++waiting_;
    return nodeCount() - 1;
}

void TreeKeepingSearch::take(NodeId id, Events& events) {
    countStep();
    remove(id, Standing::Taken);
    events.push_back(Event::taken(id, nodes_[id].side));
}

void TreeKeepingSearch::remove(NodeId id, Standing reason) {
    nodes_[id].standing = reason;
    --waiting_;
}

void TreeKeepingSearch::read(NodeId first, std::span<NodeFacts> facts) const {
    for (NodeFacts& each : facts) {
        const TreeNode& stored = nodes_[first++];
        each = {stored.g, stored.h, stored.parent, states_[stored.state][0], stored.standing, stored.side};
    }
}

std::vector<NodeId> TreeKeepingSearch::nextNodes(std::size_t /*count*/) const {
    std::vector<NodeId> waiting;
    for (NodeId id = 0; id < nodeCount(); ++id) {
        if (isWaiting(id)) {
            waiting.push_back(id);
        }
    }
    return waiting;
}

std::size_t TreeKeepingSearch::bytesByNextCheck() const {
    constexpr std::size_t unaffordable = std::numeric_limits<std::size_t>::max() / 16;
    const std::uint64_t count = nodes_.size() + mostNodesByNextCheck();
    const std::uint64_t bytes = count * sizeof(TreeNode) + states_.bytesWith(mostNodesByNextCheck());
    return count >= noNode ? unaffordable
                           : static_cast<std::size_t>(std::min<std::uint64_t>(bytes, unaffordable));
}

} // namespace searchlab
