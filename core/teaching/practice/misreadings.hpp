#pragma once

#include "core/engine/run_spec.hpp"

namespace searchlab {

/// A search that a student may have traced in place of the one that was set.
struct Misreading {
    RunSpec run;
    int changes = 0;
    QString phrase;  ///< "for greedy search with ties FIFO"
    QString options; ///< "--algorithm greedy --ties fifo", to be added to the command line
};

/// Every other algorithm, rule and heuristic, and up to three of them together; the fewest changes first.
std::vector<Misreading> misreadingsOf(const RunSpec& run, const Problem& problem);

/// Whether a student can work its values out from the problem alone.
bool isWorkedByHand(const HeuristicEntry& heuristic);

} // namespace searchlab
