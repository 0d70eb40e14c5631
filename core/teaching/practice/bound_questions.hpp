#pragma once

#include "core/teaching/practice/exercise.hpp"

// Questions on the numbers that bound a search. Each is empty at a step that sets no such number.
namespace searchlab {

/// The f of each node that is left on the way to this step.
std::optional<Question> askBackedUp(const QuestionSet& exercise, std::size_t step);
/// The f above which the search will back out of the node that it takes.
std::optional<Question> askLimit(const QuestionSet& exercise, std::size_t step);
/// The cost of a new best meeting of two sides.
std::optional<Question> askMeeting(const QuestionSet& exercise, std::size_t step);

} // namespace searchlab
