#pragma once

#include "core/playback/snapshot.hpp"

namespace searchlab {

/// The snapshot as it stood when only its first successors had been dealt with, and nothing was cut yet.
Snapshot rewoundTo(Snapshot snapshot, std::size_t successorsDone, const Problem& problem);
/// The best solution as the step came to that successor.
std::optional<Incumbent> bestBefore(std::size_t successor, const Snapshot& snapshot);
/// The step before, once the search has backed out of these nodes and forgotten what was below them.
Snapshot afterBackingUp(Snapshot before, std::span<const NodeView> left, const Problem& problem);

} // namespace searchlab
