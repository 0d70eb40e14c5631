#pragma once

#include "core/io/fields.hpp"
#include "core/io/graph/graph_draft.hpp"

// DOT and GraphML hang named values on nodes and edges. Their readers make an AttributedGraph, and what its
// values mean is then the same for both.
namespace searchlab {

inline constexpr int mostAttributes = 200;

struct Attribute {
    QString name;
    QString value;
    bool isHtml = false;
    Field field = fieldNamed(name);
};

/// In the order in which they were first set. An empty value is as good as none.
class Attributes {
public:
    /// Throws an InputError past the limit.
    void set(const Attribute& attribute, qint64 line);
    void setAll(const Attributes& others, qint64 line);

    /// Null if it was never set.
    const Attribute* find(QStringView name) const;
    QString operator[](QStringView name) const;
    /// Under any of the field's names. Of several, the last.
    QString operator[](Field field) const;

    auto begin() const { return all_.begin(); }
    auto end() const { return all_.end(); }

private:
    QList<Attribute> all_; ///< shared between all that keep the same defaults
};

/// Labels are as they are drawn, with "\n" between their lines. `xlabel` is what stands beside the label.
struct AttributedGraph {
    struct Node {
        QString id;
        Attributes attributes;
        qint64 line = 0;
        bool isDrawnAsStart = false;
        bool isDrawnAsGoal = false;
    };

    struct Edge {
        int from = 0;
        int to = 0;
        bool oneWay = false;
        Attributes attributes;
        qint64 line = 0;
    };

    /// With their edges.
    void removeNodes(const std::vector<bool>& isDoomed);
    /// The draft must be empty, and the ids must differ.
    void addTo(GraphDraft& draft) const;

    Attributes attributes;
    std::vector<Node> nodes;
    std::vector<Edge> edges;
};

/// The two halves of `addTo`.
void addAttributedNodes(const std::vector<AttributedGraph::Node>& nodes, GraphDraft& draft);
void addAttributedEdges(const std::vector<AttributedGraph::Edge>& edges, GraphDraft& draft);

/// With a decimal point or comma. Empty for anything else, and for 1,234, which could be either.
std::optional<double> plainAmount(QString text);
/// The same, but it throws an InputError that calls the text a `noun`.
double attributeNumber(const QString& text, Field field, qint64 line);

} // namespace searchlab
