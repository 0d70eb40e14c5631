#pragma once

#include <span>
#include <vector>

namespace searchlab {

/// A state of any problem, outside the search loop: a board's cells row by row, or a node's index alone.
using State = std::vector<int>;
using StateView = std::span<const int>;

inline State copyOf(StateView state) {
    return {state.begin(), state.end()};
}

} // namespace searchlab
