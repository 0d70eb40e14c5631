#pragma once

#include "ui/problems/map/map_texts.hpp"

#include <QPainter>

namespace searchlab {

/// Draws a search on its graph, without the labels.
void paintMap(QPainter& painter, const MapLabels& labels, const GraphProblem& problem, const Moment& moment);

/// With `veils`, whatever lies under a text fades.
void paintTexts(QPainter& painter, const std::vector<MapText>& texts, bool veils);

} // namespace searchlab
