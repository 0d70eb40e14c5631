#include "core/analysis/shortest.hpp"

#include "core/engine/parallel_engine.hpp"

namespace searchlab {

std::optional<double> shortestCost(const Problem& problem, const Limits& limits, const Task& task) {
    // On a map, the run's heuristic is a table with a distance for every place.
    const std::size_t tableBytes = problem.placeCount() * sizeof(double);
    if (tableBytes > limits.maxBytes) {
        return std::nullopt;
    }
    Limits rest = limits;
    rest.maxBytes -= tableBytes;
    const Result result = unlessOutOfMemory(solve(problem, problem.shortestRun(), rest, task));
    return result.status == Status::Solved ? std::optional(result.cost) : std::nullopt;
}

DistanceFound seekDistance(const Problem& problem, const Limits& limits, const Task& task) {
    const RunSpec run = problem.shortestRun();
    if (!keepsOnlyPath(run.algorithm) || problem.whyUnsolvable()) {
        const Result result = unlessOutOfMemory(solve(problem, run, limits, task));
        return {result, static_cast<int>(result.cost)};
    }
    const auto engine = startParallelEngine(problem, prepareRun(problem, run, task), limits);
    const Result result = unlessOutOfMemory(runToEnd(*engine, problem, limits, task));
    return {result, static_cast<int>(engine->lead().bound())};
}

} // namespace searchlab
