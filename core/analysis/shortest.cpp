#include "core/analysis/shortest.hpp"

#include "core/engine/parallel_engine.hpp"
#include "core/problems/board/distance_table.hpp"

namespace searchlab {

RunSpec shortestRunFor(const Problem& problem) {
    const auto* board = dynamic_cast<const BoardProblem*>(&problem);
    if (board != nullptr && !DistanceTable::canList(board->shape())) {
        return {Algorithm::IdaStar, board->strongestHeuristic()};
    }
    return {Algorithm::AStar, "perfect"};
}

std::optional<double> shortestCost(const Problem& problem, const Limits& limits, const Task& task) {
    // On a map, the run's heuristic is a table with a distance for every place.
    const std::size_t tableBytes = problem.placeCount() * sizeof(double);
    if (tableBytes > limits.maxBytes) {
        return std::nullopt;
    }
    Limits rest = limits;
    rest.maxBytes -= tableBytes;
    const Result result = unlessOutOfMemory(solve(problem, shortestRunFor(problem), rest, task));
    return result.status == Status::Solved ? std::optional(result.cost) : std::nullopt;
}

DistanceFound seekDistance(const BoardProblem& problem, const Limits& limits, const Task& task) {
    const RunSpec run = shortestRunFor(problem);
    if (!keepsOnlyPath(run.algorithm) || problem.whyUnsolvable()) {
        const Result result = unlessOutOfMemory(solve(problem, run, limits, task));
        return {result, static_cast<int>(result.cost)};
    }
    const auto engine = startParallelEngine(problem, prepareRun(problem, run, task), limits);
    const Result result = unlessOutOfMemory(runToEnd(*engine, problem, limits, task));
    return {result, static_cast<int>(engine->lead().bound())};
}

} // namespace searchlab
