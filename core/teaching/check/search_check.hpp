#pragma once

#include "core/teaching/check/hunt.hpp"
#include "core/teaching/check/kinship.hpp"

// Whether a student's search is right.
//
//   ScriptSearch   runs it, and gives a SearchTrace: what it expanded and returned
//   Referee        says what a search of some Discipline may do next, whatever its ties
//   Ruling         is the first step of a trace that no right discipline allows
//   Hunt           rules on hundreds of small graphs, shrinks one that fails, and names the Fault
namespace searchlab {

/// On a problem that the user chose.
struct ProblemCheck {
    /// A limit stopped it before it had done anything wrong.
    bool isUnfinished() const {
        return ruling.isRight() && trial.trace.ending == SearchTrace::Ending::Stopped;
    }

    Trial trial;
    Ruling ruling;
    std::vector<RunSpec> rules; ///< of ours, that give exactly its order
    std::optional<CountRange> range;
    std::optional<std::uint64_t> ourCount; ///< under the usual rules
};

struct SearchCheck {
    Algorithm algorithm = Algorithm::AStar;
    QString function;
    QStringList functions;
    std::optional<Hunt> hunt;
    std::vector<RunSpec> huntRules; ///< of ours, that give exactly its order on every graph of the hunt
    std::optional<ProblemCheck> onProblem;
};

/// `run` has the search. With a problem, it is run on that; without, or if it `alsoHunts` or is wrong there,
/// on small graphs. Throws an InputError.
SearchCheck checkSearch(const RunSpec& run, const ProblemPtr& problem, bool alsoHunts,
                        const Limits& limits = {}, const Task& task = {});

/// The one of ours that keeps longest to its order.
RunSpec closestRun(const Trial& trial, Algorithm algorithm);

/// "It passes as A*: no fault in 500 graphs", "Not a correct A*: it does not use h"
QString headlineOfHunt(const SearchCheck& check);
/// "it does not use h"
QString faultOfCounterexample(const Hunt::Counterexample& found);
/// Where it goes wrong and what to change, or the notes and the rules.
QStringList sentencesOfHunt(const SearchCheck& check);
QStringList sentencesOfProblem(const SearchCheck& check);
/// The same, with the heuristic that `run` gave it.
QString describeOnProblem(const SearchCheck& check, const RunSpec& run);

} // namespace searchlab
