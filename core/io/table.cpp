#include "core/io/table.hpp"

#include <QRegularExpression>

namespace searchlab {
namespace {

QList<QStringList> withHeader(const Table& table) {
    QStringList header;
    for (const Table::Column& column : table.columns) {
        header << column.title;
    }
    return QList<QStringList>{header} + table.rows;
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
    const QList<QStringList> lines = withHeader(*this);
    std::vector<qsizetype> widths(columns.size());
    for (const QStringList& line : lines) {
        for (qsizetype column = 0; column < line.size(); ++column) {
            widths[column] = std::max(widths[column], line[column].size());
        }
    }
    QString text;
    for (const QStringList& line : lines) {
        for (qsizetype column = 0; column < line.size(); ++column) {
            const QString& cell = line[column];
            text += columns[column].isNumeric ? cell.rightJustified(widths[column])
                                              : cell.leftJustified(widths[column]);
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
    QString text;
    for (QStringList line : withHeader(*this)) {
        for (qsizetype column = 0; column < line.size(); ++column) {
            line[column] = csvField(line[column], columns[column].isNumeric);
        }
        text += line.join(',') + '\n';
    }
    return text;
}

} // namespace searchlab
