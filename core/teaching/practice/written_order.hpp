#pragma once

#include "core/engine/problem.hpp"

namespace searchlab {

/// The states in an answer as people type one: "Arad; Sibiu", "arad sibiu", "S -> A -> G", "SAG",
/// "1. Arad (366)", "(0,0) (1,0)", or one board after another. Names may be shortened while they stay
/// unambiguous, and rounds may be labelled. Throws an InputError that names the step.
std::vector<State> readWrittenOrder(const QString& text, const Problem& problem);

} // namespace searchlab
