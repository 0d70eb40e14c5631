#include "core/io/graph/columns.hpp"

namespace searchlab {

Columns columnsInOrder(std::initializer_list<Field> fields) {
    Columns columns;
    for (const Field field : fields) {
        columns.of[field] = columns.width++;
    }
    return columns;
}

QString patternOf(const Sheet::Row& row) {
    QString pattern;
    for (const QString& cell : row.cells.mid(0, 8)) {
        const bool isArrow = pattern.size() == 1 && row.cells.size() > 2 && !cell.isEmpty() &&
                             !cell[0].isLetterOrNumber() && meansOneWay(cell);
        pattern += isArrow ? 'A' : Sheet::looksLikeNumber(cell) ? 'N' : 'T';
    }
    return pattern;
}

std::optional<Columns> columnsUnder(const Sheet::Row& row) {
    Columns columns{{}, row.cells.size(), row.cells};
    for (qsizetype column = row.cells.size() - 1; column >= 0; --column) {
        if (Sheet::looksLikeNumber(row.cells[column])) {
            return std::nullopt;
        }
        columns.of[fieldNamed(row.cells[column])] = column;
    }
    if (columns.areEdges()) {
        return columns;
    }
    if (!columns.has(Field::Name)) {
        columns.of[Field::Name] = columns.has(Field::Id) ? std::exchange(columns.of[Field::Id], {})
                                                         : std::exchange(columns.of[Field::Label], {});
    }
    const bool saysMore = columns.has(Field::Estimate) || columns.has(Field::Role) || columns.has(Field::X) ||
                          columns.has(Field::Latitude);
    return columns.has(Field::Name) && saysMore ? std::optional(columns) : std::nullopt;
}

double numberIn(const Sheet& sheet, const QString& cell, const QString& noun, qint64 line) {
    if (const auto number = sheet.number(cell, line)) {
        return *number;
    }
    throw errorAtLine(line, cell.isEmpty() ? "The " + noun + " is missing."
                                           : "The " + noun + ' ' + inQuotes(cell) + " is not a number.");
}

} // namespace searchlab
