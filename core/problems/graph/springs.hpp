#pragma once

#include <QPointF>

#include <vector>

namespace searchlab {

using Neighbours = std::vector<std::vector<int>>;

/// Boost.Graph's Kamada-Kawai layout of one small connected graph, with edges about 1 long. It sets out
/// from the sketch and from a few seeded scatterings, and keeps the clearest result.
std::vector<QPointF> relaxSprings(const Neighbours& neighbours, const std::vector<QPointF>& sketch);

} // namespace searchlab
