#pragma once

#include "core/analysis/audit/audit.hpp"

namespace searchlab {

/// A start from which A*, under the usual rules, returns more than the best.
struct Detour {
    std::size_t start = 0; ///< in the census
    double cost = 0;
};

struct DetourSearch {
    std::optional<Detour> found;
    std::uint64_t starts = 0; ///< how many were settled
    bool gaveUp = false;      ///< the searches grew too long before every start was settled
};

/// Tries the thousand overestimated states nearest the goal. Since A* expands its start whatever h says of
/// it, it then tries the states one move before those. `maxBytes` is for each search.
DetourSearch findDetour(const Audit& audit, const HeuristicPtr& heuristic, const Task& task = {},
                        std::size_t maxBytes = defaultMaxBytes);

} // namespace searchlab
