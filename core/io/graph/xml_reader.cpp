#include "core/io/graph/attributes.hpp"
#include "core/io/graph/graph_formats.hpp"

#include <QXmlStreamReader>

namespace searchlab {
namespace {

/// Qt's reader, with a limit on nesting and with errors thrown.
class Xml {
public:
    explicit Xml(const QString& text) : reader_(text) {}

    qint64 line() const { return reader_.lineNumber(); }
    bool is(QStringView name) const { return reader_.name().compare(name, Qt::CaseInsensitive) == 0; }
    QString name() const { return reader_.name().toString(); }
    QString attribute(const char* name) const {
        return reader_.attributes().value(QLatin1String(name)).toString();
    }

    /// Calls `read` at each child element, which it must read to the end. Returns the text between them.
    QString children(const std::function<void()>& read) {
        if (++depth_ > deepestNesting) {
            throw nestedTooDeep(line());
        }
        QString text;
        while (reader_.readNext() != QXmlStreamReader::EndElement && !reader_.isEndDocument()) {
            if (reader_.hasError()) {
                throw errorAtLine(line(), "This is not valid XML. " + reader_.errorString());
            }
            if (reader_.isDTD() && !reader_.entityDeclarations().isEmpty()) {
                throw errorAtLine(line(), "XML that declares its own entities is not read.");
            }
            if (reader_.isStartElement()) {
                read();
            } else if (reader_.isCharacters() && !reader_.isWhitespace()) {
                text += reader_.text();
            }
        }
        --depth_;
        return text.trimmed();
    }

    QString text() {
        return children([this] { text(); });
    }

private:
    QXmlStreamReader reader_;
    int depth_ = 0;
};

/// An edge may come before its nodes.
struct PendingEdge {
    QString from;
    QString to;
    std::optional<double> cost;
    bool oneWay;
    qint64 line;
};

class XmlGraphReader {
public:
    XmlGraphReader(const QString& text, GraphDraft& draft) : xml_(text), draft_(draft) {}

    void read() {
        xml_.children([this] {
            if (xml_.is(u"graphml")) {
                graphMl(false);
            } else if (xml_.is(u"search")) {
                aispace();
            } else {
                throw errorAtLine(xml_.line(),
                                  "XML is read as GraphML or as AIspace's search graphs, but this is " +
                                      inQuotes(xml_.name()) + '.');
            }
        });
        for (const PendingEdge& edge : edges_) {
            const int from = declared(edge.from, edge.line);
            draft_.addEdge(from, declared(edge.to, edge.line), edge.cost, edge.oneWay, edge.line);
        }
        if (!unknownNumber_.isEmpty() &&
            std::ranges::none_of(edges_, [](const PendingEdge& edge) { return edge.cost.has_value(); })) {
            draft_.warnings().add("Every edge costs 1. If " + inQuotes(unknownNumber_) +
                                  " is the cost, rename it “weight”.");
        }
    }

private:
    int declared(const QString& id, qint64 line) const {
        if (const int node = draft_.findKey(id); node >= 0) {
            return node;
        }
        throw errorAtLine(line, "This edge ends at " + inQuotes(id) + ", which is no node.");
    }

    int declare(const QString& id, qint64 line) {
        if (draft_.findKey(id) >= 0) {
            throw errorAtLine(line, "A second node has the id " + inQuotes(id) + '.');
        }
        return draft_.node(id, line);
    }

    void keep(PendingEdge edge) {
        if (edges_.size() == mostEdges) {
            throw tooManyEdges(edge.line);
        }
        edges_.push_back(std::move(edge));
    }

    void graphMl(bool isDirected) {
        xml_.children([&] {
            if (xml_.is(u"key")) {
                key();
            } else if (xml_.is(u"graph")) {
                graphMl(xml_.attribute("edgedefault") != "undirected");
            } else if (xml_.is(u"node")) {
                const qint64 line = xml_.line();
                const int node = declare(xml_.attribute("id"), line);
                describeNode(node, data(nodeDefaults_), line, draft_);
            } else if (xml_.is(u"edge")) {
                PendingEdge edge{xml_.attribute("source"),
                                 xml_.attribute("target"),
                                 {},
                                 meansOneWay(xml_.attribute("directed")).value_or(isDirected),
                                 xml_.line()};
                edge.cost = costAmong(data(edgeDefaults_), edge.line, draft_.warnings());
                keep(std::move(edge));
            } else if (xml_.is(u"hyperedge")) {
                throw errorAtLine(xml_.line(), "A hyperedge cannot be searched: an edge has two ends.");
            } else {
                xml_.text();
            }
        });
    }

    void key() {
        const QString id = xml_.attribute("id");
        const QString name = xml_.attribute("attr.name");
        const QString owner = xml_.attribute("for");
        const Field field = fields_[id] = fieldNamed(name.isEmpty() ? id : name);
        if (field == Field::Other && owner == "edge" &&
            QStringList{"int", "long", "float", "double"}.contains(xml_.attribute("attr.type"))) {
            unknownNumber_ = name;
        }
        xml_.children([&] {
            const bool isDefault = xml_.is(u"default");
            if (const QString value = xml_.text(); isDefault) {
                (owner == "node" ? nodeDefaults_ : edgeDefaults_)[field] = value;
            }
        });
    }

    Attributes data(Attributes values) {
        xml_.children([&] {
            if (xml_.is(u"graph")) {
                graphMl(xml_.attribute("edgedefault") != "undirected");
                return;
            }
            const QString key = xml_.attribute("key");
            const Field field = fields_.contains(key) ? fields_[key] : fieldNamed(key);
            values[field] = xml_.children([&] { drawing(values); });
        });
        return values;
    }

    /// yEd keeps labels and positions in its own elements.
    void drawing(Attributes& values) {
        if (xml_.is(u"Geometry")) {
            values[Field::X] = xml_.attribute("x");
            values[Field::Y] = exactNumber(-xml_.attribute("y").toDouble());
        }
        const bool isLabel = xml_.is(u"NodeLabel") || xml_.is(u"EdgeLabel");
        if (const QString text = xml_.children([&] { drawing(values); }); isLabel && !text.isEmpty()) {
            values[Field::Label] = text;
        }
    }

    void aispace() {
        xml_.children([this] {
            const qint64 line = xml_.line();
            if (xml_.is(u"node")) {
                aispaceNode(parts(), line);
            } else if (xml_.is(u"edge")) {
                const QHash<QString, QString> edge = parts();
                const QString cost = edge["COST"];
                keep({edge["STARTINDEX"], edge["ENDINDEX"],
                      cost.isEmpty() ? std::nullopt : std::optional(attributeNumber(cost, "cost", line)),
                      true, line});
            } else {
                aispace();
            }
        });
    }

    QHash<QString, QString> parts() {
        QHash<QString, QString> all;
        xml_.children([&] {
            const QString name = xml_.name().toUpper();
            all[name] = xml_.text();
        });
        return all;
    }

    void aispaceNode(const QHash<QString, QString>& parts, qint64 line) {
        Attributes values;
        values[Field::Name] = parts["NAME"];
        values[Field::Estimate] = parts["HEURISTICVALUE"];
        values[Field::Role] = parts["TYPE"];
        if (parts.contains("XPOS")) {
            values[Field::X] = parts["XPOS"];
            values[Field::Y] = exactNumber(-attributeNumber(parts["YPOS"], "position", line));
        }
        describeNode(declare(parts.value("INDEX", parts["NAME"]), line), values, line, draft_);
    }

    Xml xml_;
    GraphDraft& draft_;
    QHash<QString, Field> fields_; ///< by GraphML key
    Attributes nodeDefaults_;
    Attributes edgeDefaults_;
    QString unknownNumber_; ///< a numeric edge attribute that is not taken for the cost
    std::vector<PendingEdge> edges_;
};

} // namespace

void readXmlGraph(const QString& text, GraphDraft& draft) {
    // The declaration must come first, so blank lines above it move below it and keep their count.
    const qsizetype start = text.indexOf('<');
    const qsizetype body = text.indexOf('>', start) + 1;
    XmlGraphReader(start == 0 ? text : text.mid(start, body - start) + text.first(start) + text.sliced(body),
                   draft)
        .read();
}

} // namespace searchlab
