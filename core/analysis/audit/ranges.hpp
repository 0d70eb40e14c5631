#pragma once

#include "core/engine/problem.hpp"

// Admissibility and consistency as a student checks them on paper: node by node, and on every edge. An audit
// leaves out the edges from which no goal can be reached, since they mislead no search.
namespace searchlab {

struct Interval {
    bool isEmpty() const { return isCheaper(high, low) || low == infinity; }

    double low = 0;
    double high = infinity;
};

/// One way along an edge, with h at both ends.
struct EstimatedEdge {
    bool isBroken() const { return isCheaper(cost + hTo, hFrom); }

    State from;
    State to;
    double cost = 0;
    double hFrom = 0;
    double hTo = 0;
};

/// What h of one state may be, if all other estimates stay.
struct Ranges {
    State state;
    double h = 0;
    bool isGoal = false;
    Interval admissible;
    Interval consistent;
    std::optional<EstimatedEdge> floor;   ///< the edge into it that sets the lowest consistent h, if above 0
    std::optional<EstimatedEdge> ceiling; ///< the edge out of it that sets the highest
};

/// Throws an InputError if the true distance is beyond the limits of a search.
Ranges rangesOf(const Problem& problem, const Heuristic& heuristic, const State& state,
                const Task& task = {});

/// Where the estimates on a map are wrong.
struct EstimateFaults {
    struct Overestimate {
        State state;
        double h = 0;
        double distance = 0;
    };

    bool isAdmissible() const { return overestimates.empty(); }
    bool isConsistent() const { return brokenEdges.empty() && wrongGoals.empty(); }

    std::vector<Overestimate> overestimates;
    std::vector<EstimatedEdge> brokenEdges;
    std::vector<State> wrongGoals;
};

EstimateFaults faultsOnMap(const Problem& map, const Heuristic& heuristic);

/// "2 to 5", "2 or more", "only 2", "none"
QString describeInterval(const Interval& interval);
/// "From B the cheapest way to a goal costs 5."
QString explainAdmissibleRange(const Ranges& ranges, const Problem& problem);
/// A sentence for each end.
QString explainConsistentRange(const Ranges& ranges, const Problem& problem);
/// "h(B) = 7, but its true distance is 5"
QString describeOverestimate(const EstimateFaults::Overestimate& fault, const Problem& problem);
/// "on A → B, h falls from 7 to 2, but the edge costs 3"
QString describeBrokenEdge(const EstimatedEdge& edge, const Problem& problem);

} // namespace searchlab
