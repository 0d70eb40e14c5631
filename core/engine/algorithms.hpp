#pragma once

#include "core/search/rules.hpp"
#include "core/text/tr.hpp"

#include <QString>

#include <memory>
#include <optional>
#include <vector>

// The table of algorithms. The rest of the program reads a row's fields, and never asks which row it has.
namespace searchlab {

class Engine;
class Problem;
struct Limits;
struct PreparedRun;

/// What an algorithm has in memory, which is also what its frontier counters count.
enum class Keeps { Frontier, TwoFrontiers, Path };

/// When its solution is sure to be a shortest one.
enum class Optimality { Never, FewestMoves, LowestCost, IfAdmissible };

/// The settings of a run that mean something to an algorithm.
struct Parameters {
    bool weight = false;
    std::optional<double> limit;      ///< its default, if it has a limit
    std::optional<std::size_t> width; ///< its default, if it has a width
    bool goalTest = false;            ///< it can also test a node as it makes it
    std::vector<Duplicates> duplicates;
};

struct AlgorithmRow {
    Algorithm value;
    QString name;             ///< on the command line and in files
    const char* englishTitle; ///< "Breadth-first", which is read as a name too
    QString shortTitle;       ///< "BFS"

    Keeps keeps = Keeps::Frontier;
    Priority priority = Priority::F;
    Bound bound = Bound::None;
    Parameters takes;

    GoalTest goalTest = GoalTest::Expand;
    std::optional<Duplicates> duplicates; ///< if empty, what the problem has for searches without a table

    Optimality optimality = Optimality::Never;
    std::unique_ptr<Engine> (*makeEngine)(const Problem&, const PreparedRun&, const Limits&) = nullptr;

    QString title = tr(englishTitle);
};

/// In the order of the enum.
const std::vector<AlgorithmRow>& algorithms();

inline const AlgorithmRow& rowOf(Algorithm algorithm) {
    return algorithms()[static_cast<std::size_t>(algorithm)];
}

inline bool usesHeuristic(Algorithm algorithm) {
    return rowOf(algorithm).priority >= Priority::H;
}
inline bool usesWeight(Algorithm algorithm) {
    return rowOf(algorithm).takes.weight;
}
/// It has no frontier, and visits nodes depth-first.
inline bool keepsOnlyPath(Algorithm algorithm) {
    return rowOf(algorithm).keeps == Keeps::Path;
}
/// It searches from the start and from the goals.
inline bool hasTwoSides(Algorithm algorithm) {
    return rowOf(algorithm).keeps == Keeps::TwoFrontiers;
}
/// It takes the lowest of some value from a frontier, so it has ties to break.
inline bool isBestFirst(Algorithm algorithm) {
    return !keepsOnlyPath(algorithm) && rowOf(algorithm).priority >= Priority::G;
}

} // namespace searchlab
