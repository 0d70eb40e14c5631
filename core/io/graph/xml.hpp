#pragma once

#include "core/io/graph/attributes.hpp"

#include <QXmlStreamReader>

// What the readers of GraphML and of AIspace's files share.
namespace searchlab {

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
    QString children(const std::function<void()>& read);
    QString text() {
        return children([this] { text(); });
    }

private:
    QXmlStreamReader reader_;
    int depth_ = 0;
};

/// A graph whose nodes are declared once each, perhaps after their edges.
class DeclaredGraph {
public:
    /// Returns its index.
    int declare(const QString& id, qint64 line);
    AttributedGraph::Node& node(int index) { return graph_.nodes[index]; }
    Attributes& attributes() { return graph_.attributes; }
    void addEdge(const QString& from, const QString& to, bool oneWay, Attributes attributes, qint64 line);
    /// Throws an InputError for an edge that ends at no node.
    AttributedGraph finish();

private:
    AttributedGraph graph_;
    QHash<QString, int> byId_;
    std::vector<std::pair<QString, QString>> ends_; ///< by edge
};

/// From the element `graphml` to its end.
AttributedGraph readGraphMl(Xml& xml);

} // namespace searchlab
