#pragma once

#include "core/analysis/audit/detour.hpp"
#include "core/text/cost_format.hpp"

#include <QStringList>

// An audit in words, the same on the screen and on the command line.
namespace searchlab {

struct Verdict {
    std::optional<bool> holds; ///< empty where a sample found nothing, or the heuristic is in doubt
    QString headline;          ///< "Not admissible"
    QString reason;            ///< "It overestimates 7 of 181,440 boards."
};

Verdict admissibilityOf(const Audit& audit);
Verdict consistencyOf(const Audit& audit);
/// Both verdicts in one, as a search needs them. A sample that refuted nothing promises nothing.
Promise promiseOf(const Audit& audit);
/// "yes", "no" or "not refuted"
QString shortVerdict(std::optional<bool> holds);

/// "3 boards", "1 city", "20 nodes"
QString countOfStates(std::uint64_t count, const Problem& problem);
/// "all 181,440 boards", or "9,000 boards: all within 12 moves of the goal, and a sample up to 50"
QString describeCensus(const Census& census);

/// "h = 5, but 3 moves solve it"
QString describeEstimate(const Audit& audit, std::size_t state);
/// For the three numbers of a move, so that the fall is seen to be more than the cost.
CostFormat costFormatOf(const Audit& audit, const BrokenMove& move);
/// "h falls from 5 to 2, but the move costs 1"
QString describeBrokenMove(const Audit& audit, const BrokenMove& move);
/// "A* returns 11 moves, but 9 solve it", or what was tried in vain.
QString describeDetour(const Audit& audit, const DetourSearch& search);
/// "Manhattan dominates Hamming on the states checked: never lower, and higher on 12 boards."
QString describeDominance(const QString& one, const QString& other, const Dominance& dominance,
                          const Problem& problem);

} // namespace searchlab
