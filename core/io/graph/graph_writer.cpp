#include "core/io/graph/graph_file.hpp"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamWriter>

namespace searchlab {
namespace {

/// What every format says of a node. A value that the node lacks is empty.
struct NodeRecord {
    QString name;
    QString key; ///< how edges refer to it
    QString x;
    QString y;
    QString latitude;
    QString longitude;
    QString estimate;
    QString role;
};

std::vector<NodeRecord> recordsOf(const GraphProblem& problem) {
    const Graph& graph = problem.graph();
    // A layout is not saved, since reading makes the same one again.
    const bool isPlaced = graph.positions() == Graph::Positions::Given && !graph.isGeographic();
    std::vector<NodeRecord> records;
    QSet<QString> keys;
    for (const Graph::Place& place : graph.places()) {
        records.push_back({place.name, place.id.isEmpty() ? place.name : place.id,
                           isPlaced ? exactNumber(place.position.x()) : "",
                           isPlaced ? exactNumber(place.position.y()) : "",
                           place.location ? exactNumber(place.location->latitude) : "",
                           place.location ? exactNumber(place.location->longitude) : "",
                           place.estimate ? exactNumber(*place.estimate) : ""});
        keys.insert(records.back().key);
    }
    for (NodeRecord& record : records) {
        record.key = keys.size() == graph.size() ? record.key : record.name;
    }
    for (const int goal : problem.goals()) {
        records[goal].role = "goal";
    }
    QString& role = records[problem.from()].role;
    role = role.isEmpty() ? "start" : "start goal"; // not translated
    return records;
}

/// Text that a spreadsheet would run as a formula, or that looks like a comment, gets an apostrophe,
/// which reading takes off again.
QString csvName(QString name) {
    static const QRegularExpression formula(R"(^'*[=+\-@#])");
    static const QRegularExpression plain(R"(^\w[\w .-]*$)", QRegularExpression::UseUnicodePropertiesOption);
    if (name.contains(formula)) {
        name.prepend('\'');
    }
    return name.isEmpty() || name.contains(plain) ? name : '"' + name.replace('"', "\"\"") + '"';
}

QString writeCsv(const std::vector<NodeRecord>& nodes, const std::vector<Graph::Edge>& edges) {
    const bool isGeographic = !nodes[0].latitude.isEmpty();
    QString text =
        isGeographic ? "node,latitude,longitude,estimate,role,id\n" : "node,x,y,estimate,role,id\n";
    for (const NodeRecord& node : nodes) {
        text += QStringList{csvName(node.name),
                            isGeographic ? node.latitude : node.x,
                            isGeographic ? node.longitude : node.y,
                            node.estimate,
                            node.role,
                            node.key == node.name ? "" : csvName(node.key)}
                    .join(',') +
                '\n';
    }
    text += "\nfrom,to,cost,direction\n";
    for (const Graph::Edge& edge : edges) {
        text += QStringList{csvName(nodes[edge.from].name), csvName(nodes[edge.to].name),
                            exactNumber(edge.cost), edge.oneWay ? "one-way" : "two-way"}
                    .join(',') +
                '\n';
    }
    return text;
}

QString dotString(QString text) {
    return '"' + text.replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

QString writeDot(const std::vector<NodeRecord>& nodes, const std::vector<Graph::Edge>& edges) {
    static const QRegularExpression words(R"(^[\w .-]*$)", QRegularExpression::UseUnicodePropertiesOption);
    const bool isDirected = std::ranges::any_of(edges, &Graph::Edge::oneWay);
    QString text = isDirected ? "digraph {\n" : "graph {\n";
    for (const NodeRecord& node : nodes) {
        QStringList attributes;
        const auto add = [&](const QString& name, const QString& value) {
            if (!value.isEmpty()) {
                attributes << name + '=' + dotString(value);
            }
        };
        // A label may hold entities and an estimate, as "A h=5" does, whereas a name is taken whole.
        const bool isLabelled = node.key != node.name || node.name.contains('&') || node.name.contains('\\');
        add("label", isLabelled ? QString(node.name).replace('&', "&amp;") : "");
        add("name", isLabelled && !node.name.contains(words) ? node.name : "");
        add("pos", node.x.isEmpty() ? QString() : node.x + ',' + node.y);
        add("latitude", node.latitude);
        add("longitude", node.longitude);
        add("estimate", node.estimate);
        add("role", node.role);
        text += "    " + dotString(node.key) +
                (attributes.isEmpty() ? QString() : " [" + attributes.join(", ") + ']') + ";\n";
    }
    for (const Graph::Edge& edge : edges) {
        text += "    " + dotString(nodes[edge.from].key) + (isDirected ? " -> " : " -- ") +
                dotString(nodes[edge.to].key) + " [label=" + dotString(exactNumber(edge.cost)) +
                (isDirected && !edge.oneWay ? ", dir=both];\n" : "];\n");
    }
    return text + "}\n";
}

class GraphMlWriter {
public:
    QString write(const std::vector<NodeRecord>& nodes, const std::vector<Graph::Edge>& edges) {
        const bool isDirected = std::ranges::any_of(edges, &Graph::Edge::oneWay);
        const bool isGeographic = !nodes[0].latitude.isEmpty();
        xml_.setAutoFormatting(true);
        xml_.writeStartDocument();
        open("graphml", {{"xmlns", "http://graphml.graphdrawing.org/xmlns"}});
        key("name", "node", "string");
        key(isGeographic ? "latitude" : "x", "node", "double");
        key(isGeographic ? "longitude" : "y", "node", "double");
        key("estimate", "node", "double");
        key("role", "node", "string");
        key("weight", "edge", "double");
        if (isDirected && !std::ranges::all_of(edges, &Graph::Edge::oneWay)) {
            key("two-way", "edge", "boolean");
        }
        open("graph", {{"edgedefault", isDirected ? "directed" : "undirected"}});
        for (const NodeRecord& record : nodes) {
            node(record);
        }
        for (const Graph::Edge& each : edges) {
            // networkx refuses an undirected edge in a directed graph, so it becomes a marked pair.
            const bool isPair = isDirected && !each.oneWay;
            edge(nodes[each.from], nodes[each.to], each.cost, isPair);
            if (isPair) {
                edge(nodes[each.to], nodes[each.from], each.cost, isPair);
            }
        }
        xml_.writeEndDocument();
        return QString::fromUtf8(bytes_);
    }

private:
    void open(const QString& element, const QList<std::pair<QString, QString>>& attributes) {
        xml_.writeStartElement(element);
        for (const auto& [name, value] : attributes) {
            xml_.writeAttribute(name, value);
        }
    }

    void key(const QString& name, const QString& owner, const QString& type) {
        open("key", {{"id", name}, {"for", owner}, {"attr.name", name}, {"attr.type", type}});
        xml_.writeEndElement();
    }

    void data(const QString& key, const QString& value) {
        if (!value.isEmpty()) {
            open("data", {{"key", key}});
            xml_.writeCharacters(value);
            xml_.writeEndElement();
        }
    }

    void node(const NodeRecord& node) {
        open("node", {{"id", node.key}});
        data("name", node.key == node.name ? "" : node.name);
        data("x", node.x);
        data("y", node.y);
        data("latitude", node.latitude);
        data("longitude", node.longitude);
        data("estimate", node.estimate);
        data("role", node.role);
        xml_.writeEndElement();
    }

    void edge(const NodeRecord& from, const NodeRecord& to, double cost, bool isHalfOfPair) {
        open("edge", {{"source", from.key}, {"target", to.key}});
        data("weight", exactNumber(cost));
        data("two-way", isHalfOfPair ? "true" : "");
        xml_.writeEndElement();
    }

    QByteArray bytes_;
    QXmlStreamWriter xml_{&bytes_};
};

QString writeGraphMl(const std::vector<NodeRecord>& nodes, const std::vector<Graph::Edge>& edges) {
    return GraphMlWriter().write(nodes, edges);
}

} // namespace

std::optional<GraphFormat> graphFormatOf(const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    const qsizetype index = QStringList{"csv", "dot", "graphml"}.indexOf(ending == "gv" ? "dot" : ending);
    return index < 0 ? std::nullopt : std::optional(static_cast<GraphFormat>(index));
}

QString writeGraph(const GraphProblem& problem, GraphFormat format) {
    const auto write = format == GraphFormat::Csv   ? writeCsv
                       : format == GraphFormat::Dot ? writeDot
                                                    : writeGraphMl;
    return write(recordsOf(problem), problem.graph().edges());
}

} // namespace searchlab
