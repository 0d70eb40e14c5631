#include "core/io/graph/dot_label.hpp"
#include "core/io/graph/dot_parser.hpp"
#include "core/io/graph/dot_scanner.hpp"
#include "core/io/graph/graph_formats.hpp"

#include <QRegularExpression>
#include <QSet>

// DOT describes a picture, so the graph is what one would see in it.
namespace searchlab {
namespace {

using DotNode = AttributedGraph::Node;
using DotEdge = AttributedGraph::Edge;

bool isInvisible(const Attributes& attributes) {
    return attributes[u"style"].contains(u"invis");
}

bool isInvisibleEdge(const DotEdge& edge) {
    static const QStringList noColour{"transparent", "invis", "none"};
    return isInvisible(edge.attributes) ||
           (noColour.contains(edge.attributes[u"color"]) && edge.attributes[u"label"].isEmpty());
}

bool hasShape(const DotNode& node, const QStringList& shapes) {
    return shapes.contains(node.attributes[u"shape"], Qt::CaseInsensitive);
}

bool hasNoOutline(const DotNode& node) {
    static const QStringList shapes{"none", "plain", "plaintext"};
    static const QStringList colours{"transparent", "invis", "none", "white"};
    const Attributes& attributes = node.attributes;
    return hasShape(node, shapes) || colours.contains(attributes[u"color"]) ||
           plainAmount(attributes[u"peripheries"]) == 0.0 || plainAmount(attributes[u"penwidth"]) == 0.0 ||
           plainAmount(attributes[u"width"]) == 0.0;
}

QString textOf(const DotNode& node) {
    return node.attributes.find(u"label") != nullptr ? node.attributes[u"label"] : node.id.trimmed();
}

bool showsNothing(const DotNode& node) {
    return isInvisible(node.attributes) ||
           (textOf(node).isEmpty() && node.attributes[u"xlabel"].isEmpty() && hasNoOutline(node));
}

bool isPoint(const DotNode& node) {
    return node.attributes[u"shape"] == u"point";
}

bool showsCost(const DotEdge& edge) {
    return std::ranges::any_of(edge.attributes, [](const Attribute& attribute) {
        return attribute.name.endsWith(u"label") && plainAmount(attribute.value);
    });
}

/// Automata are drawn with an arrow to their start, from nowhere, from a dot or from the word "start".
bool isStartArrow(const DotNode& tail, const DotEdge& edge, const DotNode& head) {
    static const QRegularExpression startWord(R"((?i)^_*(start|init|initial|begin|entry)?_*\d*$)");
    const auto saysStart = [](const QString& text) { return text.contains(startWord) && !plainAmount(text); };
    if (showsCost(edge) || showsNothing(head) || isPoint(head)) {
        return false;
    }
    if (showsNothing(tail) || (tail.id.trimmed().isEmpty() && textOf(tail).isEmpty())) {
        return edge.oneWay || saysStart(tail.id);
    }
    if (isPoint(tail)) {
        return saysStart(tail.id) || (edge.oneWay && saysStart(tail.attributes[u"xlabel"]) &&
                                      edge.attributes[Field::Cost].isEmpty());
    }
    return hasNoOutline(tail) && !hasNoOutline(head) && saysStart(textOf(tail));
}

/// `dir` says which ends may have an arrowhead. One arrowhead makes an edge one-way; two or none do not.
void followArrowheads(DotEdge& edge) {
    const Attributes& attributes = edge.attributes;
    const QString dir = attributes[u"dir"].isEmpty() ? attributes[Field::Direction] : attributes[u"dir"];
    const bool isForward = dir != u"back" && meansOneWay(dir).value_or(edge.oneWay);
    const bool atHead = (isForward || dir == u"both") && attributes[u"arrowhead"] != u"none";
    const bool atTail = (dir == u"back" || dir == u"both") && attributes[u"arrowtail"] != u"none";
    edge.oneWay = atHead != atTail;
    if (atTail && !atHead) {
        std::swap(edge.from, edge.to);
    }
}

class DotPicture {
public:
    DotPicture(DotGraph dot, Warnings& warnings)
        : name_(dot.name), graph_(std::move(dot.graph)), warnings_(warnings) {}

    AttributedGraph read() {
        std::erase_if(graph_.edges, isInvisibleEdge);
        for (DotEdge& edge : graph_.edges) {
            drawLabels(edge.attributes, {name_, {}, graph_.nodes[edge.from].id, graph_.nodes[edge.to].id},
                       false, edge.line);
            followArrowheads(edge);
        }
        for (DotNode& node : graph_.nodes) {
            drawLabels(node);
        }
        removeScaffolding();
        markGoals();
        settleIds();
        return std::move(graph_);
    }

private:
    void drawLabels(Attributes& attributes, const DotNames& names, bool isRecord, qint64 line) {
        for (const QStringView name : {u"label", u"xlabel", u"headlabel", u"taillabel"}) {
            if (const Attribute* label = attributes.find(name)) {
                if (const QString text = drawer_.draw(*label, names, isRecord && name == u"label");
                    text != label->value) {
                    attributes.set({label->name, text}, line);
                }
            }
        }
    }

    void drawLabels(DotNode& node) {
        static const QStringList records{"record", "Mrecord"}; // not translated
        Attributes& attributes = node.attributes;
        const bool isRecord = hasShape(node, records);
        if (attributes.find(u"label") == nullptr &&
            (isRecord || node.id.contains('\\') || node.id.contains('&') || node.id.contains('\n'))) {
            attributes.set({"label", node.id}, node.line);
        }
        drawLabels(attributes, {name_, node.id}, isRecord, node.line);
        node.id.replace("\\\\", "\\");
        if (const QString name = attributes[u"name"]; name.contains('\\')) {
            attributes.set({"name", QString(name).replace("\\\\", "\\")}, node.line);
        }
        // A dot or an empty circle has its name beside it.
        const QString beside = attributes[u"xlabel"];
        const bool isBlank = textOf(node).isEmpty() || (isPoint(node) && textOf(node) == node.id);
        if (isBlank && !beside.isEmpty() && beside[0].isLetter()) {
            attributes.set({"label", beside}, node.line);
        }
    }

    /// Nodes that are there only to hold up the picture. One that joins visible edges stays.
    void removeScaffolding() {
        std::vector<DotNode>& nodes = graph_.nodes;
        std::vector<int> degree(nodes.size());
        for (const DotEdge& edge : graph_.edges) {
            ++degree[edge.from];
            ++degree[edge.to];
        }
        std::vector<bool> isDoomed(nodes.size());
        for (std::size_t node = 0; node < nodes.size(); ++node) {
            isDoomed[node] = degree[node] == 0 && showsNothing(nodes[node]);
        }
        for (const DotEdge& edge : graph_.edges) {
            if (degree[edge.from] == 1 && isStartArrow(nodes[edge.from], edge, nodes[edge.to])) {
                isDoomed[edge.from] = nodes[edge.to].isDrawnAsStart = true;
            }
            for (const int end : {edge.from, edge.to}) {
                isDoomed[end] =
                    isDoomed[end] || (degree[end] == 1 && showsNothing(nodes[end]) && !showsCost(edge));
            }
        }
        graph_.removeNodes(isDoomed);
    }

    void markGoals() {
        static const QStringList doubled{"doublecircle", "doubleoctagon"};
        const auto isRinged = [](const DotNode& node) { return node.attributes[u"peripheries"].toInt() > 1; };
        const bool isOrnament = std::ranges::all_of(graph_.nodes, isRinged);
        for (DotNode& node : graph_.nodes) {
            node.isDrawnAsGoal = (hasShape(node, doubled) || (isRinged(node) && !isOrnament)) &&
                                 !node.attributes[Field::Role].contains(u"start", Qt::CaseInsensitive);
        }
    }

    /// To Graphviz, "" is a name, and "A " is another node than "A".
    void settleIds() {
        const auto isTidy = [](const DotNode& node) {
            return !node.id.isEmpty() && node.id == node.id.simplified();
        };
        QSet<QString> taken;
        std::vector<DotNode*> untidy;
        for (DotNode& node : graph_.nodes) {
            if (isTidy(node) && !taken.contains(node.id)) {
                taken.insert(node.id);
            } else {
                untidy.push_back(&node);
            }
        }
        QHash<QString, int> counts;
        for (DotNode* node : untidy) {
            const QString tidy = node->id.trimmed().isEmpty() ? "unnamed" : node->id.simplified();
            QString id = tidy;
            while (taken.contains(id)) {
                id = QString("%1 (%2)").arg(tidy, QString::number(++counts[tidy] + 1));
            }
            if (id != tidy) {
                warnings_.add(atLine(node->line, tr("%1 is another node than %2, and is called %3.")
                                                     .arg(inQuotes(node->id), inQuotes(tidy), inQuotes(id))));
            }
            taken.insert(node->id = id);
        }
    }

    QString name_;
    AttributedGraph graph_;
    Warnings& warnings_;
    LabelDrawer drawer_;
};

} // namespace

bool looksLikeDot(QStringView text) {
    try {
        DotScanner scanner(text);
        scanner.skip(u"strict");
        if (!scanner.skip(u"graph") && !scanner.skip(u"digraph")) {
            return false;
        }
        // A variable may be called "graph" too.
        const DotScanner::Token second = scanner.take();
        return second.is(u"{") || (second.isName() && scanner.next().is(u"{"));
    } catch (const InputError&) {
        return text.trimmed().startsWith(u"digraph") || text.trimmed().startsWith(u"graph {");
    }
}

void readDot(QStringView text, GraphDraft& draft) {
    DotPicture(parseDot(text, draft.warnings()), draft.warnings()).read().addTo(draft);
}

} // namespace searchlab
