#pragma once

#include "core/engine/limits.hpp"
#include "core/engine/run_spec.hpp"
#include "core/search/engine.hpp"

#include <QStringList>

namespace searchlab {

class Pacer;
class ParallelEngine;

/// How a search ended.
struct Result {
    Status status = Status::NoSolution;
    Counters counters;
    double seconds = 0;
    double cost = 0;         ///< if solved
    std::vector<State> path; ///< if solved, start first
    QStringList moves;
    QString whyUnsolvable; ///< if that was known without searching
    QString remark;        ///< on how a student's search ended
};

/// A run with its defaults filled in and its heuristic's tables built: all that is slow to set up.
struct PreparedRun {
    Rules rules;
    HeuristicPtr heuristic; ///< null if the algorithm uses none
    HeuristicPtr backward;  ///< null unless it searches backward with one that can aim at the start
    std::shared_ptr<const Tracer> tracer; ///< null for our own algorithms
};

PreparedRun prepareRun(const Problem& problem, const RunSpec& run, const Task& task = {});

/// A prepared run serves every start that shares its goal. An allocation that fails, also in a heuristic's
/// tables, gives a result with Status::OutOfMemory.
Result solve(const Problem& problem, const PreparedRun& run, const Limits& limits = {},
             const Task& task = {});
Result solve(const Problem& problem, const RunSpec& run, const Limits& limits = {}, const Task& task = {});

std::unique_ptr<Engine> startEngine(const Problem& problem, const PreparedRun& run, const Limits& limits);
/// For a deepening search that nobody steps through.
std::unique_ptr<ParallelEngine> startParallelEngine(const Problem& problem, const PreparedRun& run,
                                                    const Limits& limits);

/// On several threads, if the algorithm can use them.
std::unique_ptr<Engine> startLeadEngine(const Problem& problem, const PreparedRun& run, const Limits& limits);
Result runToEnd(Engine& engine, const Problem& problem, const Limits& limits, const Task& task);

/// The result of an engine that has stopped.
Result resultOf(const Engine& engine, const Problem& problem, const Pacer& pacer);
/// The result of a search that memory failed after the pacer's last whole burst. It needs no memory itself.
Result outOfMemoryResult(const Pacer& pacer);

/// For a search that is only a means, and whose failure would pass for an answer: throws std::bad_alloc if
/// memory ran out.
Result unlessOutOfMemory(Result result);

} // namespace searchlab
