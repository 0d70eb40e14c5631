#pragma once

#include "core/problems/graph/graph_problem.hpp"
#include "ui/document/moment.hpp"
#include "ui/problems/map/map_geometry.hpp"

#include <QColor>

namespace searchlab {

/// One way to write what is known of a place. It may break between its two pieces.
struct PlaceNumbers {
    QString head;
    QString tail;
    QColor colour;
    QColor tailColour = colour;
};

/// The ways to write a place's numbers, the fullest first. Empty if it has none.
using NumbersSource = std::function<std::vector<PlaceNumbers>(int place)>;

/// What stands under the names of a searched map: all that the search knows, or only h.
enum class MapDetail { Scores, Estimates };

/// The room that the run's numbers and marks need.
MapStyle styleOfRun(const GraphProblem& problem, const Moment& moment, MapDetail detail);
/// It refers to the problem and the moment.
NumbersSource numbersOfRun(const GraphProblem& problem, const Moment& moment, MapDetail detail);

bool isReachedBothWays(const Moment& moment, int place);

} // namespace searchlab
