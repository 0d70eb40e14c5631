#include "core/io/graph/xml.hpp"

namespace searchlab {

QString Xml::children(const std::function<void()>& read) {
    if (++depth_ > deepestNesting) {
        throw nestedTooDeep(line());
    }
    QString text;
    while (reader_.readNext() != QXmlStreamReader::EndElement && !reader_.isEndDocument()) {
        if (reader_.hasError()) {
            throw errorAtLine(line(), tr("This is not valid XML.") + ' ' + reader_.errorString());
        }
        if (reader_.isDTD() && !reader_.entityDeclarations().isEmpty()) {
            throw errorAtLine(line(), tr("XML that declares its own entities is not read."));
        }
        if (reader_.isStartElement()) {
            read();
        } else if (reader_.isCharacters() && (!reader_.isWhitespace() || !text.isEmpty())) {
            text += reader_.text();
        }
    }
    --depth_;
    return text.trimmed();
}

int DeclaredGraph::declare(const QString& id, qint64 line) {
    const auto index = static_cast<int>(graph_.nodes.size());
    if (index == mostNodes) {
        throw tooManyNodes(line);
    }
    if (byId_.contains(id.simplified())) {
        throw errorAtLine(line, tr("A second node has the id %1.").arg(inQuotes(id)));
    }
    byId_.insert(id.simplified(), index);
    graph_.nodes.push_back({id, {}, line});
    return index;
}

void DeclaredGraph::addEdge(const QString& from, const QString& to, bool oneWay, Attributes attributes,
                            qint64 line) {
    if (ends_.size() == mostEdges) {
        throw tooManyEdges(line);
    }
    ends_.emplace_back(from, to);
    graph_.edges.push_back({0, 0, oneWay, std::move(attributes), line});
}

AttributedGraph DeclaredGraph::finish() {
    for (std::size_t index = 0; index < ends_.size(); ++index) {
        AttributedGraph::Edge& edge = graph_.edges[index];
        const auto declared = [&](const QString& id) {
            if (const int node = byId_.value(id.simplified(), -1); node >= 0) {
                return node;
            }
            throw errorAtLine(edge.line, tr("This edge ends at %1, which is no node.").arg(inQuotes(id)));
        };
        edge.from = declared(ends_[index].first);
        edge.to = declared(ends_[index].second);
    }
    return std::move(graph_);
}

} // namespace searchlab
