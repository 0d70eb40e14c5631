#pragma once

#include "core/engine/run_spec.hpp"

#include <QStringList>

namespace searchlab {

/// A search that a student may have traced in place of the one that was set.
struct Misreading {
    RunSpec run;
    int changes = 0;
    QString options; ///< "--algorithm greedy --ties fifo", to be added to the command line
    bool isOtherAlgorithm = false;
    QStringList otherSettings; ///< their titles
};

/// Every other algorithm, rule and heuristic, and up to three of them together; the fewest changes first.
std::vector<Misreading> misreadingsOf(const RunSpec& run, const Problem& problem);

/// "The answer would be right for greedy search with ties FIFO."
QStringList describeMisreadings(std::span<const Misreading> readings);

} // namespace searchlab
