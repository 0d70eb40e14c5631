#pragma once

#include "core/engine/limits.hpp"
#include "core/engine/problem.hpp"
#include "core/search/progress.hpp"

namespace searchlab {

struct PreparedRun;

/// Enough for every board of the 8-puzzle.
inline constexpr std::uint64_t mostTracedExpansions = 200'000;

/// What could be seen from outside of a search that is not ours.
struct SearchTrace {
    enum class Ending {
        Returned,
        Crashed,
        Stopped, ///< at a limit, while it was still getting on
        Endless, ///< it had stopped getting anywhere
    };

    std::vector<State> order; ///< whose successors it asked for, up to the first goal
    bool passesGoal = false;  ///< it went on from there
    bool isWatched = true;    ///< if not, it works on a copy of the graph, and the order is unknown

    Ending ending = Ending::Returned;
    Status limit = Status::ExpansionLimit; ///< which, if it was stopped
    bool tellsPath = true;                 ///< if not, it only prints one, or returns a cost
    std::vector<State> path;               ///< as returned, right or wrong; empty for none
    std::optional<double> cost;            ///< as returned beside it
    double seconds = 0;

    QString failure; ///< for people, if it crashed
    int line = 0;    ///< at which it crashed or was stopped
    bool crashedOnTie = false;
};

/// Runs such a search.
class Tracer {
public:
    virtual ~Tracer() = default;

    /// The heuristic may be null. It may be called from several threads at once. Throws an InputError.
    virtual SearchTrace trace(const Problem& problem, const Heuristic* heuristic, Order order,
                              const Limits& limits) const = 0;
};

/// Empty unless each state is a successor of the one before, from the start to a goal.
std::optional<double> costOfSolution(std::span<const State> path, const Problem& problem);

/// An engine that takes the trace's states in turn, and keeps the frontier that they imply.
std::unique_ptr<Engine> replayOf(SearchTrace trace, const Problem& problem, const PreparedRun& run);

} // namespace searchlab
