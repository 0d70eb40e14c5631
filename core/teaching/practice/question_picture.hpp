#pragma once

#include "core/playback/snapshot.hpp"

// The search as it is drawn beside a question.
namespace searchlab {

/// Without the lists and the ending, which tell what comes next.
std::shared_ptr<const Snapshot> withoutAnswers(Snapshot snapshot);
/// With each node's g in place of its f, where that is a sum that the student should work out.
Snapshot withoutF(Snapshot snapshot);

/// The node has been taken, but no successor made yet.
Snapshot beforeSuccessors(Snapshot snapshot, const Problem& problem);

} // namespace searchlab
