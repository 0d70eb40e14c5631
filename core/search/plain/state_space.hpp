#pragma once

#include "core/search/events.hpp"
#include "core/search/state.hpp"

namespace searchlab {

struct Edge {
    State state;
    double cost;
};

/// A problem and its heuristic, as the plain algorithms see them. Backward, moves are reversed and h aims at
/// the start.
class StateSpace {
public:
    virtual ~StateSpace() = default;

    virtual State start() const = 0;
    virtual std::vector<State> goals() const = 0;
    virtual bool isGoal(StateView state) const = 0;
    /// They are written into `room`, which spares a search from allocating each state anew.
    virtual std::span<const Edge> successors(StateView state, Side side, std::vector<Edge>& room) const = 0;
    virtual double estimate(StateView state, Side side) const = 0;
    /// In alphabetical order.
    virtual bool precedes(StateView a, StateView b) const = 0;
};

} // namespace searchlab
