#pragma once

#include "core/io/reading.hpp"
#include "core/problems/graph/graph_problem.hpp"

#include <QHash>

namespace searchlab {

inline constexpr int mostNodes = 1'000'000;
inline constexpr int mostEdges = 1'000'000;
inline constexpr double largestCost = 1e12;

InputError tooManyNodes(qint64 line);
InputError tooManyEdges(qint64 line);

/// A graph while a file is read into it. Each function checks what it is given, and throws an InputError
/// that names the line.
class GraphDraft {
public:
    explicit GraphDraft(Warnings& warnings) : warnings_(warnings) {}

    Warnings& warnings() { return warnings_; }
    int size() const { return static_cast<int>(places_.size()); }
    const std::vector<Graph::Edge>& edges() const { return edges_; }
    const Graph::Place& place(int node) const { return places_[node]; }

    /// The node that the file calls `key`, added if it is new.
    int node(const QString& key, qint64 line);
    /// The same for a name that someone typed, so that "sibiu" is Sibiu.
    int typedNode(const QString& name, qint64 line);
    /// By key, label or forgiving match, or -1.
    int find(const QString& name);
    int findKey(const QString& key) const { return byKey_.value(key.simplified(), -1); }

    /// The key stays as its id.
    void setLabel(int node, const QString& label, qint64 line);
    void setId(int node, const QString& id) { places_[node].id = id; }
    void setPosition(int node, QPointF position, qint64 line);
    /// Where every node has a location, positions are not needed.
    void setLocation(int node, Location location, qint64 line);
    /// The coordinate reference system of the positions, which may say that they are degrees.
    void setReferenceSystem(const QString& crs) { referenceSystem_ = crs; }
    void setEstimate(int node, double estimate, qint64 line);
    /// Only warns of a name that is no node.
    void offerEstimate(const QString& name, double estimate, qint64 line);
    void clearEstimates();
    void setStart(int node, qint64 line);
    void addGoal(int node) { goals_.push_back(node); }
    /// Reads "start", "goal" or both from the words. Returns whether it found either.
    bool setRole(int node, const QString& words, qint64 line);

    /// An edge without a cost costs 1.
    void addEdge(int from, int to, std::optional<double> cost, bool oneWay, qint64 line);
    /// For a list that does not say which way its edges go: a road that is listed from both ends is kept
    /// once, and one whose costs differ is warned of.
    void mergeReturnEdges();

    /// Of nodes without an estimate and edges without a cost, where others have them. `finish` calls it.
    void warnOfGaps();
    /// Names given here win over the file's own start and goals. What neither gives is guessed, with a
    /// warning.
    std::shared_ptr<const GraphProblem> finish(const std::optional<QString>& from = {},
                                               const QStringList& to = {});

private:
    void indexFoldedNames();
    void applyLabels();
    bool arePositionsDegrees();
    Graph::Positions settlePositions();
    int guessStart(const Graph& graph);
    std::vector<int> guessGoals(const Graph& graph, int start);

    Warnings& warnings_;
    std::vector<Graph::Place> places_;
    std::vector<bool> isPlaced_;
    QString referenceSystem_;
    QHash<int, QString> labels_;
    QHash<QString, int> byKey_;
    QHash<QString, int> byFoldedName_;
    int foldedCount_ = 0;
    std::vector<Graph::Edge> edges_;
    std::vector<qint64> edgeLines_;
    std::vector<qint64> linesWithoutCost_;
    std::optional<int> start_;
    std::vector<int> goals_;
};

} // namespace searchlab
