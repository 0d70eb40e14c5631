#pragma once

#include "core/io/graph/attributes.hpp"

namespace searchlab {

struct DotGraph {
    QString name;
    bool isDirected = false;
    /// With the nodes, edges and attributes that Graphviz would have. Ids and labels are still as written.
    AttributedGraph graph;
};

/// Of the first graph in the text. Throws an InputError that names the line.
DotGraph parseDot(QStringView text, Warnings& warnings);

} // namespace searchlab
