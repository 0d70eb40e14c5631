#pragma once

#include "core/search/dense_table.hpp"
#include "core/search/rules.hpp"
#include "core/search/state_table.hpp"

#include <array>

namespace searchlab {

/// The table `reached` of a graph search: for each state, its best node so far. If it `ForgetsCutNodes`,
/// it answers as though those had never been made.
///
/// A large search mostly waits for this table, one cache miss after another. So it is told of each expansion
/// beforehand, and fetches what is about to be looked up. That changes no answer.
template <Space S, bool ForgetsCutNodes>
class ReachedStates {
    using Table = std::conditional_t<HasNumberedStates<S>, DenseTable<S>, StateTable<S>>;
    using State = typename S::State;
    using Position = typename S::Position;

public:
    using Entry = typename Table::Entry;

    ReachedStates(const S& space, const Nodes<S>& nodes, const Rules& rules)
        : space_(space), nodes_(nodes), rules_(rules), table_(space, nodes) {}

    /// Comes before any look-up of the node's successors.
    void prepareToExpand(NodeId node, const Position& position, const auto& frontier) {
        table_.reserve(nodes_.size() + space_.moves(position).size());
        if constexpr (isHashed) {
            grandparent_ = hasRevisited_ ? noNode : nodes_[node].parent;
            grandparentState_ = nodes_[grandparent_ == noNode ? node : grandparent_].state;
        }
        if constexpr (isHashed && HasCheapEstimates<S> && requires { frontier.upcoming(); }) {
            if (nodes_.size() > mostNodesInCache && frontier.upcoming() != noNode) {
                prefetchBelow(nodes_[frontier.upcoming()].state);
            }
        }
        if constexpr (isHashed && !hasBuckets) { // buckets see far enough ahead
            for (const auto& move : space_.moves(position)) {
                table_.prefetchLineOf(space_.after(position, move).state);
            }
        }
    }

    /// Until some state has two live nodes, the move back needs no look-up: it finds the grandparent.
    Entry find(const State& state) const {
        if (isHashed && state == grandparentState_ && grandparent_ != noNode) {
            return {.node = grandparent_};
        }
        return table_.find(state);
    }

    /// noNode if the state is new.
    NodeId nodeOf(const Entry& entry) const {
        NodeId node = entry.node;
        while (ForgetsCutNodes && node != noNode &&
               (nodes_[node].standing == Standing::Cut || nodes_[node].standing == Standing::Replaced)) {
            node = earlier_[node - 1];
        }
        return node;
    }

    /// For every node but the start, as it is made.
    void assign(const Entry& entry, NodeId node) {
        const NodeId older = nodeOf(entry);
        if (older != noNode && nodes_[older].standing != Standing::Replaced) {
            hasRevisited_ = true;
        }
        if constexpr (ForgetsCutNodes) {
            earlier_.append(older);
        }
        table_.assign(entry, node);
    }

    /// Growing a large table takes a while, so it can be done ahead, a little at a time. False once done.
    bool growSomeFor([[maybe_unused]] std::size_t moreNodes) {
        if constexpr (isHashed) {
            return nodes_.size() > 16 * moreNodes && table_.growSomeToward(nodes_.size() + moreNodes);
        }
        return false;
    }

    std::size_t bytesFor(std::size_t nodeCount) const {
        return table_.bytesFor(nodeCount) + (ForgetsCutNodes ? nodeCount * sizeof(NodeId) : 0);
    }

private:
    static constexpr bool isHashed = !HasNumberedStates<S>;
    static constexpr bool hasBuckets = std::integral<typename S::Cost>;
    static constexpr std::size_t mostNodesInCache = 400'000;

    /// For the successors, and for theirs as long as f stays the same, if the search would take those next.
    void prefetchBelow(const State& state) {
        queue_[0] = space_.at(state);
        std::size_t size = 1;
        const auto prefetchChild = [&](const Position& parent, const auto& move, int penalty) {
            const Position& child = queue_[size] = space_.after(parent, move);
            table_.prefetchLineOf(child.state);
            size += space_.cost(move) + space_.estimate(child) + penalty <= space_.estimate(parent) ? 1 : 0;
        };
        for (const auto& move : space_.moves(queue_[0])) {
            prefetchChild(queue_[0], move, 0);
        }
        if constexpr (!hasBuckets) {
            return;
        }
        const std::size_t room = takesNewestFirst(rules_.ties) ? queue_.size() : 0;
        for (std::size_t next = 1; next < size && size + space_.mostMoves() <= room; ++next) {
            if constexpr (HasPaddedMoves<S>) {
                const auto& padded = space_.movesExceptBack(queue_[next]);
#pragma GCC unroll 3
                for (std::size_t slot = 0; slot < padded.moves.size(); ++slot) {
                    prefetchChild(queue_[next], padded.moves[slot], padded.penalties[slot]);
                }
            } else {
                for (const auto& move : space_.moves(queue_[next])) {
                    prefetchChild(queue_[next], move, 0);
                }
            }
        }
    }

    const S& space_;
    const Nodes<S>& nodes_;
    const Rules& rules_;
    Table table_;
    FlatArray<NodeId> earlier_;   ///< from node 1 on, the node that had its state before
    NodeId grandparent_ = noNode; ///< of the successors being looked up
    State grandparentState_{};
    bool hasRevisited_ = false;
    std::array<Position, isHashed && HasCheapEstimates<S> ? 256 : 0> queue_;
};

} // namespace searchlab
