#pragma once

#include "core/engine/trace.hpp"
#include "core/teaching/check/referee.hpp"

namespace searchlab {

/// A student's search on one problem.
struct Trial {
    ProblemPtr problem;
    HeuristicPtr heuristic; ///< null if the algorithm uses none
    SearchTrace trace;
};

/// The first thing that a search did wrong.
struct Ruling {
    enum class Slip {
        None,
        Order,     ///< it expanded `taken` while `due` was waiting
        Unreached, ///< `taken` was not on its frontier
        EndsEarly, ///< it returned the goal `taken` while `due` was waiting
        GivesUp,   ///< it returned no path while `due` was waiting
        Endless,
        Crash,
        BrokenPath,
        LongerPath, ///< than that of `due`, the goal as it had reached it
        WrongCost,
    };

    bool isRight() const { return slip == Slip::None; }
    /// All that it expanded was right, and it stopped in the right place.
    bool hasRightOrder() const { return isRight() || slip >= Slip::BrokenPath; }

    Slip slip = Slip::None;
    std::size_t step = 0; ///< from 1
    Referee::Entry taken;
    Referee::Entry due;
};

/// Every way in which the algorithm may rightly be written, but for its ties.
std::vector<Discipline> rightDisciplines(Algorithm algorithm);

Ruling ruleOn(const Trial& trial, const Discipline& discipline);
/// By the right discipline that it keeps to for longest.
Ruling ruleOn(const Trial& trial, Algorithm algorithm);

/// Whether what it returns is wrong too: longer than the algorithm promises, no path, or nothing at all.
bool isResultWrong(const Trial& trial, Algorithm algorithm);

/// In whole sentences, with the numbers. Empty if it is right.
QString explainRuling(const Ruling& ruling, const Trial& trial, Algorithm algorithm);
/// "returns S → A → G, cost 6"
QString describeReturn(std::span<const State> path, const Problem& problem);
/// The same, or "crashes" and the like.
QString describeEnding(const Trial& trial);

} // namespace searchlab
