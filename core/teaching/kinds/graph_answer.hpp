#pragma once

#include "core/problems/graph/graph.hpp"
#include "core/search/state.hpp"

namespace searchlab {

/// The nodes in "Arad; Sibiu", "arad sibiu", "S -> A -> G", "SAG" or "1. Arad (366)". Names may be shortened
/// while they stay unambiguous. Throws an InputError that names the step.
std::vector<State> readWrittenPlaces(const QString& text, const Graph& graph);

} // namespace searchlab
