#include "core/io/records.hpp"

#include "core/io/reading.hpp"
#include "core/io/sheet.hpp"
#include "core/io/zip.hpp"
#include "core/text/text_file.hpp"

#include <QRegularExpression>

namespace searchlab {
namespace {

/// A quoted cell may run over several lines, which a Sheet would take for rows. The line breaks move to the
/// end of the row, so that later rows keep their numbers.
QString withRowsOnOneLine(const QString& text, QChar mark) {
    const QRegularExpression quoted(R"((?m)(?<=^|\)" + QString(mark) +
                                    R"() *+"(?:[^"]++|"")*+"(?= *+(?:$|\)" + mark + "))");
    QString joined;
    qsizetype done = 0;
    qsizetype owed = 0;
    const auto copyUpTo = [&](qsizetype end) {
        QString between = text.sliced(done, end - done);
        if (const qsizetype lineEnd = between.indexOf('\n'); lineEnd >= 0) {
            between.insert(lineEnd, QString(std::exchange(owed, 0), '\n'));
        }
        joined += between;
    };
    for (const QRegularExpressionMatch& cell : quoted.globalMatch(text)) {
        copyUpTo(cell.capturedStart());
        owed += cell.captured().count('\n');
        joined += cell.captured().replace('\n', QChar::LineSeparator);
        done = cell.capturedEnd();
    }
    copyUpTo(text.size());
    return joined;
}

/// The one that parts the most headings in one of the first lines; without a header, the commonest.
QChar separatorOf(const QString& text, const std::function<bool(const QString&)>& isHeading) {
    const QStringList lines = text.left(20'000).split('\n');
    std::pair<qsizetype, qsizetype> most;
    QChar best = ',';
    for (const QChar mark : QStringView(u"\t;,|")) {
        std::pair<qsizetype, qsizetype> score(0, lines.filter(QString(mark)).size());
        for (QString line : lines.mid(0, 20)) {
            const qsizetype headings = std::ranges::count_if(line.remove('"').split(mark), isHeading);
            score.first = std::max(score.first, line.contains(mark) ? headings : 0);
        }
        if (score > most) {
            most = score;
            best = mark;
        }
    }
    return best;
}

} // namespace

std::vector<Record> readRecords(const QByteArray& bytes,
                                const std::function<bool(const QString&)>& isHeading) {
    if (isZip(bytes)) {
        return readWorkbook(bytes);
    }
    const QString read = textOfFile(bytes, tr("the file"));
    const QChar mark = separatorOf(read, isHeading);
    const QString text = withRowsOnOneLine(read, mark);
    const Sheet sheet(text, mostRecords, mark);
    std::vector<Record> records;
    for (qsizetype index = 0; index < sheet.size(); ++index) {
        if (Sheet::Row row = sheet.row(index); !row.isComment) {
            records.push_back({row.line, row.cells.replaceInStrings(QString(QChar::LineSeparator), u"\n")});
        }
    }
    return records;
}

} // namespace searchlab
