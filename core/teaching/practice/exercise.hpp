#pragma once

#include "core/engine/limits.hpp"
#include "core/engine/run_spec.hpp"
#include "core/teaching/practice/judgement.hpp"
#include "core/teaching/practice/question.hpp"

namespace searchlab {

/// Which questions are asked.
enum class Drill { Everything, NextNode, Values, Estimates };

/// What a reason calls a board.
enum class Naming {
    ByCard,  ///< "Board 3", which holds only while the question's cards are on show
    Lasting, ///< by its numbers
};

/// The questions on one search, with all that it takes to judge their answers at once.
struct QuestionSet {
    static constexpr std::size_t mostSteps = 30;
    static constexpr std::size_t mostChoices = 9;

    ProblemPtr problem;
    ProblemPtr shownProblem;     ///< with h written in, where that is looked up
    std::vector<Snapshot> steps; ///< from step 0
    std::vector<NodeView> taken; ///< from step 1
    std::vector<Question> questions;
    QString ending; ///< how the search ends, or that it goes on

    /// `node` is that of a NodeChoice, if one was picked.
    Judgement judge(const Question& question, const State& chosen, std::optional<std::uint64_t> node = {},
                    Naming naming = Naming::ByCard) const;
};

/// May be slow: it builds the heuristic's tables, or runs Python.
QuestionSet makeExercise(const ProblemPtr& problem, RunSpec run, Drill drill, const Limits& limits = {},
                         const Task& task = {});

/// There is nothing to drill where h is looked up, or where no heuristic can be worked out by hand.
bool hasEstimatesToDrill(const Problem& problem);

} // namespace searchlab
