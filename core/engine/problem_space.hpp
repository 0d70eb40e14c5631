#pragma once

#include "core/engine/solve.hpp"
#include "core/search/plain/state_space.hpp"

namespace searchlab {

/// The state's successors or, on the backward side, its predecessors.
std::vector<Transition> neighbours(const Problem& problem, StateView state, Side side, Order order);

/// For the plain algorithms. The problem must outlive it.
std::shared_ptr<const StateSpace> stateSpaceOf(const Problem& problem, const PreparedRun& run);

} // namespace searchlab
