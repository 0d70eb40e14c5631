#pragma once

#include "core/problems/graph/graph.hpp"

namespace searchlab {

/// How far apart a layout puts two neighbours, about as on the map of Romania.
inline constexpr double layoutSpacing = 100;

/// Tidy whole-numbered positions, the same on every run, in time proportional to the graph's size.
/// Costs play no part: an exam's costs are seldom lengths.
std::vector<QPointF> layOut(int placeCount, std::span<const Graph::Edge> edges);

} // namespace searchlab
