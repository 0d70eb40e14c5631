#pragma once

#include "core/playback/snapshot.hpp"

namespace searchlab {

/// The snapshot as it stood when only its first successors had been dealt with, and nothing was cut yet.
Snapshot rewoundTo(Snapshot snapshot, std::size_t successorsDone, const Problem& problem);

} // namespace searchlab
