#pragma once

#include "core/io/graph/graph_file.hpp"

// Graphs in a line of text, for tests of the readers.
namespace searchlab::testing {

inline GraphProblemPtr graphIn(const QString& text, const Options& options = {}) {
    Warnings warnings;
    return readGraph(text, options, warnings);
}

/// Without the guesses of start and goal.
inline QString warningsIn(const QString& text) {
    Warnings warnings;
    readGraph(text, {}, warnings);
    QStringList all = warnings.all();
    all.removeIf([](const QString& warning) { return warning.contains(" is given, so the search "); });
    return all.join('\n');
}

/// As in "A-B 2, B>C 1.5".
inline QString edgesIn(const Graph& graph) {
    const QStringList names = graph.names();
    QStringList edges;
    for (const Graph::Edge& edge : graph.edges()) {
        edges << names[edge.from] + (edge.oneWay ? '>' : '-') + names[edge.to] + ' ' +
                     QString::number(edge.cost);
    }
    return edges.join(", ");
}

inline QString edgesIn(const QString& text, const Options& options = {}) {
    return edgesIn(graphIn(text, options)->graph());
}

/// As in "A=3, B".
inline QString nodesIn(const QString& text) {
    const GraphProblemPtr problem = graphIn(text);
    QStringList nodes;
    for (const Graph::Place& place : problem->graph().places()) {
        nodes << place.name + (place.estimate ? '=' + QString::number(*place.estimate) : QString());
    }
    return nodes.join(", ");
}

/// As in "S to G, H".
inline QString endsIn(const QString& text) {
    const GraphProblemPtr problem = graphIn(text);
    QStringList goals;
    for (const int goal : problem->goals()) {
        goals << problem->text(State{goal});
    }
    return problem->text(problem->start()) + " to " + goals.join(", ");
}

} // namespace searchlab::testing
