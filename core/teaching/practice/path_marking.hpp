#pragma once

#include "core/teaching/practice/marking.hpp"

namespace searchlab {

struct WrittenPath {
    std::vector<State> states; ///< empty if it says that there is none
    std::optional<double> cost;
};

/// States as in an order of expansion, or moves where they have names, perhaps with a cost at the end:
/// "S A G (7)", "up, left, cost 2", "none". Throws an InputError.
WrittenPath readWrittenPath(const QString& text, const Problem& problem);

enum class TieRule { AsSet, Any };

/// Checks the path that a search returns. A wrong cost counts as a step after the last.
Marking markPath(const ProblemPtr& problem, const RunSpec& run, const WrittenPath& answer,
                 TieRule ties = TieRule::AsSet, const Limits& limits = {}, const Task& task = {});

} // namespace searchlab
