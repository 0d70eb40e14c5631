#pragma once

#include "core/io/graph/listing.hpp"
#include "core/io/literal/source.hpp"

// The shapes in which a literal can be a graph. All throw an InputError that says where it departs from one.
namespace searchlab {

/// Any of them. The name tells a matrix from edges or lists of neighbours, where numbers alone cannot.
Listing listingOf(const Literal& value, const QString& name, const Source& source);

/// A node with whatever is written for it.
struct AdjacencyEntry {
    QString key;
    qint64 line;
    const Literal* value;
};

/// With `takesStrings`, a string may stand for the neighbours.
Listing adjacencyListing(std::vector<AdjacencyEntry> entries, bool takesStrings = false);

/// Whether it is a dict of "nodes" and "links", or one of the like forms of networkx, d3 and Cytoscape.
bool isNodeLink(const Literal& value);
Listing nodeLinkListing(const Literal& value);

/// From (from, to, cost) in any order, a dict with source and target, or a call such as Edge('A', 'B', 2).
Listing::Edge edgeOf(const Literal& value, Listing& listing);
/// Whether a flag such as directed=True or bidirectional=False means one way only.
std::optional<bool> directionOfFlag(const QString& name, bool value);
/// From a number, or a dict of attributes such as {'weight': 2}. None is infinite.
std::optional<double> costOf(const Literal& value, Listing& listing);
/// Takes the estimate, position, label and role from a dict of attributes.
void describe(Listing::Node& node, const Literal& attributes);

} // namespace searchlab
