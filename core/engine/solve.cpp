#include "core/engine/solve.hpp"

#include "core/engine/pacer.hpp"
#include "core/engine/parallel_engine.hpp"
#include "core/engine/trace.hpp"
#include "core/text/format.hpp"

namespace searchlab {

PreparedRun prepareRun(const Problem& problem, const RunSpec& run, const Task& task) {
    const Rules rules = resolveRules(run, problem);
    const HeuristicEntry entry = heuristicOf(run, problem);
    const auto tracer = run.search ? scriptTracer(*run.search, rules, task) : nullptr;
    if (!usesHeuristic(run.algorithm)) {
        return {.rules = rules, .tracer = tracer};
    }
    const bool aimsBack = hasTwoSides(run.algorithm) && entry.makeBackward;
    return {rules, entry.make(problem, task), aimsBack ? entry.makeBackward(problem, task) : nullptr, tracer};
}

std::unique_ptr<Engine> startEngine(const Problem& problem, const PreparedRun& run, const Limits& limits) {
    PreparedRun limited = run;
    limited.rules.maxExpanded = limits.maxExpanded;
    if (run.tracer) {
        return replayOf(run.tracer->trace(problem, run.heuristic.get(), run.rules.order, limits), problem,
                        limited);
    }
    return rowOf(run.rules.algorithm).makeEngine(problem, limited, limits);
}

std::unique_ptr<ParallelEngine> startParallelEngine(const Problem& problem, const PreparedRun& run,
                                                    const Limits& limits) {
    // Helpers would show what a script prints or raises on nodes that the search never makes.
    const bool isScripted = run.heuristic && run.heuristic->isScript();
    return std::make_unique<ParallelEngine>(engineAs<DeepeningEngine>(startEngine(problem, run, limits)),
                                            isScripted ? 1 : limits.threads);
}

std::unique_ptr<Engine> startLeadEngine(const Problem& problem, const PreparedRun& run,
                                        const Limits& limits) {
    return hasRounds(run.rules.bound) || isByDepth(run.rules.bound)
               ? startParallelEngine(problem, run, limits)
               : startEngine(problem, run, limits);
}

Result solve(const Problem& problem, const PreparedRun& run, const Limits& limits, const Task& task) {
    try {
        if (const auto reason = problem.whyUnsolvable()) {
            return {.whyUnsolvable = *reason};
        }
        return runToEnd(*startLeadEngine(problem, run, limits), problem, limits, task);
    } catch (const std::bad_alloc&) {
        return {Status::OutOfMemory};
    }
}

Result solve(const Problem& problem, const RunSpec& run, const Limits& limits, const Task& task) {
    try {
        return solve(problem, prepareRun(problem, run, task), limits, task);
    } catch (const std::bad_alloc&) {
        return {Status::OutOfMemory};
    }
}

Result runToEnd(Engine& engine, const Problem& problem, const Limits& limits, const Task& task) {
    Pacer pacer(limits);
    try {
        double reportedAt = 0;
        while (engine.status() == Status::Searching) {
            task.throwIfCancelled();
            pacer.burst(engine, unlimited, 0, [&](std::uint64_t steps) { engine.advance(steps); });
            if (pacer.seconds() > reportedAt + 0.1) {
                reportedAt = pacer.seconds();
                task.report(tr("Searching: %1 expanded").arg(formatCount(pacer.counters().expanded)));
            }
        }
        return resultOf(engine, problem, pacer);
    } catch (const std::bad_alloc&) {
        return outOfMemoryResult(pacer);
    }
}

Result outOfMemoryResult(const Pacer& pacer) {
    return {Status::OutOfMemory, pacer.counters(), pacer.seconds()};
}

Result unlessOutOfMemory(Result result) {
    if (result.status == Status::OutOfMemory) {
        throw std::bad_alloc();
    }
    return result;
}

Result resultOf(const Engine& engine, const Problem& problem, const Pacer& pacer) {
    Result result{engine.status(), pacer.counters(), engine.ownSeconds().value_or(pacer.seconds())};
    result.remark = QString::fromStdString(engine.remark());
    if (result.status == Status::Solved) {
        Solution solution = engine.solution();
        result.cost = solution.cost;
        result.path = std::move(solution.path);
        for (std::size_t index = 1; index < result.path.size(); ++index) {
            result.moves << problem.moveBetween(result.path[index - 1], result.path[index]);
        }
    }
    return result;
}

} // namespace searchlab
