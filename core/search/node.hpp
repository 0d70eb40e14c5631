#pragma once

#include "core/search/flat_array.hpp"
#include "core/search/space.hpp"

namespace searchlab {

/// Nodes are numbered as they are added, so an id also tells a node's age.
using NodeId = std::uint32_t;

inline constexpr int nodeIdBits = 29;
inline constexpr NodeId noNode = (NodeId{1} << nodeIdBits) - 1;

enum class Standing : std::uint32_t { Waiting, Taken, Replaced, Cut };

/// Only `standing` ever changes, so the nodes of a search are also its history.
/// With a packed board and whole costs, a node is 16 bytes.
template <Space S>
struct Node {
    typename S::State state;
    NodeId parent : nodeIdBits;
    Standing standing : 32 - nodeIdBits;
    typename S::Cost g;
    typename S::Cost h;
};

template <Space S>
using Nodes = FlatArray<Node<S>>;

} // namespace searchlab
