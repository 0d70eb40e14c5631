#include "core/analysis/lineup.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/text/input_error.hpp"

namespace searchlab {
namespace {

/// Keeps the model's rules and weight, and nothing of its heuristic.
RunSpec withBuiltInHeuristic(const RunSpec& model, const QString& name) {
    return {.algorithm = model.algorithm,
            .heuristic = name,
            .weight = model.weight,
            .preset = model.preset,
            .goalTest = model.goalTest,
            .ties = model.ties,
            .order = model.order,
            .duplicates = model.duplicates};
}

} // namespace

RunSpec contrastingRun(const std::vector<RunSpec>& runs, const Problem& problem) {
    std::vector<RunSpec> candidates;
    if (!problem.isMap()) {
        candidates = runsOfEveryHeuristic(runs.front(), problem, 4);
    }
    for (const Algorithm algorithm : {Algorithm::AStar, Algorithm::Ucs, Algorithm::Greedy, Algorithm::Bfs,
                                      Algorithm::Dfs, Algorithm::IdaStar, Algorithm::Ids}) {
        candidates.push_back(withAlgorithm(runs.front(), algorithm));
    }
    const auto fresh = std::ranges::find_if(candidates, [&](const RunSpec& candidate) {
        return std::ranges::none_of(runs, [&](const RunSpec& run) {
            return describeRun(run, problem) == describeRun(candidate, problem);
        });
    });
    return fresh == candidates.end() ? runs.front() : *fresh;
}

std::vector<RunSpec> runsOfEveryHeuristic(RunSpec model, const Problem& problem, std::size_t most) {
    if (!usesHeuristic(model.algorithm)) {
        model = withAlgorithm(model, Algorithm::AStar);
    }
    std::vector<RunSpec> runs;
    for (const HeuristicEntry& entry : problem.heuristics()) {
        runs.push_back(withBuiltInHeuristic(model, entry.name));
    }
    for (const QString& spare : QStringList{"zero", "perfect"}) {
        if (runs.size() > most) {
            std::erase_if(runs, [&](const RunSpec& run) { return run.heuristic == spare; });
        }
    }
    runs.resize(std::min(runs.size(), most));
    return runs;
}

RunSpec fittedTo(RunSpec run, const Problem& problem) {
    try {
        heuristicOf(withAlgorithm(run, Algorithm::AStar), problem);
        return run;
    } catch (const InputError&) {
        return withBuiltInHeuristic(run, {});
    }
}

} // namespace searchlab
