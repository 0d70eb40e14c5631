#pragma once

#include "core/teaching/practice/exercise.hpp"

namespace searchlab {

/// Nodes among which is the one that this step takes, in an order that tells nothing. For a deepening search
/// they are the successors along the path, and otherwise nodes of the frontier.
std::vector<NodeChoice> choicesFor(const QuestionSet& exercise, std::size_t step);

/// A card for each of these nodes, in an order that tells nothing.
std::vector<NodeChoice> judgedChoices(std::vector<NodeView> nodes, const QuestionSet& exercise,
                                      std::size_t step,
                                      const std::function<Judgement(const NodeView&)>& judge);

} // namespace searchlab
