#include "core/io/graph/yed_drawing.hpp"

#include <QRegularExpression>

#include <map>

namespace searchlab {
namespace {

/// Two opposite edges that are both marked `two-way` are one edge, which is how we write mixed graphs.
void joinMarkedPairs(std::vector<AttributedGraph::Edge>& edges) {
    std::multimap<std::tuple<int, int, QString>, std::size_t> unpaired;
    std::size_t kept = 0;
    for (AttributedGraph::Edge& edge : edges) {
        if (edge.oneWay && edge.attributes[u"two-way"].compare(u"true", Qt::CaseInsensitive) == 0) {
            const QString cost = edge.attributes[Field::Cost];
            if (const auto first = unpaired.find({edge.to, edge.from, cost}); first != unpaired.end()) {
                edges[first->second].oneWay = false;
                unpaired.erase(first);
                continue;
            }
            unpaired.insert({{edge.from, edge.to, cost}, kept});
        }
        std::swap(edges[kept++], edge);
    }
    edges.resize(kept);
}

class GraphMlReader {
public:
    explicit GraphMlReader(Xml& xml) : xml_(xml) {}

    AttributedGraph read() {
        contents(false);
        AttributedGraph graph = graph_.finish();
        joinMarkedPairs(graph.edges);
        for (const AttributedGraph::Edge& edge : graph.edges) {
            isFrame_[edge.from] = isFrame_[edge.to] = false;
        }
        graph.removeNodes(isFrame_);
        return graph;
    }

private:
    /// The keys that are declared for graphs, for nodes or for edges.
    struct Domain {
        QHash<QString, Attribute> keys; ///< by id, without values
        Attributes defaults;
    };

    /// Of `graphml` or `graph`.
    void contents(bool isDirected) {
        xml_.children([&] {
            if (xml_.is(u"key")) {
                key();
            } else if (xml_.is(u"graph")) {
                graph();
            } else if (xml_.is(u"node")) {
                node();
            } else if (xml_.is(u"edge")) {
                edge(isDirected);
            } else if (xml_.is(u"hyperedge")) {
                throw errorAtLine(xml_.line(), tr("A hyperedge cannot be searched: an edge has two ends."));
            } else if (xml_.is(u"data")) {
                YedDrawing unused;
                data(graphs_, graph_.attributes(), unused);
            } else {
                xml_.text();
            }
        });
    }

    void graph() { contents(xml_.attribute("edgedefault") != "undirected"); }

    void key() {
        // Not translated
        static const QStringList labels{"Edge Label", "edgelabel", "Node Label", "nodelabel"};
        const QString id = xml_.attribute("id");
        const QString owner = xml_.attribute("for");
        QString name = xml_.attribute("attr.name").isEmpty() ? id : xml_.attribute("attr.name");
        name = labels.contains(name, Qt::CaseInsensitive) ? "label" : name;
        QString fallback;
        xml_.children([&] {
            const bool isDefault = xml_.is(u"default");
            const QString text = xml_.text();
            fallback = isDefault ? text : fallback;
        });
        for (const auto& [kind, domain] :
             {std::pair("graph", &graphs_), {"node", &nodes_}, {"edge", &edges_}}) {
            const bool applies = owner == kind || owner == "all" || owner.isEmpty();
            // Files use keys outside their domain, but Gephi also gives a node's key and an edge's one id.
            if (applies || !domain->keys.contains(id)) {
                domain->keys.insert(id, {name, {}});
            }
            if (applies && !fallback.isEmpty()) {
                domain->defaults.set({name, withoutNaN(fallback)}, xml_.line());
            }
        }
        graph_.attributes().setAll(graphs_.defaults, xml_.line());
    }

    /// igraph and pandas write NaN where there is no value.
    static QString withoutNaN(const QString& text) {
        return text == u"NaN" || text == u"nan" ? QString() : text;
    }

    void data(const Domain& domain, Attributes& attributes, YedDrawing& drawing) {
        const QString key = xml_.attribute("key");
        const auto declared = domain.keys.find(key);
        Attribute attribute = declared == domain.keys.end() ? Attribute{key, {}} : *declared;
        attribute.value = xml_.children([&] { drawing.read(xml_); });
        if (attribute.field != Field::Name && attribute.field != Field::Label) {
            attribute.value = withoutNaN(attribute.value);
        }
        attributes.set(attribute, xml_.line());
    }

    /// Of a node or an edge.
    Attributes attributes(const Domain& domain, YedDrawing& drawing) {
        Attributes all = domain.defaults;
        xml_.children([&] {
            if (xml_.is(u"graph")) {
                graph();
            } else if (xml_.is(u"data")) {
                data(domain, all, drawing);
            } else {
                xml_.text();
            }
        });
        return all;
    }

    void node() {
        const qint64 line = xml_.line();
        const int index = graph_.declare(xml_.attribute("id"), line);
        isFrame_.push_back(!xml_.attribute("yfiles.foldertype").isEmpty());
        YedDrawing drawing;
        Attributes all = attributes(nodes_, drawing);
        // The name is not always the label that was made first.
        static const QRegularExpression estimate(R"(^h(\(.*\))?\s*[=:])");
        std::ranges::stable_partition(drawing.labels,
                                      [](const QString& label) { return !label.contains(estimate); });
        drawing.addTo(all, line);
        graph_.node(index).attributes = all;
    }

    void edge(bool isDirected) {
        const qint64 line = xml_.line();
        QString from = xml_.attribute("source");
        QString to = xml_.attribute("target");
        bool oneWay = meansOneWay(xml_.attribute("directed")).value_or(isDirected);
        YedDrawing drawing;
        Attributes all = attributes(edges_, drawing);
        drawing.addTo(all, line);
        // yEd calls every graph directed, whatever arrows it draws.
        oneWay = oneWay && drawing.hasArrowAtSource != drawing.hasArrowAtTarget;
        if (oneWay && drawing.hasArrowAtSource) {
            std::swap(from, to);
        }
        graph_.addEdge(from, to, oneWay, all, line);
    }

    Xml& xml_;
    DeclaredGraph graph_;
    Domain graphs_;
    Domain nodes_;
    Domain edges_;
    std::vector<bool> isFrame_; ///< by node: one of yEd's groups, which is no node unless an edge ends at it
};

} // namespace

AttributedGraph readGraphMl(Xml& xml) {
    return GraphMlReader(xml).read();
}

} // namespace searchlab
