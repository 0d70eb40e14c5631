#pragma once

#include "ui/views/state_picture.hpp"

#include <QFont>

namespace searchlab {

/// A compact tree has the smallest print that may be used, boxes as narrow as their names, and no names on
/// its moves. Its pictures have their numbers beside them.
enum class TreeDensity { Roomy, Compact };

/// The sizes of a tree's parts, in pixels at its natural size.
struct TreeMetrics {
    TreeMetrics() = default;
    /// With `hasTags`, any node may have a word above it.
    TreeMetrics(TreeDensity density, const StatePicture& states, bool hasTags);

    /// From the top of a box to where its branches begin.
    double nodeHeight() const { return boxSize.height() + (hasScoreBeside ? 0 : scoreHeight + 1); }
    double boxWidthFor(const QString& name) const;

    static constexpr double tagHeight = 19;
    static constexpr double badgeRadius = 10.5;

    bool isCompact = false;
    bool drawsStates = false;
    bool hasScoreBeside = false;
    QFont nameFont;
    QFont scoreFont;
    QFont tagFont;
    QSizeF boxSize; ///< the least, for a name
    double scoreHeight = 0;
    double headroom = 0; ///< above a box, for its badge and tag
    double leastGap = 0; ///< between levels
    double mostGap = 0;
    double spacing = 0; ///< between neighbours
};

} // namespace searchlab
