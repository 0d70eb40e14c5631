#pragma once

#include "core/problems/graph/graph_problem.hpp"

namespace searchlab::testing {

/// Nodes without edges, for reading written names.
inline ProblemPtr graphOfNames(const QStringList& names) {
    std::vector<Graph::Place> places;
    for (const QString& name : names) {
        places.push_back({name});
    }
    return std::make_shared<GraphProblem>(std::make_shared<Graph>(places, std::vector<Graph::Edge>{}), 0,
                                          std::vector{1});
}

} // namespace searchlab::testing
