#pragma once

#include "ui/problems/map/map_labels.hpp"
#include "ui/problems/map/map_numbers.hpp"

namespace searchlab {

/// One line of text on a map, in a box that is just as wide.
struct MapText {
    enum class Kind { Name, Numbers, Cost, Note };

    Kind kind;
    QString text;
    QRectF box;
    Qt::Alignment sideways; ///< the side that stays put, in a font of other widths
    QFont font;
    QColor colour;
};

/// All that is written beside the places and roads at one step, for the screen and for TikZ alike.
std::vector<MapText> textsOf(const MapLabels& labels, const GraphProblem& problem, const Moment& moment,
                             const NumbersSource& numbersAt);

} // namespace searchlab
