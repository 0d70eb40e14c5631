#pragma once

#include "core/engine/algorithms.hpp"
#include "core/engine/problem.hpp"
#include "core/engine/script.hpp"

namespace searchlab {

enum class Preset { Aima, Cs188, Tree, AimaCode };

/// Settings that the run's algorithm would refuse, kept for the next algorithm that takes them.
struct SuspendedSettings {
    std::optional<GoalTest> goalTest;
    std::optional<Duplicates> duplicates;

    /// They change no search and are not saved, so they tell no two runs apart.
    bool operator==(const SuspendedSettings& /*other*/) const { return true; }
};

/// A search as the user chose it. What is left unset follows the preset, the algorithm and the problem.
struct RunSpec {
    Algorithm algorithm = Algorithm::AStar;
    QString heuristic; ///< empty for the problem's default
    double weight = 1;
    Preset preset = Preset::Aima;
    std::optional<GoalTest> goalTest;
    std::optional<Ties> ties;
    std::optional<Order> order;
    std::optional<Duplicates> duplicates;
    std::optional<Script> script; ///< takes the place of `heuristic`
    std::optional<double> limit;
    std::optional<std::size_t> width;
    SuspendedSettings suspended;
    /// The user's own version of the algorithm. Of the settings, only the order of successors reaches it.
    std::optional<Script> search;

    bool operator==(const RunSpec&) const = default;
};

/// The rules in force. Throws an InputError if a setting named in `run` cannot apply to its algorithm.
Rules resolveRules(const RunSpec& run, const Problem& problem);

/// Whether a student's version of it can be run and checked.
bool canBeTraced(Algorithm algorithm);
/// Throws an InputError if not.
void requireTraceable(Algorithm algorithm);

/// The run with another of our algorithms. Settings that this one would refuse are suspended until one takes
/// them.
RunSpec withAlgorithm(RunSpec run, Algorithm algorithm);

/// Whether the problem has that order. If not, a run that names it gets `forward` or `reverse`.
bool hasOrder(const Problem& problem, Order order);

/// The run's heuristic, or the zero heuristic if its algorithm uses none. Throws an InputError if unknown.
HeuristicEntry heuristicOf(const RunSpec& run, const Problem& problem);

} // namespace searchlab
