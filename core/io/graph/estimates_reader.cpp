#include "core/io/columns.hpp"
#include "core/io/graph/graph_formats.hpp"
#include "core/io/graph/literal_graph.hpp"

#include <QRegularExpression>

#include <ranges>

namespace searchlab {
namespace {

/// A header may call the estimates a distance, since no other number is in question.
std::optional<Columns> estimateColumnsUnder(Sheet::Row row) {
    if (auto columns = columnsUnder(row); columns && columns->has(Field::Estimate)) {
        return columns;
    }
    for (QString& cell : row.cells) {
        cell = fieldNamed(cell) == Field::Cost ? "estimate" : cell;
    }
    const auto columns = columnsUnder(row);
    return columns && columns->has(Field::Estimate) ? columns : std::nullopt;
}

/// The row as a name and a number, from "Rimnicu Vilcea 193", "h(A) = 5", "A=5" or "5, A".
QStringList nameAndValue(const Sheet& sheet, QStringList cells) {
    static const QRegularExpression equation(R"(^(?:h\((.+)\)|(.+?))\s*[=:]\s*(\S+)$)");
    if (sheet.isPartedBySpaces() || cells.size() == 1) {
        if (const auto match = equation.match(cells.join(' ').left(2 * longestName)); match.hasMatch()) {
            return {match.captured(1) + match.captured(2), match.captured(3)};
        }
    }
    if (sheet.isPartedBySpaces() && cells.size() > 2 && !Sheet::looksLikeNumber(cells[cells.size() - 2])) {
        const QString value = cells.takeLast();
        return {cells.join(' '), value};
    }
    if (cells.size() == 2 && Sheet::looksLikeNumber(cells[0]) && !Sheet::looksLikeNumber(cells[1])) {
        return {cells[1], cells[0]};
    }
    return cells;
}

/// From a table of nodes such as Gephi's, with the columns Id and Label.
QHash<int, QString> labelsIn(const Sheet& sheet, GraphDraft& draft) {
    QHash<int, QString> labels;
    std::optional<Columns> columns;
    for (qsizetype index = 0; index < sheet.size() && (columns || index < 10); ++index) {
        const Sheet::Row row = sheet.row(index);
        if (const auto named = columnsUnder(row)) {
            columns = named;
        } else if (columns && !row.isComment && columns->isNodesWithLabels()) {
            const int node = draft.findKey(columns->cell(row, Field::Name));
            if (const QString label = columns->cell(row, Field::Label).simplified();
                node >= 0 && !label.isEmpty()) {
                draft.setLabel(node, label, row.line);
                labels.insert(node, label);
            }
        }
    }
    return labels;
}

bool headsEstimates(const Sheet& sheet) {
    return std::ranges::any_of(
        std::views::iota(qsizetype{0}, std::min<qsizetype>(sheet.size(), 10)),
        [&](qsizetype index) { return estimateColumnsUnder(sheet.row(index)).has_value(); });
}

/// The graph may know a node by its id or by its label.
QString nameUnder(const Columns& columns, const Sheet::Row& row, GraphDraft& draft) {
    const bool isKnownByLabel =
        draft.find(columns.cell(row, Field::Name)) < 0 && draft.find(columns.cell(row, Field::Label)) >= 0;
    return columns.cell(row, isKnownByLabel ? Field::Label : Field::Name);
}

void readEstimateRows(const Sheet& sheet, GraphDraft& draft) {
    std::optional<Columns> columns;
    bool hasBegun = false;
    for (qsizetype index = 0; index < sheet.size(); ++index) {
        const Sheet::Row row = sheet.row(index);
        if (const auto named = estimateColumnsUnder(row)) {
            columns = named;
            continue;
        }
        if (row.isComment) {
            continue;
        }
        const bool fitsHeader = columns && row.cells.size() <= columns->width;
        const QStringList pair =
            fitsHeader ? QStringList{nameUnder(*columns, row, draft), columns->cell(row, Field::Estimate)}
                       : nameAndValue(sheet, row.cells);
        const bool isEstimate = pair.size() == 2 && Sheet::looksLikeNumber(pair[1]);
        if (!isEstimate && !hasBegun && !columns && draft.find(pair[0]) < 0) {
            continue;
        }
        if (pair.size() > 2) {
            throw errorAtLine(row.line, tr("This row has more than a name and an estimate. Head the two "
                                           "columns “node” and “estimate”."));
        }
        hasBegun = true;
        if (!pair.value(1).isEmpty() || draft.find(pair[0]) < 0) {
            draft.offerEstimate(pair[0], numberIn(sheet, pair.value(1), Field::Estimate, row.line), row.line);
        }
    }
}

void checkForEstimates(const GraphDraft& draft) {
    for (int node = 0; node < draft.size(); ++node) {
        if (draft.place(node).estimate) {
            return;
        }
    }
    throw InputError(
        tr("There is no estimate here for any node of the graph. List one a line, as in: Arad, 366"));
}

} // namespace

QHash<int, QString> readEstimates(const QString& text, GraphDraft& draft) {
    if (looksLikeProlog(text) || looksLikeSource(text)) {
        draft.clearEstimates();
        if (looksLikeProlog(text)) {
            readPrologEstimates(text, draft);
        } else {
            readLiteralEstimates(Source(text), draft);
        }
        checkForEstimates(draft);
        return {};
    }
    const Sheet sheet(text, mostGraphRows);
    QHash<int, QString> labels = labelsIn(sheet, draft);
    if (labels.isEmpty() || headsEstimates(sheet)) {
        draft.clearEstimates();
        readEstimateRows(sheet, draft);
        checkForEstimates(draft);
    }
    return labels;
}

} // namespace searchlab
