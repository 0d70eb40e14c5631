#pragma once

#include "core/io/fields.hpp"
#include "core/io/sheet.hpp"

namespace searchlab {

/// What the columns of a run of rows hold.
struct Columns {
    ByField<std::optional<qsizetype>> of;
    qsizetype width = 0;
    QStringList header; ///< empty if the columns were guessed

    bool has(Field field) const { return of[field].has_value(); }
    bool areEdges() const { return has(Field::From) && has(Field::To); }
    bool isNodesWithLabels() const { return !areEdges() && has(Field::Name) && has(Field::Label); }
    QString cell(const Sheet::Row& row, Field field) const {
        return has(field) ? row.cells.value(*of[field]) : QString();
    }
};

Columns columnsInOrder(std::initializer_list<Field> fields);

/// Empty unless the row is the header of a list of edges or of nodes.
std::optional<Columns> columnsUnder(const Sheet::Row& row);

/// The header of a list of edges or nodes, as it is found before the text is cut into cells.
struct Header {
    Columns columns;
    QChar mark; ///< between its cells; a space if there is no other
    qint64 line = 0;
    qsizetype end = 0; ///< in the text
};

/// Among the first few lines.
std::optional<Header> openingHeader(QStringView text);

/// Looks at the rows below the header of a list of edges, to find the cost among several columns or under an
/// unknown heading, and Gephi's direction under "Type". Throws an InputError.
void settleEdgeColumns(Columns& columns, const Sheet& sheet, qsizetype header, Warnings& warnings);

/// Of several headings that all mean a cost: the first that says "cost", or else the first.
qsizetype indexOfCost(const QStringList& headings);
QString rivalCostsWarning(QStringList headings, qsizetype chosen);

/// A letter for each of the first cells: N for a number, A for an arrow, T for other text.
QString patternOf(const Sheet::Row& row);

/// Throws an InputError unless the cell is a number.
double numberIn(const Sheet& sheet, const QString& cell, Field field, qint64 line);

} // namespace searchlab
