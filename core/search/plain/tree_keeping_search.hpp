#pragma once

#include "core/search/plain/plain_search.hpp"
#include "core/search/state_list.hpp"

namespace searchlab {

/// A search that keeps every node it has made. It begins with the start, as node 0.
class TreeKeepingSearch : public PlainSearch<FrontierEngine> {
public:
    NodeId nodeCount() const override { return static_cast<NodeId>(nodes_.size()); }
    State state(NodeId id) const override { return copyOf(stateOf(id)); }
    void read(NodeId first, std::span<NodeFacts> facts) const override;
    std::vector<NodeId> nextNodes(std::size_t count) const override;
    bool statePrecedes(NodeId a, NodeId b) const override { return space().precedes(stateOf(a), stateOf(b)); }
    std::size_t bytesByNextCheck() const override;

protected:
    struct TreeNode {
        std::uint32_t state; ///< the same number for the same state
        NodeId parent;
        Standing standing;
        Side side;
        double g;
        double h;
    };

    TreeKeepingSearch(StateSpacePtr space, const Rules& rules);

    const TreeNode& node(NodeId id) const { return nodes_[id]; }
    StateView stateOf(NodeId id) const { return states_[nodes_[id].state]; }
    std::uint32_t numberOf(StateView state) { return states_.add(state); }
    bool isWaiting(NodeId id) const { return nodes_[id].standing == Standing::Waiting; }

    /// A new node, which waits.
    NodeId add(std::uint32_t state, NodeId parent, double g, Side side = Side::Forward);
    /// Begins a step.
    void take(NodeId id, Events& events);
    void remove(NodeId id, Standing reason);
    /// Ends a step.
    void countFrontier() { PlainSearch::countFrontier(waiting_); }

private:
    StateList states_;
    FlatArray<TreeNode> nodes_;
    std::uint64_t waiting_ = 0;
};

} // namespace searchlab
