#pragma once

#include "core/engine/problem.hpp"
#include "core/search/events.hpp"

namespace searchlab {

/// The state's successors or, on the backward side, its predecessors.
std::vector<Transition> neighbours(const Problem& problem, StateView state, Side side, Order order);

} // namespace searchlab
