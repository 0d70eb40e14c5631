#include "core/io/columns.hpp"

#include "core/text/format.hpp"

#include <QRegularExpression>
#include <QStringTokenizer>

namespace searchlab {
namespace {

/// Whether each of the first rows below the header passes the test in that column.
bool holdsThroughout(const Sheet& sheet, qsizetype header, qsizetype column, const auto& test) {
    qsizetype index = header + 1;
    for (; index < std::min(sheet.size(), header + 60); ++index) {
        const Sheet::Row row = sheet.row(index);
        if (index > header + 1 && row.followsBreak) {
            break;
        }
        if (!row.isComment && !test(row.cells.value(column))) {
            return false;
        }
    }
    return index > header + 1;
}

/// Under a heading that we do not know, such as "minutes".
void findCostColumn(Columns& columns, const Sheet& sheet, qsizetype header) {
    const Sheet::Row row = sheet.row(std::min(header + 1, sheet.size() - 1));
    QStringList headings;
    for (qsizetype column = 0; column < std::min(columns.width, row.cells.size()); ++column) {
        const QString& heading = columns.header[column];
        const Field field = fieldNamed(heading);
        if ((field == Field::Other || field == Field::Label) && !heading.isEmpty() &&
            Sheet::looksLikeNumber(row.cells[column])) {
            columns.of[Field::Cost] = column;
            headings << inQuotes(heading);
        }
    }
    if (headings.size() > 1) {
        throw errorAtLine(
            sheet.row(header).line,
            tr("The cost could be under %1. Head its column “cost”.").arg(joinAlternatives(headings)));
    }
}

/// Gephi gives every edge a weight of 1, so there the labels may be the costs.
void chooseCostColumn(Columns& columns, bool isGephi, const Sheet& sheet, qsizetype header,
                      Warnings& warnings) {
    QStringList headings;
    std::vector<qsizetype> rivals;
    for (qsizetype column = 0; column < columns.width; ++column) {
        if (fieldNamed(columns.header[column]) == Field::Cost) {
            headings << columns.header[column];
            rivals.push_back(column);
        }
    }
    qsizetype chosen = indexOfCost(headings);
    const auto isOne = [](const QString& cell) { return cell.toDouble() == 1; };
    if (isGephi && rivals.size() == 1 && columns.has(Field::Label) &&
        holdsThroughout(sheet, header, rivals[0], isOne) &&
        holdsThroughout(sheet, header, *columns.of[Field::Label], Sheet::looksLikeNumber)) {
        chosen = 1;
        rivals.push_back(*columns.of[Field::Label]);
        headings << columns.header[rivals.back()];
    }
    columns.of[Field::Cost] = rivals[chosen];
    if (rivals.size() > 1) {
        warnings.add(atLine(sheet.row(header).line, rivalCostsWarning(headings, chosen)));
    }
}

std::optional<Header> headerIn(const QString& line) {
    static const QRegularExpression onlyHeadings(R"(^[\w\s,;|"()./-]+$)",
                                                 QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression marks("[,;|\t]");
    if (!line.contains(onlyHeadings) || line.startsWith(u"//")) {
        return std::nullopt;
    }
    const qsizetype first = line.indexOf(marks);
    const QChar mark = first < 0 ? QChar(' ') : line[first];
    const std::optional<Columns> columns =
        columnsUnder({0, QString(line).remove('"').split(mark, Qt::SkipEmptyParts)});
    if (!columns) {
        return std::nullopt;
    }
    // A title, too, may have the words "from" and "to".
    const bool areEndsTogether =
        columns->areEdges() && *columns->of[Field::From] + 1 == *columns->of[Field::To];
    return mark != ' ' || areEndsTogether ? std::optional(Header{*columns, mark}) : std::nullopt;
}

} // namespace

std::optional<Header> openingHeader(QStringView text) {
    constexpr qint64 mostLines = 20;
    constexpr qsizetype longestLine = 2000;
    qint64 number = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (++number > mostLines) {
            break;
        }
        if (std::optional<Header> header = headerIn(line.left(longestLine).trimmed().toString())) {
            header->line = number;
            header->end = line.end() - text.begin();
            return header;
        }
    }
    return std::nullopt;
}

Columns columnsInOrder(std::initializer_list<Field> fields) {
    Columns columns;
    for (const Field field : fields) {
        columns.of[field] = columns.width++;
    }
    return columns;
}

void settleEdgeColumns(Columns& columns, const Sheet& sheet, qsizetype header, Warnings& warnings) {
    const auto isType = [](const QString& heading) {
        return heading.compare(u"type", Qt::CaseInsensitive) == 0;
    };
    const qsizetype type = std::ranges::find_if(columns.header, isType) - columns.header.begin();
    const auto isNoDirection = [](const QString& cell) {
        return !cell.endsWith(u"directed", Qt::CaseInsensitive);
    };
    const bool isGephi = type < columns.width && header + 1 < sheet.size() &&
                         !holdsThroughout(sheet, header, type, isNoDirection);
    if (isGephi && !columns.has(Field::Direction)) {
        columns.of[Field::Direction] = type;
    }
    if (columns.has(Field::Cost)) {
        chooseCostColumn(columns, isGephi, sheet, header, warnings);
    } else {
        findCostColumn(columns, sheet, header);
    }
}

qsizetype indexOfCost(const QStringList& headings) {
    static const QRegularExpression cost("[ck]ost", QRegularExpression::CaseInsensitiveOption);
    const auto found =
        std::ranges::find_if(headings, [](const QString& heading) { return heading.contains(cost); });
    return found == headings.end() ? 0 : found - headings.begin();
}

QString rivalCostsWarning(QStringList headings, qsizetype chosen) {
    for (QString& heading : headings) {
        heading = inQuotes(heading);
    }
    const QString winner = headings.takeAt(chosen);
    return tr("The cost is read from %1, and not from %2.").arg(winner, joinAlternatives(headings, 4));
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
    // OSMnx's u and v could be nodes, but not beside the heading of a cost.
    if (!columns.areEdges() && columns.has(Field::Cost) && row.cells.contains(u"u") &&
        row.cells.contains(u"v")) {
        columns.of[Field::From] = row.cells.indexOf(u"u");
        columns.of[Field::To] = row.cells.indexOf(u"v");
    }
    if (columns.areEdges()) {
        return columns;
    }
    if (!columns.has(Field::Name)) {
        columns.of[Field::Name] = columns.has(Field::Id) ? std::exchange(columns.of[Field::Id], {})
                                                         : std::exchange(columns.of[Field::Label], {});
    }
    const bool saysMore = columns.has(Field::Estimate) || columns.has(Field::Role) || columns.has(Field::X) ||
                          columns.has(Field::Latitude) || columns.has(Field::Label);
    return columns.has(Field::Name) && saysMore ? std::optional(columns) : std::nullopt;
}

double numberIn(const Sheet& sheet, const QString& cell, Field field, qint64 line) {
    if (const auto number = sheet.number(cell, line)) {
        return *number;
    }
    throw errorAtLine(line, notANumber(cell, field));
}

} // namespace searchlab
