#pragma once

#include <QString>

// What the name of a variable, a parameter, a key or a predicate says of its value.
namespace searchlab {

enum class Topic {
    Graph,
    Edges, ///< a list of edges, and not of each node's neighbours
    Costs,
    Neighbours,
    Nodes,
    Estimates,
    Positions,
    Maze,
    Board,
    Search, ///< a function that takes a start and a goal
    Start,
    Goal
};

/// By the words in it, so that Graph_nodes and romaniaMap name graphs, but start_time names no start.
bool speaksOf(const QString& name, Topic topic);

} // namespace searchlab
