#pragma once

#include "core/playback/snapshot.hpp"

// What a sentence calls a node: "Sibiu", or, as a board has no name, "the board after Up, Left".
namespace searchlab {

/// In brackets if its commas would run into those of a list: "(5,0)".
QString labelInSentence(StateView state, const Problem& problem);

QString nameOfStart(const Problem& problem);
QString nameOfCurrent(const Snapshot& snapshot, const Problem& problem);
QString nameOfNode(const NodeView& node, const Problem& problem);
QString nameOfChild(const NodeView& child, const Problem& problem);

/// Shorter, for a list of the children of one node.
QString nameAmongChildren(const NodeView& child, const Problem& problem);

} // namespace searchlab
