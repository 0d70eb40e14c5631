#pragma once

#include "core/search/node.hpp"

// The one vocabulary in which every search says what it does, and from which every picture is drawn.
// An observer is anything that can be called with an Event.
namespace searchlab {

/// What became of one successor.
enum class Fate : std::uint8_t {
    Added,
    Replaced,   ///< added in place of a node that was waiting with the same state
    AddedAgain, ///< added beside a dearer node that goes on waiting with the same state
    Reopened,   ///< added although its state had been expanded
    Goal,       ///< passed the goal test as it was made
    NotMade,    ///< the move back, which `parent` does not make
    OnPath,     ///< dropped: its state is on its own path
    Seen,       ///< dropped: the table has its state
};

constexpr bool makesNode(Fate fate) {
    return fate <= Fate::Goal;
}

/// The end from which a node was reached.
enum class Side : std::uint8_t { Forward, Backward };

/// A search with a frontier names a node by its id. One that keeps only a path names it by its depth.
struct Event {
    enum class Kind : std::uint8_t { Taken, Made, Cut, BoundChanged, BackedUp, BestSoFar };

    /// Once in every step.
    static Event taken(NodeId node, Side side = {}) { return {Kind::Taken, side, {}, node}; }
    /// For each move of the node taken, in turn. If the fate makes a node, that has the next free id.
    /// The rival is the older node that it replaced or lost to.
    static Event made(Fate fate, NodeId rival = noNode, Side side = {}) {
        return {Kind::Made, side, fate, noNode, rival};
    }
    /// The node will not be expanded.
    static Event cut(NodeId node) { return {Kind::Cut, {}, {}, node}; }
    static Event boundChanged(double bound) { return {Kind::BoundChanged, {}, {}, noNode, noNode, bound}; }
    /// What lay below the node is forgotten, but for its lowest f.
    static Event backedUp(NodeId node, double f) { return {Kind::BackedUp, {}, {}, node, noNode, f}; }
    /// A solution that ends at the node, or that goes on from the backward node that it `meets`.
    static Event bestSoFar(double cost, NodeId node, NodeId meets = noNode) {
        return {Kind::BestSoFar, {}, {}, node, meets, cost};
    }

    Kind kind = Kind::Taken;
    Side side = Side::Forward;
    Fate fate = Fate::Added;
    NodeId node = noNode;
    NodeId other = noNode;
    double value = 0;
};

} // namespace searchlab
