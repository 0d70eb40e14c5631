#include "core/io/records.hpp"
#include "core/io/zip.hpp"
#include "core/text/input_error.hpp"

#include <QXmlStreamReader>

namespace searchlab {
namespace {

constexpr qsizetype mostColumns = 1000;

/// Calls `onStart` for each element; it may read on into it.
void forEachElement(const QByteArray& xml, const std::function<void(QXmlStreamReader&)>& onStart) {
    QXmlStreamReader reader(xml);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement) {
            onStart(reader);
        }
    }
    if (reader.hasError()) {
        throw InputError(tr("The workbook is damaged: %1").arg(reader.errorString()));
    }
}

/// What its elements of these names hold, down to its end. Formulas, readings and comments are passed over.
QStringList textsWithin(QXmlStreamReader& reader, const QStringList& names) {
    QStringList texts;
    while (reader.readNextStartElement()) {
        if (names.contains(reader.name())) {
            texts << reader.readElementText(QXmlStreamReader::IncludeChildElements);
        } else if (reader.name() == u"r" || reader.name() == u"is") {
            texts << textsWithin(reader, names);
        } else {
            reader.skipCurrentElement();
        }
    }
    return texts;
}

void putCell(std::vector<Record>& records, qint64 row, qsizetype column, const QString& text) {
    if (text.trimmed().isEmpty() || column < 0 || column >= mostColumns ||
        std::ssize(records) > mostRecords) {
        return;
    }
    if (records.empty() || records.back().line != row) {
        records.push_back({row});
    }
    QStringList& cells = records.back().cells;
    cells.resize(std::max(cells.size(), column + 1));
    cells[column] = text.trimmed();
}

/// From 0, for the "C" of "C7".
qsizetype columnOfReference(QStringView reference) {
    qsizetype number = 0;
    for (const QChar letter : reference.left(4)) {
        number = letter.isUpper() ? 26 * number + letter.unicode() - 'A' + 1 : number;
    }
    return number - 1;
}

std::vector<Record> readXlsx(const QByteArray& archive, const QByteArray& sheet) {
    QStringList shared;
    forEachElement(fileInZip(archive, "xl/sharedStrings.xml").value_or("<sst/>"),
                   [&](QXmlStreamReader& reader) {
                       if (reader.name() == u"si") {
                           shared << textsWithin(reader, {"t"}).join("");
                       }
                   });
    std::vector<Record> records;
    qint64 row = 0;
    qsizetype column = -1;
    forEachElement(sheet, [&](QXmlStreamReader& reader) {
        const QString reference = reader.attributes().value("r").toString();
        if (reader.name() == u"row") {
            row = reference.isEmpty() ? row + 1 : reference.toInt();
            column = -1;
        } else if (reader.name() == u"c") {
            const bool isShared = reader.attributes().value("t") == u"s";
            const QString text = textsWithin(reader, {"v", "t"}).join("");
            column = reference.isEmpty() ? column + 1 : columnOfReference(reference);
            putCell(records, row, column, isShared ? shared.value(text.toInt()) : text);
        }
    });
    return records;
}

std::vector<Record> readOds(const QByteArray& content) {
    std::vector<Record> records;
    int tables = 0;
    qint64 row = 0;
    qint64 rowsAlike = 1;
    qsizetype column = 0;
    forEachElement(content, [&](QXmlStreamReader& reader) {
        const auto repeats = [&](const char* name) {
            return std::max(1, reader.attributes().value(name).toInt());
        };
        tables += reader.name() == u"table" ? 1 : 0;
        if (reader.name() == u"table-row") {
            row += std::exchange(rowsAlike, repeats("table:number-rows-repeated"));
            column = 0;
        } else if (tables == 1 && reader.name().endsWith(u"table-cell")) {
            const qsizetype end = std::min(mostColumns, column + repeats("table:number-columns-repeated"));
            for (const QString text = textsWithin(reader, {"p"}).join('\n'); column < end; ++column) {
                putCell(records, row, column, text);
            }
        }
    });
    return records;
}

} // namespace

std::vector<Record> readWorkbook(const QByteArray& bytes) {
    if (const std::optional<QByteArray> sheet = fileInZip(bytes, "xl/worksheets/sheet1.xml")) {
        return readXlsx(bytes, *sheet);
    }
    if (const std::optional<QByteArray> content = fileInZip(bytes, "content.xml")) {
        return readOds(*content);
    }
    throw InputError(tr("This is an archive, but no workbook. Save the table as CSV."));
}

} // namespace searchlab
