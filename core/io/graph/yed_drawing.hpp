#pragma once

#include "core/io/graph/xml.hpp"

namespace searchlab {

/// How yEd draws a node or an edge, which it keeps in elements of its own inside `data`.
struct YedDrawing {
    /// Reads the current element to its end.
    void read(Xml& xml);
    /// As `label`, `xlabel`, `x` and `y`.
    void addTo(Attributes& attributes, qint64 line) const;

    QStringList labels;
    std::optional<QPointF> centre; ///< y grows upward
    bool hasArrowAtSource = false;
    bool hasArrowAtTarget = true;
};

} // namespace searchlab
