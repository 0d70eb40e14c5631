#include "core/io/graph/graph_formats.hpp"
#include "core/io/graph/xml.hpp"

namespace searchlab {
namespace {

QHash<QString, QString> aispaceParts(Xml& xml) {
    QHash<QString, QString> parts;
    xml.children([&] {
        const QString name = xml.name().toUpper();
        parts[name] = xml.text();
    });
    return parts;
}

void addAispaceNode(const QHash<QString, QString>& parts, qint64 line, DeclaredGraph& graph) {
    Attributes& attributes = graph.node(graph.declare(parts.value("INDEX", parts["NAME"]), line)).attributes;
    attributes.set({"name", parts["NAME"]}, line);
    attributes.set({"estimate", parts["HEURISTICVALUE"]}, line);
    attributes.set({"role", parts["TYPE"]}, line);
    if (parts.contains("XPOS")) {
        attributes.set({"x", parts["XPOS"]}, line);
        attributes.set({"y", exactNumber(-attributeNumber(parts["YPOS"], Field::Position, line))}, line);
    }
}

void readAispace(Xml& xml, DeclaredGraph& graph) {
    xml.children([&] {
        const qint64 line = xml.line();
        if (xml.is(u"node")) {
            addAispaceNode(aispaceParts(xml), line, graph);
        } else if (xml.is(u"edge")) {
            const QHash<QString, QString> parts = aispaceParts(xml);
            Attributes attributes;
            attributes.set({"cost", parts["COST"]}, line);
            graph.addEdge(parts["STARTINDEX"], parts["ENDINDEX"], true, attributes, line);
        } else {
            readAispace(xml, graph);
        }
    });
}

} // namespace

void readXmlGraph(const QString& text, GraphDraft& draft) {
    // The declaration must come first, so blank lines above it move below it and keep their count.
    const qsizetype start = text.indexOf('<');
    const qsizetype body = text.indexOf('>', start) + 1;
    Xml xml(start == 0 ? text : text.mid(start, body - start) + text.first(start) + text.sliced(body));
    xml.children([&] {
        if (xml.is(u"graphml")) {
            readGraphMl(xml).addTo(draft);
        } else if (xml.is(u"search")) {
            DeclaredGraph graph;
            readAispace(xml, graph);
            graph.finish().addTo(draft);
        } else {
            throw errorAtLine(xml.line(),
                              tr("XML is read as GraphML or as AIspace's search graphs, but this is %1.")
                                  .arg(inQuotes(xml.name())));
        }
    });
}

} // namespace searchlab
