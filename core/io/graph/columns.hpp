#pragma once

#include "core/io/graph/fields.hpp"
#include "core/io/sheet.hpp"

namespace searchlab {

/// What the columns of a run of rows hold.
struct Columns {
    ByField<std::optional<qsizetype>> of;
    qsizetype width = 0;
    QStringList header; ///< empty if the columns were guessed

    bool has(Field field) const { return of[field].has_value(); }
    bool areEdges() const { return has(Field::From) && has(Field::To); }
    QString cell(const Sheet::Row& row, Field field) const {
        return has(field) ? row.cells.value(*of[field]) : QString();
    }
};

Columns columnsInOrder(std::initializer_list<Field> fields);

/// Empty unless the row is the header of a list of edges or of nodes.
std::optional<Columns> columnsUnder(const Sheet::Row& row);

/// A letter for each of the first cells: N for a number, A for an arrow, T for other text.
QString patternOf(const Sheet::Row& row);

/// Throws an InputError that calls the cell a `noun`, unless it is a number.
double numberIn(const Sheet& sheet, const QString& cell, const QString& noun, qint64 line);

} // namespace searchlab
