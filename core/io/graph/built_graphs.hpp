#pragma once

#include "core/io/graph/graph_finder.hpp"

// Graphs that a program builds with calls such as g.add_edge('A', 'B', 2).
namespace searchlab {

/// Throws an InputError.
std::vector<FoundGraph> findBuiltGraphs(const Source& source);

/// "g" of "g.add_edge"; empty for a plain function.
QString receiverOf(const Literal& call);
bool addsAnEdge(const Literal& call);
bool addsEdges(const Literal& call);

/// Whether edges are one-way: from UndirectedGraph(...), nx.DiGraph(), directed=False or such a flag's
/// default.
std::optional<bool> directionOfCall(const Literal& call, const Source& source);
/// The same from the file's own add_edge(u, v), which goes both ways if it also files u under v.
std::optional<bool> directionOfMethod(const Literal& call, const Source& source);

} // namespace searchlab
