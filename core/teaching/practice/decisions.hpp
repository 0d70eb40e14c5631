#pragma once

#include "core/teaching/practice/exercise.hpp"

// Questions on what a search decides once it has taken a node. Each is empty at a step that decides no such
// thing.
namespace searchlab {

/// Is the node expanded, cut off, or a solution?
std::optional<Question> askFate(const QuestionSet& exercise, std::size_t step);
/// Which node does a beam cut?
std::optional<Question> askCut(const QuestionSet& exercise, std::size_t step);
/// Where does a climber go, or is it stuck?
std::optional<Question> askClimb(const QuestionSet& exercise, std::size_t step);
/// May a search from both ends stop with the best meeting that it has?
std::optional<Question> askStop(const QuestionSet& exercise, std::size_t step);
/// Has a search that runs dry shown that there is no solution?
std::optional<Question> askEnding(const QuestionSet& exercise, std::size_t step);

} // namespace searchlab
