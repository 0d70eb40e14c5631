#pragma once

#include "core/search/anticipation.hpp"
#include "core/search/progress.hpp"
#include "core/search/reached_states.hpp"

#include <vector>

namespace searchlab {

/// BFS, DFS, uniform-cost, greedy, A* and beam search: one search, with different frontiers.
///
/// The `Frontier` decides which node is taken next, and `ReachedStates` finds an older node with the same
/// state. The observer hears the events of each step.
template <Space S, template <class> class Frontier>
class FrontierSearch {
public:
    using Cost = typename S::Cost;
    using Position = typename S::Position;

    FrontierSearch(const S& space, const Rules& rules) : space_(space), rules_(rules) {
        addNode(space_.at(space_.start()), noNode, 0);
        frontier_.add(0, 1);
        counters_.frontier = counters_.maxFrontier = 1;
    }

    void step(auto& observer) {
        NodeId node = frontier_.take();
        while (nodes_[node].standing == Standing::Replaced) {
            node = frontier_.take();
        }
        const bool isGoal = space_.isGoal(nodes_[node].state);
        if (!isGoal && counters_.expanded == rules_.maxExpanded) {
            stop(Status::ExpansionLimit);
            return;
        }
        nodes_[node].standing = Standing::Taken;
        ++counters_.steps;
        --counters_.frontier;
        observer(Event::taken(node));
        if (isGoal) {
            succeed(node);
            return;
        }
        expand(node, observer);
        if constexpr (hasWidth) {
            cutFrontier(observer);
        }
        counters_.maxFrontier = std::max(counters_.maxFrontier, counters_.frontier);
        if (counters_.frontier == 0 && status_ == Status::Searching) {
            stop(hasCut_ ? Status::GaveUp : Status::NoSolution);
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

    bool growSomeFor(std::size_t moreNodes) { return isGraphSearch() && reached_.growSomeFor(moreNodes); }

    /// The memory in use once `moreNodes` have been added.
    std::size_t bytesWith(std::size_t moreNodes) const {
        const std::size_t count = nodes_.size() + moreNodes;
        return count * sizeof(Node<S>) + frontier_.bytes() + (isGraphSearch() ? reached_.bytesFor(count) : 0);
    }

private:
    static constexpr bool hasWidth = requires(Frontier<S> frontier) { frontier.cut(0); };

    void expand(NodeId node, auto& observer) {
        const Position position = space_.at(nodes_[node].state);
        const Cost g = nodes_[node].g;
        const NodeId firstChild = nextId();
        if (isGraphSearch()) {
            reached_.prepareToExpand(node, position, frontier_);
        }
        if constexpr (CanAnticipate<S>) {
            anticipation_.beforeExpanding(node, counters_.expanded,
                                          [this](std::size_t count) { return nextNodes(count); });
        }
        ++counters_.expanded;
        if constexpr (HasNumberedStates<S> && !hasWidth && std::same_as<decltype(observer), Unobserved&>) {
            generateSifted(node, position, g);
        } else {
            generateAll(node, position, g, observer);
        }
        frontier_.add(firstChild, nextId());
    }

    void generateAll(NodeId node, const Position& position, Cost g, auto& observer) {
        for (const auto& move : space_.moves(position)) {
            const Event made = generate(node, position, move, static_cast<Cost>(g + space_.cost(move)));
            observer(made);
            if (made.fate == Fate::Goal) {
                break;
            }
        }
    }

    /// Most successors are duplicates, and nothing could guess which. Where nobody listens, they are sifted
    /// out without a branch, and counted in bulk.
    void generateSifted(NodeId node, const Position& position, Cost g) {
        const auto moves = space_.moves(position);
        if (!isGraphSearch() || rules_.priority == Priority::Deepest || moves.size() > 32) {
            Unobserved nobody;
            generateAll(node, position, g, nobody);
            return;
        }
        std::uint32_t open = 0;
        for (std::size_t index = moves.size(); index-- > 0;) {
            const NodeId older = reached_.find(space_.after(position, moves[index]).state).node;
            bool mayBeKept = older == noNode;
            if (rules_.priority != Priority::Oldest) {
                mayBeKept |= g + space_.cost(moves[index]) < nodes_[mayBeKept ? 0 : older].g;
            }
            open = 2 * open + (mayBeKept ? 1 : 0);
        }
        const std::uint64_t generatedBefore = counters_.generated;
        std::size_t count = moves.size();
        for (; open != 0 && status_ == Status::Searching; open &= open - 1) {
            const auto index = static_cast<std::size_t>(std::countr_zero(open));
            if (generate(node, position, moves[index], static_cast<Cost>(g + space_.cost(moves[index])))
                    .fate == Fate::Goal) {
                count = index + 1;
            }
        }
        counters_.generated = generatedBefore + count;
    }

    /// The successor's position is asked for anew if it becomes a node, so that a duplicate costs no h.
    Event generate(NodeId parent, const Position& from, const typename S::Move& move, Cost g) {
        const auto state = space_.after(from, move).state;
        if (rules_.duplicates == Duplicates::Parent) {
            if (const NodeId back = nodes_[parent].parent; back != noNode && nodes_[back].state == state) {
                return Event::made(Fate::NotMade, back);
            }
        }
        ++counters_.generated;
        if (rules_.goalTest == GoalTest::Generate && space_.isGoal(state)) {
            succeed(addNode(space_.after(from, move), parent, g));
            return Event::made(Fate::Goal);
        }
        if (!isGraphSearch()) {
            const NodeId ancestor =
                rules_.duplicates == Duplicates::Path ? findOnPath(state, parent) : noNode;
            if (ancestor != noNode) {
                return Event::made(Fate::OnPath, ancestor);
            }
            addNode(space_.after(from, move), parent, g);
            ++counters_.frontier;
            return Event::made(Fate::Added);
        }
        const auto entry = reached_.find(state);
        const NodeId older = reached_.nodeOf(entry);
        const Fate fate = older == noNode ? Fate::Added : fateOfDuplicate(g, nodes_[older]);
        if (fate != Fate::Seen) {
            const NodeId child = addNode(space_.after(from, move), parent, g);
            if (fate == Fate::Replaced) {
                nodes_[older].standing = Standing::Replaced;
            } else {
                ++counters_.frontier;
            }
            reached_.assign(entry, child);
        }
        return Event::made(fate, older);
    }

    /// What becomes of a new path, costing g, to the state of an older node.
    Fate fateOfDuplicate(Cost g, const Node<S>& older) const {
        const bool isWaiting = older.standing == Standing::Waiting;
        if (rules_.priority == Priority::Deepest) {
            return isWaiting ? Fate::Replaced : Fate::Seen;
        }
        if (rules_.priority == Priority::Oldest || !isCheaper(g, older.g)) {
            return Fate::Seen;
        }
        if (isWaiting) {
            return rules_.keepsDearerNodes() ? Fate::AddedAgain : Fate::Replaced;
        }
        return rules_.duplicates == Duplicates::Closed ? Fate::Seen : Fate::Reopened;
    }

    void cutFrontier(auto& observer) {
        for (const NodeId node : frontier_.cut(counters_.frontier)) {
            nodes_[node].standing = Standing::Cut;
            --counters_.frontier;
            hasCut_ = true;
            observer(Event::cut(node));
        }
    }

    NodeId findOnPath(const typename S::State& state, NodeId node) const {
        while (node != noNode && nodes_[node].state != state) {
            node = nodes_[node].parent;
        }
        return node;
    }

    NodeId addNode(const Position& position, NodeId parent, Cost g) {
        nodes_.append(Node<S>{position.state, parent, Standing::Waiting, g, space_.estimate(position)});
        return nextId() - 1;
    }

    void succeed(NodeId node) {
        nodes_[node].standing = Standing::Taken;
        goal_ = node;
        stop(Status::Solved);
    }

    bool isGraphSearch() const { return keepsTable(rules_.duplicates); }
    NodeId nextId() const { return static_cast<NodeId>(nodes_.size()); }

    const S& space_;
    Rules rules_;
    Nodes<S> nodes_;
    Frontier<S> frontier_{space_, nodes_, rules_};
    Counters counters_;
    Status status_ = Status::Searching;
    NodeId goal_ = noNode;
    bool hasCut_ = false;
    ReachedStates<S, hasWidth> reached_{space_, nodes_, rules_};
    Anticipation<S> anticipation_{space_, nodes_, rules_};
};

} // namespace searchlab
