#pragma once

#include "core/analysis/audit/density.hpp"
#include "core/analysis/audit/detour.hpp"
#include "core/engine/run_spec.hpp"
#include "core/python/calling.hpp"
#include "core/python/script_error.hpp"

#include <map>

namespace searchlab {

/// One heuristic among the others.
struct Contender {
    RunSpec run; ///< plain A* with this heuristic
    QString title;
    std::shared_ptr<const Audit> audit;
    /// The titles of those that it dominates, less any that follow from the rest.
    QStringList dominated;
};

/// All that the Heuristics page shows of one heuristic. The parts arrive in this order.
struct Survey {
    std::optional<double> startH;
    std::optional<Calling> calling; ///< of a script

    CensusPtr census;
    std::shared_ptr<const Audit> audit;
    std::shared_ptr<const Density> density;
    std::size_t widestGap = 0; ///< the state where h is furthest below the true distance
    std::optional<DetourSearch> detour;
    std::map<std::size_t, Working> workings; ///< for the states that refute it
    std::vector<Contender> contenders;
    QString likeness; ///< of a script to one of them, in a sentence

    QString error; ///< why the rest will not arrive
    ScriptError::Facts fault;
};

/// Plain A* with the run's heuristic, under its proper name.
RunSpec auditedRun(const RunSpec& run, const Problem& problem);

/// The built-in heuristics that any other is set beside: not the true distance, and zero only where there
/// are few.
std::vector<HeuristicEntry> usualContenders(const Problem& problem);

/// Whether the two problems differ at most in their starts, as far as is quick to tell.
bool shareCensus(const Problem& a, const Problem& b);

/// Calls `onNews` as each part arrives. It takes the census and the contenders of `earlier` if they still
/// hold. All of them share `maxBytes`. Throws only Cancelled.
Survey surveyHeuristic(const ProblemPtr& problem, const RunSpec& run, const Survey& earlier,
                       const Task& task = {}, const std::function<void(const Survey&)>& onNews = {},
                       std::size_t maxBytes = defaultMaxBytes);

} // namespace searchlab
