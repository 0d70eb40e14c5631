#include "core/teaching/check/any_ties.hpp"

#include "core/engine/solve.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/teaching/check/ruling.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/wording/narration.hpp"

namespace searchlab {
namespace {

/// Empty if the answer is right under this discipline.
std::optional<Marking> firstSlip(const Trial& trial, const Discipline& discipline, bool mustEndOnMaking,
                                 std::span<const State> answer, Algorithm algorithm) {
    const Problem& problem = *trial.problem;
    Referee referee(problem, trial.heuristic.get(), discipline);
    const auto nameOf = [&](const State& state) { return isolated(problem.label(state)); };
    const auto slip = [](std::size_t index, const std::optional<Referee::Entry>& due,
                         const QString& explanation) {
        return Marking{.firstWrongStep = index + 1,
                       .expected = due ? std::optional(due->state) : std::nullopt,
                       .explanation = explanation,
                       .stepsAgreed = index};
    };
    const auto tooLong = [&](std::size_t index) {
        return slip(index, {},
                    tr("The answer goes on too long: the search ends in step %1.").arg(formatCount(index)));
    };
    for (std::size_t index = 0; index < answer.size(); ++index) {
        const State& state = answer[index];
        const std::optional<Referee::Entry> entry = referee.waiting(state);
        const bool isGoal = problem.isGoal(state);
        if (isGoal && entry && referee.mayEndOn(*entry)) {
            return index + 1 == answer.size() ? std::nullopt : std::optional(tooLong(index + 1));
        }
        if ((mustEndOnMaking && referee.goal()) || !referee.next()) {
            return tooLong(index);
        }
        if (isGoal || !referee.mayExpand(state)) {
            const Ruling ruling{entry ? Ruling::Slip::Order : Ruling::Slip::Unreached, index + 1,
                                entry.value_or(Referee::Entry{state}), *referee.next()};
            return slip(index, referee.next(), explainRuling(ruling, trial, algorithm));
        }
        referee.expand(state);
    }
    if (const auto goal = referee.goal(); (goal && referee.mayEndOn(*goal)) || !referee.next()) {
        return std::nullopt;
    }
    return slip(answer.size(), referee.next(),
                tr("The answer is right as far as it goes, but stops too soon: %1 is still to be taken.")
                    .arg(nameOf(referee.next()->state)));
}

} // namespace

Marking markWithAnyTies(const ProblemPtr& problem, const RunSpec& run, std::span<const State> answer,
                        const Limits& limits, const Task& task) {
    if (!canBeTraced(run.algorithm)) {
        throw InputError(
            tr("--any-ties is for bfs, dfs, ucs, greedy and astar, not %1.").arg(nameOf(run.algorithm)));
    }
    Marking asSet = markOrder(problem, run, answer, limits, task);
    if (asSet.isCorrect() || problem->whyUnsolvable()) {
        return asSet;
    }
    const PreparedRun prepared = prepareRun(*problem, run, task);
    Discipline discipline = Discipline::of(prepared.rules);
    const bool takesEitherTest = discipline.key == Discipline::Key::Depth && !run.goalTest;
    const bool mustEndOnMaking = discipline.mayEndOnMaking && !takesEitherTest;
    discipline.mayEndOnMaking = discipline.mayEndOnMaking || takesEitherTest;
    return firstSlip({problem, prepared.heuristic}, discipline, mustEndOnMaking, answer, run.algorithm)
        .value_or(Marking{.explanation = tr("Right: %1 gives that order with some way of breaking ties.")
                                             .arg(nameInSentence(run.algorithm)),
                          .stepsAgreed = answer.size()});
}

} // namespace searchlab
