#pragma once

#include "core/problems/graph/graph_problem.hpp"

namespace searchlab {

/// A problem on a graph, opened up for changing.
struct GraphEdit {
    /// Only S and G, with no edge between them.
    static GraphEdit blank();
    /// Romania brings its straight-line distances as estimates.
    static GraphEdit of(const GraphProblem& problem);

    /// On a map of the Earth, a place that was moved or added gets the location that it is drawn at.
    std::shared_ptr<const GraphProblem> problem(Graph::Positions positions = Graph::Positions::Given) const;

    /// Under the first free name of A to Z, N1, N2 and so on. Returns its index.
    int addPlace(QPointF position);
    /// With its edges. This and `rename` throw an InputError that says why not.
    void removePlace(int place);
    void rename(int place, const QString& name);
    void toggleGoal(int place);

    std::vector<Graph::Place> places;
    std::vector<Graph::Edge> edges;
    int from = 0;
    std::vector<int> goals;
};

} // namespace searchlab
