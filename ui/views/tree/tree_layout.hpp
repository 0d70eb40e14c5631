#pragma once

#include "core/playback/snapshot.hpp"

#include <QPointF>

namespace searchlab {

struct TreeLayout {
    /// The room that a node needs to each side of its spot.
    struct Reach {
        double left = 0.5;
        double right = 0.5;
    };

    /// The nodes must come parents first. Several trees stand side by side, those of the forward side first,
    /// and the two sides are `lane` apart. Without `reaches`, each node is one column wide.
    explicit TreeLayout(const std::vector<NodeView>& nodes = {}, const std::vector<Reach>& reaches = {},
                        double lane = 0.3);

    std::vector<int> parents;   ///< by index; -1 at a root
    std::vector<QPointF> spots; ///< x in the unit of the reaches, and the level
};

} // namespace searchlab
