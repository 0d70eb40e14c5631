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
    QString estimate;
    QString role;
};

std::vector<NodeRecord> recordsOf(const GraphProblem& problem) {
    const Graph& graph = problem.graph();
    // A layout is not saved, since reading makes the same one again.
    const bool isPlaced = graph.positions() == Graph::Positions::Given;
    std::vector<NodeRecord> records;
    QSet<QString> keys;
    for (const Graph::Place& place : graph.places()) {
        records.push_back({place.name, place.id.isEmpty() ? place.name : place.id,
                           isPlaced ? exactNumber(place.position.x()) : "",
                           isPlaced ? exactNumber(place.position.y()) : "",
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
    role = role.isEmpty() ? "start" : "start goal";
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
    QString text = "node,x,y,estimate,role,id\n";
    for (const NodeRecord& node : nodes) {
        text += QStringList{csvName(node.name), node.x,    node.y,
                            node.estimate,      node.role, node.key == node.name ? "" : csvName(node.key)}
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
    const bool isDirected = std::ranges::any_of(edges, &Graph::Edge::oneWay);
    QString text = isDirected ? "digraph {\n" : "graph {\n";
    for (const NodeRecord& node : nodes) {
        QStringList attributes;
        const auto add = [&](const QString& name, const QString& value) {
            if (!value.isEmpty()) {
                attributes << name + '=' + dotString(value);
            }
        };
        add("label", node.key == node.name ? "" : node.name);
        // A label may end in an estimate, as "A h=5" does, whereas a name is taken whole.
        add("name", node.key != node.name && node.name.contains('h') ? node.name : "");
        add("pos", node.x.isEmpty() ? QString() : node.x + ',' + node.y);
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

QString writeGraphMl(const std::vector<NodeRecord>& nodes, const std::vector<Graph::Edge>& edges) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    const auto open = [&](const QString& element, const QList<std::pair<QString, QString>>& attributes) {
        xml.writeStartElement(element);
        for (const auto& [name, value] : attributes) {
            xml.writeAttribute(name, value);
        }
    };
    const auto data = [&](const QString& key, const QString& value) {
        if (!value.isEmpty()) {
            open("data", {{"key", key}});
            xml.writeCharacters(value);
            xml.writeEndElement();
        }
    };
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    open("graphml", {{"xmlns", "http://graphml.graphdrawing.org/xmlns"}});
    for (const QString& key : QStringList{"name", "x", "y", "estimate", "role", "weight"}) {
        open("key", {{"id", key},
                     {"for", key == "weight" ? "edge" : "node"},
                     {"attr.name", key},
                     {"attr.type", key == "name" || key == "role" ? "string" : "double"}});
        xml.writeEndElement();
    }
    const bool isDirected = std::ranges::any_of(edges, &Graph::Edge::oneWay);
    open("graph", {{"edgedefault", isDirected ? "directed" : "undirected"}});
    for (const NodeRecord& node : nodes) {
        open("node", {{"id", node.key}});
        data("name", node.key == node.name ? "" : node.name);
        data("x", node.x);
        data("y", node.y);
        data("estimate", node.estimate);
        data("role", node.role);
        xml.writeEndElement();
    }
    for (const Graph::Edge& edge : edges) {
        open("edge", {{"source", nodes[edge.from].key}, {"target", nodes[edge.to].key}});
        if (isDirected && !edge.oneWay) {
            xml.writeAttribute("directed", "false");
        }
        data("weight", exactNumber(edge.cost));
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return QString::fromUtf8(bytes);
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
