#include "core/io/graph/graph_formats.hpp"
#include "core/io/graph/graph_shapes.hpp"
#include "core/io/literal/expression_parser.hpp"
#include "core/text/format.hpp"

#include <QRegularExpression>
#include <QStringTokenizer>

// The lists of networkx in which each edge ends in a dict. An edge list has rows of "S A {'weight': 2}". A
// multiline adjacency list has "S 2" for a node and its degree, and then rows of "A {'weight': 2}".
namespace searchlab {
namespace {

struct NetworkxRow {
    QStringList names;
    QStringView attributes;
    qint64 line = 0;
};

NetworkxRow networkxRow(QStringView text, qint64 line) {
    static const QRegularExpression mark("[,;|\t]");
    static const QRegularExpression space(" ");
    const qsizetype brace = text.contains('{') ? text.indexOf('{') : text.size();
    const QString names = text.first(brace).left(4 * longestName).toString();
    // What parts the cells also stands before the brace.
    const bool isMarked = brace < text.size()
                              ? names.right(1).contains(mark) || names.trimmed().right(1).contains(mark)
                              : names.contains(mark);
    QStringList cells = names.split(isMarked ? mark : space);
    cells.removeIf([](const QString& cell) { return cell.trimmed().isEmpty(); });
    return {cells, text.sliced(brace), line};
}

std::optional<double> costInRow(const NetworkxRow& row, Listing& listing) {
    if (row.attributes.isEmpty()) {
        return std::nullopt;
    }
    SourceScanner scanner(row.attributes, static_cast<qint32>(row.line));
    return costOf(ExpressionParser(scanner).expression(), listing);
}

void addEdgeListRow(const NetworkxRow& row, Listing& listing) {
    if (row.names.size() != 2) {
        throw errorAtLine(
            row.line, trn("This row has %n name, where an edge has two.",
                          "This row has %n names, where an edge has two.", row.names.size()) +
                          ' ' + tr("If a name has spaces, write the list with a comma as its delimiter."));
    }
    listing.addEdge({row.names[0], row.names[1], costInRow(row, listing), row.line});
}

/// Returns how many neighbours are still due.
qint64 addMultilineRow(NetworkxRow row, qint64 due, Listing& listing) {
    if ((due > 0) == row.attributes.isEmpty()) {
        throw errorAtLine(row.line, due > 0 ? tr("Another neighbour is due here, as in: A {'weight': 2}")
                                            : tr("The node above has more neighbours than it announces."));
    }
    if (due > 0) {
        listing.addEdge({listing.nodes.back().key, row.names.join(' '), costInRow(row, listing), row.line});
        return due - 1;
    }
    bool isCount = false;
    const qint64 degree = row.names.size() > 1 ? row.names.takeLast().toUInt(&isCount) : 0;
    if (!isCount || listing.nodes.size() == mostNodes) {
        throw errorAtLine(row.line, tr("This should be a node and the number of its neighbours."));
    }
    listing.nodes.push_back({row.names.join(' '), row.line});
    return degree;
}

} // namespace

bool looksLikeNetworkx(const QString& text) {
    static const QRegularExpression opening(
        R"(\A(\s*+#.*+)*+(\s*+[^\n{}=]+[ ,;|\t]\d+[ \t]*\n)*\s*+[^\n{}=:\[]+[ ,;|\t]\{(['"]\w.*)?\}[ \t]*(\n|\z))");
    return text.left(20'000).contains(opening);
}

void readNetworkx(QStringView text, bool isDirected, GraphDraft& draft) {
    Listing listing;
    std::optional<bool> isMultiline;
    qint64 due = 0;
    qint64 line = 0;
    for (const QStringView whole : text.tokenize(u'\n')) {
        const QStringView bare = whole.trimmed();
        ++line;
        if (bare.isEmpty() || bare.startsWith('#') || bare == u"\x1a") {
            continue;
        }
        const NetworkxRow row = networkxRow(bare, line);
        isMultiline = isMultiline.value_or(row.attributes.isEmpty());
        if (*isMultiline) {
            due = addMultilineRow(row, due, listing);
        } else {
            addEdgeListRow(row, listing);
        }
    }
    if (due > 0) {
        throw errorAtLine(listing.nodes.back().line,
                          tr("The file ends before all neighbours of this node are listed."));
    }
    addListing(listing, isDirected, draft);
    if (!isDirected) {
        warnOfDirection(false, draft);
    }
}

} // namespace searchlab
