#pragma once

#include "core/playback/snapshot.hpp"
#include "core/wording/pseudocode.hpp"

// One step of a search, taken apart into the lines of pseudocode that it ran.
namespace searchlab {

struct FineStep {
    Statement statement;
    QString sentence;
    std::size_t successorsDone = 0;
    bool hadEffect = true; ///< false for a test that came out "no"
    /// Set if it ran on the way to the step's node: its picture is the step before, after so many back-ups.
    std::optional<std::size_t> backUpsDone;
};

/// In the order they ran; never empty.
std::vector<FineStep> fineStepsOf(const Snapshot& snapshot, const Problem& problem);

} // namespace searchlab
