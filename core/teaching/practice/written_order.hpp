#pragma once

#include "core/teaching/kinds/teaching_kit.hpp"

namespace searchlab {

/// The states in an answer as people type one: "Arad; Sibiu", "S -> A -> G", "(0,0) (1,0)", or one board
/// after another. Steps may be numbered, and rounds labelled. Throws an InputError that names the step.
inline std::vector<State> readWrittenOrder(const QString& text, const Problem& problem) {
    return TeachingKit::of(problem)->readOrder(text);
}

} // namespace searchlab
