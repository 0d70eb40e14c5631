#pragma once

#include "core/engine/run_spec.hpp"
#include "core/engine/task.hpp"
#include "core/search/progress.hpp"

namespace searchlab {

/// What happens when some searches are traced on one problem: all that makes a question what it is.
struct Story {
    struct Search {
        Status status = Status::Solved;
        bool goesWrong = false; ///< it misses the cheapest solution
        bool replaces = false;  ///< it finds a cheaper path to a waiting node
        bool reopens = false;
        bool cuts = false;     ///< a node, or backs up a value
        bool improves = false; ///< on its first solution
        bool needsTies = false;
        std::uint64_t steps = 0;
        std::vector<State> path;
    };

    std::vector<Search> searches;
    // On a map with estimates: none, one, or two for more.
    std::size_t overestimates = 0;
    std::size_t brokenEdges = 0;
};

/// No search is followed for longer than anybody would trace it.
Story storyOf(const Problem& problem, std::span<const RunSpec> runs, const Task& task = {});

/// How many things are otherwise than in the model. 0 if the same ones happen, in about as many steps.
double differenceBetween(const Story& model, const Story& variant);

} // namespace searchlab
