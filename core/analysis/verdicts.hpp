#pragma once

#include "core/engine/run_spec.hpp"

// What audits have found out, kept while the program runs so that every page can rely on it.
//
// A verdict is filed under all that it rests on: the heuristic's code, the files beside it that the code
// names, the moves and the goal. Change one of these and it is no longer found. Any thread may call.
namespace searchlab {

/// Those of the longest standing are forgotten first.
inline constexpr std::size_t mostVerdictsKept = 256;

/// `Promise::Unknown` stands for an audit of a sample that refuted nothing.
void recordVerdict(const RunSpec& run, const Problem& problem, Promise verdict);
void forgetVerdict(const RunSpec& run, const Problem& problem);
/// Empty if the run's heuristic has not been audited, as it is now, on this problem.
std::optional<Promise> recordedVerdict(const RunSpec& run, const Problem& problem);

/// All that is known of the run's heuristic, by its design or from an audit.
Promise promiseOf(const RunSpec& run, const Problem& problem);

} // namespace searchlab
