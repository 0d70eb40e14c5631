#pragma once

#include "core/engine/frontier_log.hpp"
#include "core/engine/state.hpp"
#include "core/search/round.hpp"
#include "core/search/rules.hpp"

#include <memory>

// This is where a problem's types end. A Problem makes an Engine, which is one of the two algorithm
// templates of core/search behind virtual functions that are called once a burst, not once a node.
// Solving needs only Engine; the timeline also uses the two interfaces that look inside a search.
namespace searchlab {

struct Solution {
    std::vector<State> path;
    double cost = 0;
};

class Engine {
public:
    virtual ~Engine() = default;

    /// Takes that many steps unobserved, or fewer if the search ends.
    virtual void advance(std::uint64_t steps) = 0;
    virtual void stop(Status reason) = 0;

    virtual Status status() const = 0;
    virtual const Counters& counters() const = 0;
    /// Only once solved.
    virtual Solution solution() const = 0;

    /// How many steps may pass between checks of the memory limit.
    virtual std::uint64_t stepsBetweenMemoryChecks() const = 0;
    /// The most memory that the search can hold by the next check.
    virtual std::size_t bytesByNextCheck() const = 0;
    /// Does a little of the growing that those steps need. False if none is left.
    virtual bool growSome() { return false; }
};

struct NodeFacts {
    double g;
    double h;
    NodeId parent;
    int place; ///< on a map, the state's index
    Standing standing;
};

class FrontierEngine : public Engine {
public:
    virtual void step(FrontierLog& log) = 0;

    virtual NodeId nodeCount() const = 0;
    virtual State state(NodeId node) const = 0;
    /// Fills `facts` for consecutive nodes.
    virtual void read(NodeId first, std::span<NodeFacts> facts) const = 0;
    /// The first `count` on the frontier and perhaps one more, in no order.
    virtual std::vector<NodeId> nextNodes(std::size_t count) const = 0;
    virtual bool statePrecedes(NodeId a, NodeId b) const = 0;

    NodeFacts facts(NodeId node) const {
        NodeFacts one{};
        read(node, {&one, 1});
        return one;
    }
};

class DeepeningEngine : public Engine {
public:
    struct PathNode {
        State state;
        double g;
        double h;
    };

    virtual std::unique_ptr<DeepeningEngine> clone() const = 0;

    /// The path has counters().frontier nodes; the start is at depth 0.
    virtual PathNode pathNode(std::size_t depth) const = 0;
    virtual double lastF() const = 0;
    virtual Visit lastVisit() const = 0;
    virtual double bound() const = 0;
    virtual std::uint64_t round() const = 0;
    virtual const Rules& rules() const = 0;

    // These let a ParallelEngine share a round out, and are as in DeepeningSearch.
    virtual void advanceInRound(std::uint64_t steps) = 0;
    virtual bool isRoundOver() const = 0;
    virtual std::unique_ptr<DeepeningEngine> splitOff() = 0;
    virtual void takeBackSplits() = 0;
    virtual const RoundTally& tally() const = 0;
    virtual void setTally(const RoundTally& tally) = 0;
};

} // namespace searchlab
