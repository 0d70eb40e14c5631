#pragma once

#include "core/io/graph/graph_draft.hpp"

namespace searchlab {

/// A graph as a text lists it, before it is settled which way its edges go.
struct Listing {
    enum class Form {
        Successors, ///< each node's neighbours, or its row of a matrix
        Edges
    };

    struct Node {
        QString key;
        qint64 line = 0;
        QString label;
        std::optional<double> estimate;
        std::optional<QPointF> position;
        QString role;
        std::optional<Location> location;
    };

    struct Edge {
        QString from;
        QString to;
        std::optional<double> cost;
        qint64 line = 0;
        std::optional<bool> isOneWay; ///< where the edge itself says so
    };

    Form form = Form::Edges;
    std::vector<Node> nodes; ///< those that have an entry of their own
    std::vector<Edge> edges;
    std::optional<bool> isDirected;           ///< where the text says so
    QList<std::pair<qint64, QString>> doubts; ///< warnings, with their lines
    QString referenceSystem;                  ///< of the positions, if it names one

    /// An infinite cost is no edge. Throws an InputError past the limit.
    void addEdge(Edge edge);
    /// Each sentence is kept once, with its first line.
    void doubt(qint64 line, const QString& sentence);

    bool hasCosts() const;
    /// Whether some node is at the end of one edge and the head of another entry, as in no mere table.
    bool isLinked() const;
};

/// One-way edges that mirror each other become one two-way edge, as far as each node's neighbours keep their
/// order. `isDirected` is for the edges that do not say. Throws an InputError.
void addListing(const Listing& listing, bool isDirected, GraphDraft& draft);

/// For a text that does not say which way its edges go: how they were read.
void warnOfDirection(bool isDirected, GraphDraft& draft);

} // namespace searchlab
