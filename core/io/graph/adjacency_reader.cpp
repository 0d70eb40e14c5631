#include "core/io/columns.hpp"
#include "core/io/graph/graph_formats.hpp"
#include "core/io/graph/guessed_names.hpp"

#include <QRegularExpression>

// Rows such as "Arad, 366, Sibiu:140, Zerind:75": a node, then its estimate or its x and y or neither,
// then each neighbour with its cost.
namespace searchlab {
namespace {

struct AdjacencyRow {
    QStringList numbers;
    QStringList neighbours; ///< name, cost, name, cost
    bool hasColons = false;
};

std::optional<AdjacencyRow> adjacencyIn(const Sheet::Row& row) {
    static const QRegularExpression withCost(R"(^(.+?)\s*(?::\s*(\S+)|\((\S+)\))$)");
    AdjacencyRow read;
    for (const QString& cell : row.cells.mid(1)) {
        const bool isNumber = Sheet::looksLikeNumber(cell);
        const auto match =
            isNumber || cell.size() > 2 * longestName ? QRegularExpressionMatch() : withCost.match(cell);
        const QString cost = match.captured(2) + match.captured(3);
        const bool awaitsCost = read.neighbours.size() % 2 == 1;
        if (isNumber && read.neighbours.isEmpty()) {
            read.numbers << cell;
        } else if (isNumber != awaitsCost) {
            return std::nullopt;
        } else if (Sheet::looksLikeNumber(cost)) {
            read.neighbours << match.captured(1) << cost;
            read.hasColons = true;
        } else {
            read.neighbours << cell;
        }
    }
    return read.neighbours.size() % 2 == 0 && read.numbers.size() <= 2 ? std::optional(read) : std::nullopt;
}

/// The first row of the lists. An edge list has no row with two neighbours.
std::optional<qsizetype> startOfLists(const Sheet& sheet) {
    std::optional<qsizetype> first;
    int evidence = 0;
    for (qsizetype index = 0; index < std::min<qsizetype>(sheet.size(), 30); ++index) {
        const Sheet::Row row = sheet.row(index);
        if (columnsUnder(row).value_or(Columns{}).areEdges()) {
            return std::nullopt;
        }
        const auto read = row.isComment ? std::nullopt : adjacencyIn(row);
        if (read && row.cells.size() > 1) {
            first = first.value_or(index);
            evidence +=
                read->neighbours.size() > 2 || (read->hasColons && !read->neighbours.isEmpty()) ? 1 : 0;
        }
    }
    return evidence >= 2 || (evidence == 1 && sheet.size() < 8) ? first : std::nullopt;
}

} // namespace

bool readAdjacencyLists(const Sheet& sheet, bool isDirected, GraphDraft& draft) {
    const std::optional<qsizetype> first = startOfLists(sheet);
    if (!first) {
        return false;
    }
    static const QRegularExpression digit(R"((^|[:(])\d|\s\d{1,3}\b)");
    const qsizetype numberCount = adjacencyIn(sheet.row(*first))->numbers.size();
    GuessedNames guessedNames;
    for (qsizetype index = 0; index < sheet.size(); ++index) {
        const Sheet::Row row = sheet.row(index);
        if (row.isComment || (index < *first && !row.cells.mid(1).join(' ').contains(digit))) {
            continue;
        }
        const auto read = adjacencyIn(row);
        if (!read || read->numbers.size() != numberCount) {
            const QStringList faults{
                tr("Like the others, this row should hold a node, then each neighbour with its cost."),
                tr("Like the others, this row should hold a node, its estimate, then each neighbour with its "
                   "cost."),
                tr("Like the others, this row should hold a node, its x and y, then each neighbour with its "
                   "cost.")};
            throw errorAtLine(row.line, faults[numberCount]);
        }
        const auto number = [&](const QString& cell) {
            return numberIn(sheet, cell, Field::Other, row.line);
        };
        for (const QString& name : QStringList{row.cells[0]} + read->neighbours) {
            guessedNames.add(name, read->hasColons, row.line);
        }
        const int node = draft.typedNode(row.cells[0], row.line);
        if (numberCount == 1) {
            draft.setEstimate(node, number(read->numbers[0]), row.line);
        } else if (numberCount == 2) {
            draft.setPosition(node, {number(read->numbers[0]), number(read->numbers[1])}, row.line);
        }
        for (qsizetype at = 0; at < read->neighbours.size(); at += 2) {
            draft.addEdge(node, draft.typedNode(read->neighbours[at], row.line),
                          number(read->neighbours[at + 1]), isDirected, row.line);
        }
    }
    guessedNames.check();
    draft.mergeReturnEdges();
    return true;
}

} // namespace searchlab
