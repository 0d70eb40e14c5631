#pragma once

#include "core/analysis/outcome.hpp"
#include "core/io/table.hpp"

// Judging finished runs against each other.
namespace searchlab {

/// The cost of a shortest solution, from a run that guarantees one or else from a search of its own, which
/// gives up after some seconds. Empty too if no run was solved, since there is then nothing to judge.
std::optional<double> shortestCostAmong(const std::vector<Outcome>& outcomes, const Problem& problem,
                                        const Task& task = {});

/// By how much the run's solution is known to be too long; 0 if it is not.
double excessOf(const Outcome& outcome, const std::vector<Outcome>& all, std::optional<double> shortest);

/// A row for each run: its cost, counters and time, and a verdict in the last column.
Table comparisonTable(const QStringList& titles, const std::vector<Outcome>& outcomes,
                      std::optional<double> shortest);

} // namespace searchlab
