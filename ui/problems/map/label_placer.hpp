#pragma once

#include <QRectF>

#include <vector>

namespace searchlab {

/// One way to set a label. Leaving it out is a spot too, with no boxes.
struct LabelSpot {
    double penalty = 0;
    QRectF box;
    QRectF secondBox; ///< may be null
};

/// For each label the index of one of its spots, such that no two overlap and the penalties add up to
/// little. Each label must have a spot without boxes. The work is bounded, and the result always the same.
std::vector<std::size_t> chooseSpots(const std::vector<std::vector<LabelSpot>>& labels);

} // namespace searchlab
