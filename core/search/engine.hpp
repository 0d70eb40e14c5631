#pragma once

#include "core/search/rank.hpp"
#include "core/search/round.hpp"
#include "core/search/state.hpp"

#include <memory>
#include <optional>
#include <string>

// This is where a problem's types end: a search behind virtual functions.
//
//   Engine           is enough for solving, in bursts of steps
//   FrontierEngine   keeps every node that it made, so its events can be recorded and looked up
//   PathEngine       keeps so little that it can be copied, and its events heard again
//   DeepeningEngine  is a PathEngine whose rounds can be shared between threads
namespace searchlab {

using Events = std::vector<Event>;

struct Solution {
    std::vector<State> path;
    double cost = 0;
};

class Engine {
public:
    virtual ~Engine() = default;

    /// Takes one step and appends what happened in it, unless the search ends instead.
    virtual void step(Events& events) = 0;
    /// Takes that many steps unobserved, or fewer if the search ends.
    virtual void advance(std::uint64_t steps) = 0;
    virtual void stop(Status reason) = 0;

    virtual Status status() const = 0;
    virtual const Counters& counters() const = 0;
    /// The one that it ended with or, in a search that goes on after a goal, its best so far. Else empty.
    virtual Solution solution() const = 0;

    /// How many steps may pass between checks of the memory limit.
    virtual std::uint64_t stepsBetweenMemoryChecks() const = 0;
    /// The most memory that the search can hold by the next check.
    virtual std::size_t bytesByNextCheck() const = 0;
    /// Does a little of the growing that those steps need. False if none is left.
    virtual bool growSome() { return false; }

    // For the replay of a search that ran elsewhere.
    virtual std::optional<double> ownSeconds() const { return std::nullopt; }
    /// What its status does not tell of how it ended, in UTF-8.
    virtual std::string remark() const { return {}; }
};

struct NodeFacts {
    double g;
    double h;
    NodeId parent;
    int place; ///< on a map, the state's index
    Standing standing;
    Side side;
};

class FrontierEngine : public Engine {
public:
    virtual NodeId nodeCount() const = 0;
    virtual State state(NodeId node) const = 0;
    /// Fills `facts` for consecutive nodes.
    virtual void read(NodeId first, std::span<NodeFacts> facts) const = 0;
    /// The first `count` on the frontier and perhaps more, in no order.
    virtual std::vector<NodeId> nextNodes(std::size_t count) const = 0;
    virtual bool statePrecedes(NodeId a, NodeId b) const = 0;
    /// Where the node stands in the frontier while it waits.
    virtual Rank rank(NodeId node, const NodeFacts& facts, const Rules& rules) const;

    NodeFacts facts(NodeId node) const;
    /// From the start to the node, and from there back along the path of the backward node that it `meets`.
    Solution pathThrough(NodeId node, NodeId meets = noNode) const;
};

class PathEngine : public Engine {
public:
    struct PathNode {
        State state;
        double g = 0;
        double h = 0;
        double f = 0;
        std::optional<double> limit; ///< if each node of the path has its own
        bool isOnPath = true;
    };

    virtual std::unique_ptr<PathEngine> checkpoint() const = 0;

    /// The path leads from the start, at depth 0, to the node taken last.
    virtual std::size_t pathLength() const = 0;
    virtual PathNode pathNode(std::size_t depth) const = 0;
    virtual double lastF() const = 0;
    /// The successors that it keeps of a node on the path. Nothing if it makes them one at a time.
    virtual std::optional<std::vector<PathNode>> keptBelow(std::size_t /*depth*/) const { return {}; }

    /// Over all rounds. It has to count them itself, since it keeps no nodes to count afterwards.
    virtual const DepthCounts& expandedByDepth() const = 0;

    virtual double bound() const = 0;
    virtual std::uint64_t round() const { return 1; }
    virtual Counters beforeRound() const { return {}; }
};

class DeepeningEngine : public PathEngine {
public:
    void step(Events& events) override;
    std::unique_ptr<PathEngine> checkpoint() const override { return clone(); }
    std::size_t pathLength() const override { return counters().frontier; }
    const DepthCounts& expandedByDepth() const override { return tally().expandedByDepth; }

    virtual std::unique_ptr<DeepeningEngine> clone() const = 0;
    virtual Visit lastVisit() const = 0;
    virtual const Rules& rules() const = 0;

    // These let a ParallelEngine share a round out, and are as in DeepeningSearch.
    virtual void advanceInRound(std::uint64_t steps) = 0;
    virtual bool isRoundOver() const = 0;
    virtual std::unique_ptr<DeepeningEngine> splitOff() = 0;
    virtual void takeBackSplits() = 0;
    virtual const RoundTally& tally() const = 0;
    virtual void setTally(const RoundTally& tally) = 0;
};

/// The engine as the kind that it is known to be.
template <class Kind>
std::unique_ptr<Kind> engineAs(std::unique_ptr<Engine> engine) {
    return std::unique_ptr<Kind>(&dynamic_cast<Kind&>(*engine.release()));
}

} // namespace searchlab
