#pragma once

#include "core/io/graph/graph_shapes.hpp"

namespace searchlab {

struct FoundGraph {
    Source::Binding binding; ///< of its literal, or of the object to which edges are added
    Listing listing;
    bool isNamed = false;  ///< as a graph, and not only shaped like one
    std::size_t order = 0; ///< in which it was found
};

struct FoundGraphs {
    std::vector<FoundGraph> graphs;  ///< the likeliest first
    std::optional<InputError> fault; ///< of the first that is named as a graph, but is none
};

/// Literals, and runs of calls such as add_edge('A', 'B', 2).
FoundGraphs findGraphs(const Source& source);

/// Whether the source says, by a class, an argument, a variable or its own add_edge, which way the edges go.
std::optional<bool> statedDirection(const FoundGraph& graph, const Source& source);

} // namespace searchlab
