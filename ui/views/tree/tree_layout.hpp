#pragma once

#include "core/playback/snapshot.hpp"

#include <QPointF>

namespace searchlab {

struct TreeLayout {
    /// The nodes must come parents first. Several trees stand side by side, those of the forward side first.
    explicit TreeLayout(const std::vector<NodeView>& nodes = {});

    std::vector<int> parents;   ///< by index; -1 at a root
    std::vector<QPointF> spots; ///< a column and a level; neighbours are at least 1 apart
};

} // namespace searchlab
