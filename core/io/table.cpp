#include "core/io/table.hpp"

#include "core/text/bidi.hpp"
#include "core/text/format.hpp"

#include <QRegularExpression>

namespace searchlab {
namespace {

QList<QStringList> withHeader(const Table& table, bool usesKeys) {
    QStringList header;
    for (const Table::Column& column : table.columns) {
        header << (usesKeys && !column.key.isEmpty() ? column.key : column.title);
    }
    return QList<QStringList>{header} + table.rows;
}

qsizetype shownLength(const QString& cell) {
    return withoutIsolates(cell).size();
}

QString csvField(QString text, bool isNumeric) {
    static const QRegularExpression formula(R"(^[=+\-@\t\r])");
    static const QRegularExpression needsQuotes("[\",\r\n]");
    if (!isNumeric && text.contains(formula)) {
        text.prepend('\'');
    }
    return text.contains(needsQuotes) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

} // namespace

QString Table::toText() const {
    const QList<QStringList> lines = withHeader(*this, false);
    std::vector<qsizetype> widths(columns.size());
    for (const QStringList& line : lines) {
        for (qsizetype column = 0; column < line.size(); ++column) {
            widths[column] = std::max(widths[column], shownLength(line[column]));
        }
    }
    QString text;
    for (const QStringList& line : lines) {
        for (qsizetype column = 0; column < line.size(); ++column) {
            const QString cell = isolated(line[column]);
            const QString padding(widths[column] - shownLength(cell), ' ');
            text += columns[column].isNumeric ? padding + cell : cell + padding;
            text += "  ";
        }
        while (text.endsWith(' ')) {
            text.chop(1);
        }
        text += '\n';
    }
    return text;
}

QString Table::toCsv() const {
    const QList<QStringList> lines = withHeader(*this, true);
    QString text;
    for (const QStringList& line : lines) {
        QStringList fields;
        for (const QString& cell : line) {
            const bool isNumber = &line != &lines.front() && columns[fields.size()].isNumeric;
            fields << csvField(isNumber ? ungrouped(cell) : withoutIsolates(cell), isNumber);
        }
        text += fields.join(',') + '\n';
    }
    return text;
}

} // namespace searchlab
