#pragma once

#include "core/teaching/kinds/graph_generator.hpp"

namespace searchlab {

/// A random graph of the ordered size and style, which may or may not have the feature. Its places stand in
/// columns from S to G, and edges join only neighbours, so none cross.
ProblemPtr sketchGraph(const GraphOrder& order, Random& random);

} // namespace searchlab
