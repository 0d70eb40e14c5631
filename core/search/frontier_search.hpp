#pragma once

#include "core/search/cost.hpp"
#include "core/search/dense_table.hpp"
#include "core/search/progress.hpp"
#include "core/search/rules.hpp"
#include "core/search/scout.hpp"

#include <vector>

namespace searchlab {

/// BFS, DFS, uniform-cost, greedy and A*: one search, with different frontiers.
///
/// The observer hears the events of each step.
template <Space S, template <class> class Frontier>
class FrontierSearch {
public:
    using Cost = typename S::Cost;
    using State = typename S::State;
    using Position = typename S::Position;

    FrontierSearch(const S& space, const Rules& rules) : space_(space), rules_(rules) {
        store(space_.at(space_.start()), noNode, 0);
        frontier_.add(0, 1);
        counters_.frontier = counters_.maxFrontier = 1;
    }

    FrontierSearch(const FrontierSearch&) = delete;
    FrontierSearch& operator=(const FrontierSearch&) = delete;
    ~FrontierSearch() = default;

    void step(auto& observer) {
        const NodeId node = nextWaiting();
        const bool isGoal = space_.isGoal(nodes_[node].state);
        if (!isGoal && counters_.expanded == rules_.maxExpanded) {
            stop(Status::ExpansionLimit);
            return;
        }
        const Parent parent = parentFrom(node);
        take(node, observer);
        if (isGoal) {
            succeed(node);
        } else {
            expand(parent, observer);
        }
    }

    [[gnu::flatten]] void advance(std::uint64_t steps) {
        Unobserved nobody;
        for (; steps > 0 && status_ == Status::Searching; --steps) {
            step(nobody);
        }
    }

    void stop(Status reason) { status_ = reason; }

    Status status() const { return status_; }
    const Counters& counters() const { return counters_; }
    const Nodes<S>& nodes() const { return nodes_; }
    NodeId goal() const { return goal_; }

    /// Growing a large table takes a while, so it can be done ahead, a little at a time. False once done.
    bool growSomeFor([[maybe_unused]] std::size_t moreNodes) {
        if constexpr (Table::isHashed) {
            return keepsTable(rules_.duplicates) && nodes_.size() > 16 * moreNodes &&
                   table_.growSomeToward(nodes_.size() + moreNodes);
        }
        return false;
    }

    /// The waiting nodes that will be taken first, in no order: at least `count`, if there are as many.
    std::vector<NodeId> nextNodes(std::size_t count) const {
        std::vector<NodeId> next;
        frontier_.visitInOrder([&](NodeId node) {
            if (nodes_[node].standing == Standing::Waiting) {
                next.push_back(node);
            }
            return next.size() <= count;
        });
        return next;
    }

    /// The memory in use once `moreNodes` have been added.
    std::size_t bytesWith(std::size_t moreNodes) const {
        const std::size_t count = nodes_.size() + moreNodes;
        const std::size_t tableBytes = keepsTable(rules_.duplicates) ? table_.bytesFor(count) : 0;
        return count * sizeof(Node<S>) + tableBytes + frontier_.bytes();
    }

private:
    using Table = std::conditional_t<HasNumberedStates<S>, DenseTable<S>, StateTable<S>>;

    static constexpr bool hasScout = std::integral<Cost> && Table::isHashed;

    struct NoScout {
        explicit NoScout(const auto&... /*unused*/) {}
    };

    struct Verdict {
        Fate fate;
        NodeId rival = noNode;
    };

    /// The node being expanded.
    struct Parent {
        NodeId id;
        Cost g;
        NodeId origin;     ///< its own parent
        State originState; ///< at the start, its own state

        bool cameFrom(const State& state) const { return state == originState && origin != noNode; }
    };

    /// A successor. Its running h is only worked out if it becomes a node.
    struct Child {
        State state;
        const Position& from;
        const typename S::Move& move;
    };

    Position opened(const Child& child) const { return space_.after(child.from, child.move); }

    Parent parentFrom(NodeId id) const {
        const Node<S>& node = nodes_[id];
        return {id, node.g, node.parent, nodes_[node.parent == noNode ? id : node.parent].state};
    }

    NodeId nextWaiting() {
        NodeId node = frontier_.take();
        while (nodes_[node].standing == Standing::Replaced) {
            node = frontier_.take();
        }
        return node;
    }

    void take(NodeId node, auto& observer) {
        nodes_[node].standing = Standing::Taken;
        ++counters_.steps;
        --counters_.frontier;
        observer(Event::taken(node));
    }

    void expand(const Parent& parent, auto& observer) {
        const Position position = space_.at(nodes_[parent.id].state);
        const NodeId firstChild = nextId();
        if (keepsTable(rules_.duplicates)) {
            prepareTable(position);
        }
        ++counters_.expanded;
        for (const auto& move : space_.moves(position)) {
            const auto g = static_cast<Cost>(parent.g + space_.cost(move));
            const Verdict verdict = consider({space_.after(position, move).state, position, move}, parent, g);
            observer(Event::made(verdict.fate, verdict.rival));
            if (verdict.fate == Fate::Goal) {
                break;
            }
        }
        frontier_.add(firstChild, nextId());
        counters_.maxFrontier = std::max(counters_.maxFrontier, counters_.frontier);
        if (counters_.frontier == 0 && status_ == Status::Searching) {
            stop(Status::NoSolution);
        }
    }

    /// Starts fetching what the table will need, so that the cache misses overlap.
    void prepareTable(const Position& position) {
        table_.reserve(nodes_.size() + space_.moves(position).size());
        if constexpr (hasScout) {
            if (const NodeId coming = frontier_.comingUp();
                coming != noNode && nodes_.size() > Scout<S>::fewestNodes) {
                scout_.explore(nodes_[coming].state);
            }
        } else if constexpr (Table::isHashed) {
            for (const auto& move : space_.moves(position)) {
                table_.prepare(space_.after(position, move).state);
            }
        }
    }

    Verdict consider(const Child& child, const Parent& parent, Cost g) {
        if (rules_.duplicates == Duplicates::Parent && parent.cameFrom(child.state)) {
            return {Fate::NotMade, parent.origin};
        }
        ++counters_.generated;
        if (rules_.goalTest == GoalTest::Generate && space_.isGoal(child.state)) {
            succeed(store(opened(child), parent.id, g));
            return {Fate::Goal};
        }
        if (keepsTable(rules_.duplicates)) {
            return admitOnce(child, parent, g);
        }
        if (rules_.duplicates == Duplicates::Path) {
            if (const NodeId ancestor = findOnPath(child.state, parent.id); ancestor != noNode) {
                return {Fate::OnPath, ancestor};
            }
        }
        store(opened(child), parent.id, g);
        ++counters_.frontier;
        return {Fate::Added};
    }

    /// Graph search: the table has the best node of each state.
    Verdict admitOnce(const Child& child, const Parent& parent, Cost g) {
        // Until a state is reopened, the grandparent is what the table would find for the move back.
        if (Table::isHashed && !hasReopened_ && parent.cameFrom(child.state)) {
            return {Fate::Seen, parent.origin};
        }
        const auto entry = table_.find(child.state);
        const Fate fate = entry.node == noNode ? Fate::Added : contest(nodes_[entry.node], g);
        if (fate != Fate::Seen) {
            table_.point(entry, store(opened(child), parent.id, g));
            if (fate == Fate::Replaced) {
                nodes_[entry.node].standing = Standing::Replaced;
            } else {
                ++counters_.frontier;
                hasReopened_ = hasReopened_ || fate != Fate::Added;
            }
        }
        return {fate, entry.node};
    }

    /// What becomes of a new path, costing g, to the state of an older node.
    Fate contest(const Node<S>& rival, Cost g) const {
        const bool isWaiting = rival.standing == Standing::Waiting;
        if (rules_.algorithm == Algorithm::Dfs) {
            return isWaiting ? Fate::Replaced : Fate::Seen;
        }
        if (rules_.algorithm == Algorithm::Bfs || !isCheaper(g, rival.g)) {
            return Fate::Seen;
        }
        if (isWaiting) {
            return rules_.keepsDearerNodes() ? Fate::AddedAgain : Fate::Replaced;
        }
        return rules_.duplicates == Duplicates::Closed ? Fate::Seen : Fate::Reopened;
    }

    NodeId findOnPath(const State& state, NodeId node) const {
        while (node != noNode && nodes_[node].state != state) {
            node = nodes_[node].parent;
        }
        return node;
    }

    NodeId store(const Position& position, NodeId parent, Cost g) {
        nodes_.append(Node<S>{position.state, parent, Standing::Waiting, g, space_.estimate(position)});
        return nextId() - 1;
    }

    void succeed(NodeId node) {
        nodes_[node].standing = Standing::Taken;
        goal_ = node;
        stop(Status::Solved);
    }

    NodeId nextId() const { return static_cast<NodeId>(nodes_.size()); }

    const S& space_;
    Rules rules_;
    Nodes<S> nodes_;
    Table table_{space_, nodes_};
    Frontier<S> frontier_{space_, nodes_, rules_};
    std::conditional_t<hasScout, Scout<S>, NoScout> scout_{space_, table_, takesNewestFirst(rules_.ties)};
    Counters counters_;
    Status status_ = Status::Searching;
    NodeId goal_ = noNode;
    bool hasReopened_ = false;
};

} // namespace searchlab
