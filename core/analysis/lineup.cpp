#include "core/analysis/lineup.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/text/input_error.hpp"

#include <algorithm>
#include <iterator>

namespace searchlab {
namespace {

/// Keeps the model's rules and weight, and nothing of its heuristic.
RunSpec withBuiltInHeuristic(RunSpec model, const QString& name) {
    model.heuristic = name;
    model.script.reset();
    return model;
}

RunSpec informed(const RunSpec& run) {
    return usesHeuristic(run.algorithm) ? run : withAlgorithm(run, Algorithm::AStar);
}

/// The first algorithm that prefers the same nodes, and also has a frontier or none: A* for beam search.
Algorithm plainKinOf(Algorithm algorithm) {
    const Priority priority = std::min(rowOf(algorithm).priority, Priority::F);
    const auto kin = std::ranges::find_if(algorithms(), [&](const AlgorithmRow& row) {
        return row.priority == priority && keepsOnlyPath(row.value) == keepsOnlyPath(algorithm);
    });
    return kin == algorithms().end() ? algorithm : kin->value;
}

} // namespace

RunSpec contrastingRun(const std::vector<RunSpec>& runs, const Problem& problem) {
    std::vector<RunSpec> candidates{withAlgorithm(runs.front(), plainKinOf(runs.front().algorithm))};
    candidates.front().search.reset(); // a student's search races ours
    if (!problem.isMap()) {
        std::ranges::copy(runsOfEveryHeuristic({withBuiltInHeuristic(runs.front(), {})}, problem, 4),
                          std::back_inserter(candidates));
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

std::vector<RunSpec> runsOfEveryHeuristic(const std::vector<RunSpec>& runs, const Problem& problem,
                                          std::size_t most) {
    std::vector<RunSpec> lineup;
    for (const RunSpec& run : runs) {
        if (run.script && std::ranges::find(lineup, informed(run)) == lineup.end()) {
            lineup.push_back(informed(run));
        }
    }
    QStringList spares{"zero", "perfect"};
    for (const HeuristicEntry& entry : problem.heuristics()) {
        lineup.push_back(withBuiltInHeuristic(informed(runs.front()), entry.name));
        if (entry.promise == Promise::Overestimates) {
            spares << entry.name;
        }
    }
    for (const QString& spare : spares) {
        if (lineup.size() > most) {
            std::erase_if(lineup, [&](const RunSpec& run) { return !run.script && run.heuristic == spare; });
        }
    }
    lineup.resize(std::min(lineup.size(), most));
    return lineup;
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
