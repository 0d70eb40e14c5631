#pragma once

#include "core/playback/snapshot.hpp"
#include "core/wording/mention.hpp"

// What a sentence calls a node: "Sibiu", "cell (3,4)", or, as a board has no name, "the board made by moving
// the blank up". Each name is a mention.
namespace searchlab {

/// Whether nodes are described in our own words, as boards and cells are, and not just named.
bool describesNodes(const Problem& problem);

/// "moving the blank up" or "turning A", as a board's moves say little by themselves. Others stay as they
/// are.
QString describeMoves(const QString& moves, const Problem& problem);

/// In brackets if its commas would run into those of a list: "(5,0)". It is no mention.
QString labelInSentence(StateView state, const Problem& problem);

QString nameOfStart(const Problem& problem);
QString nameOfCurrent(const Snapshot& snapshot, const Problem& problem);
QString nameOfNode(const NodeView& node, const Problem& problem, Part part = Part::Other);
QString nameOfChild(const NodeView& child, const Problem& problem, Part part = Part::Other);
/// Of some successors that share a fate: "Oradea and Fagaras", "the cells one step up or left".
QString nameOfChildren(const std::vector<const Successor*>& children, const Problem& problem);

} // namespace searchlab
