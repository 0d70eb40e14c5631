#pragma once

#include "core/analysis/outcome.hpp"
#include "core/io/table.hpp"
#include "core/text/cost_format.hpp"

// Judging finished runs against each other.
namespace searchlab {

/// The cost of a shortest solution, from a run that guarantees one or else from a search of its own, which
/// gives up after some seconds. Empty too if no run was solved, since there is then nothing to judge.
std::optional<double> shortestCostAmong(const std::vector<Outcome>& outcomes, const Problem& problem,
                                        const Task& task = {}, std::size_t maxBytes = defaultMaxBytes);

/// By how much the run's solution is known to be too long; 0 if it is not.
double excessOf(const Outcome& outcome, const std::vector<Outcome>& all, std::optional<double> shortest);

/// For the costs of the solutions, so that one that is not the shortest is seen to be longer.
CostFormat costFormatOf(const std::vector<Outcome>& outcomes, std::optional<double> shortest);

/// "shortest", "not shortest: +32", "gave up"
QString verdictOn(const Outcome& outcome, const std::vector<Outcome>& all, std::optional<double> shortest);

/// A row for each run: its cost, counters and time, and a verdict in the last column.
Table comparisonTable(const QStringList& titles, const std::vector<RunSpec>& runs,
                      const std::vector<Outcome>& outcomes, std::optional<double> shortest);

/// A time, or the title of a column of times, marked if the run spends it in Python.
QString markedIfPython(const QString& text, const RunSpec& run);
/// A warning if some of the runs are timed in Python and others in C++; else empty.
QString timingNote(const std::vector<RunSpec>& runs);

} // namespace searchlab
