#pragma once

#include "core/io/lesson/view_choices.hpp"
#include "core/playback/snapshot.hpp"

namespace searchlab {

/// All that a view needs to draw one run at one step.
struct Moment {
    ProblemPtr problem;
    std::shared_ptr<const Snapshot> snapshot; ///< null until the worker has the first
    std::optional<std::size_t> replay;        ///< while the solution is played back, how many moves are made
    State pointed;                            ///< under the pointer in some view; else empty
    bool animates = false;                    ///< steps come slowly enough for movement to be seen
    bool showsContours = false;               ///< of equal f, where the view can draw them
    ViewChoices view;                         ///< of the scene
    bool isPresenting = false;                ///< so no controls are shown

    /// Null unless this is the last step of a search that succeeded.
    const Result* solution() const {
        const bool isSolved =
            snapshot && snapshot->outcome && snapshot->outcome->result.status == Status::Solved;
        return isSolved ? &snapshot->outcome->result : nullptr;
    }

    /// The state in the limelight: that of the playback, else the goal found, the node taken or the start.
    State state() const {
        if (const Result* found = solution()) {
            return found->path[replay.value_or(found->path.size() - 1)];
        }
        return snapshot && snapshot->current ? snapshot->current->state : problem->start();
    }

    /// How the heuristic values `state()`; null if the search uses none.
    const Working* working() const {
        if (const Result* found = solution(); found != nullptr && !snapshot->outcome->workings.empty()) {
            return &snapshot->outcome->workings[replay.value_or(found->path.size() - 1)];
        }
        return snapshot && snapshot->working && !replay ? &*snapshot->working : nullptr;
    }

    bool hasBegun() const { return snapshot && snapshot->current; }
};

} // namespace searchlab
