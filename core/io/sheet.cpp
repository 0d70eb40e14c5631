#include "core/io/sheet.hpp"

#include "core/text/format.hpp"

#include <QRegularExpression>
#include <QStringTokenizer>

#include <algorithm>
#include <map>

namespace searchlab {
namespace {

constexpr qsizetype mostCellsInRow = 100'000;
constexpr qsizetype longestSampledLine = 2000;

bool isAmong(QChar letter, QStringView set) {
    return set.contains(letter);
}

/// Only separators, a rule such as "|---|---|", or the fence around pasted Markdown.
bool isEmptyRow(QStringView line) {
    return line.startsWith(u"```") || std::ranges::all_of(line, [](QChar letter) {
               return letter.isSpace() || isAmong(letter, u",;|\"-=+:\x1a");
           });
}

bool isEndOfInput(QStringView line) {
    static const QRegularExpression end(R"(^\W*END\W+OF\W+INPUT\W*$)",
                                        QRegularExpression::CaseInsensitiveOption);
    return line.size() < 60 && line.contains(u"INPUT", Qt::CaseInsensitive) && line.toString().contains(end);
}

/// Without what wraps a whole row: Python's "(A, B, 5)," or Markdown's "| A | B |".
QStringView unwrapped(QStringView line) {
    const QStringView bare = line.trimmed();
    const QStringView body = bare.endsWith(',') ? bare.chopped(1) : bare;
    const qsizetype bracket = body.size() > 2 ? QStringView(u"([|").indexOf(body.front()) : -1;
    const bool isWrapped = bracket >= 0 && body.back() == QStringView(u")]|")[bracket] &&
                           (bracket == 2 || body.indexOf(body.back()) == body.size() - 1);
    return isWrapped ? body.sliced(1, body.size() - 2) : line;
}

/// Whether `mark` stands between cells here, and not only at the end, in quotes or in a number like 1,5.
bool isPartedBy(QChar mark, QStringView line) {
    static const QRegularExpression quoted(R"("[^"]*")");
    static const QRegularExpression tail(R"([\s,;|]+$)");
    static const QRegularExpression decimalComma(R"((?<=\s)-?[\d.]*\d,\d+(?=\s|$))");
    return line.toString().replace(quoted, "q").remove(tail).remove(decimalComma).contains(mark);
}

/// The index just past the closing quote, or -1. A doubled quote stands for one.
qsizetype endOfQuoted(QStringView text, qsizetype opening) {
    const QChar closing = text[opening] == u'“' ? QChar(u'”') : text[opening];
    for (qsizetype at = text.indexOf(closing, opening + 1); at >= 0; at = text.indexOf(closing, at + 2)) {
        if (at + 1 == text.size() || text[at + 1] != closing) {
            return at + 1;
        }
    }
    return -1;
}

QString cellText(QStringView cell) {
    const bool isQuoted = cell.size() > 1 && isAmong(cell[0], u"\"'“") && endOfQuoted(cell, 0) == cell.size();
    QString text = (isQuoted ? cell.sliced(1, cell.size() - 2).trimmed() : cell).toString();
    if (isQuoted) {
        text.replace(QString(2, cell.back()), cell.back());
    }
    // Spreadsheets are told by an apostrophe that a cell is no formula.
    static const QRegularExpression guarded(R"(^'+[=+\-@#])");
    return text.startsWith('\'') && text.contains(guarded) ? text.sliced(1) : text;
}

} // namespace

Sheet::Sheet(QStringView text, qsizetype mostRows, std::optional<QChar> mark) : isData_(mark) {
    qint32 number = 0;
    bool followsBreak = true;
    std::optional<QChar> statedMark = mark;
    for (const QStringView line : text.tokenize(u'\n')) {
        ++number;
        const QStringView bare = line.trimmed();
        if (lines_.empty() && line.size() == 5 && line.startsWith(u"sep=")) {
            statedMark = line.back();
        } else if (isEmptyRow(bare)) {
            followsBreak = true;
        } else if (isEndOfInput(bare)) {
            break;
        } else if (size() == mostRows) {
            throw errorAtLine(number, tr("This is past the limit of %1 rows.").arg(formatCount(mostRows)));
        } else {
            const bool isComment =
                isData_ ? bare.startsWith(u"# ")
                        : isAmong(bare[0], u"#%") || bare.startsWith(u"//") || bare.startsWith(u"\"# ");
            lines_.push_back(
                {isComment ? bare : unwrapped(line), number, isComment, followsBreak || isComment});
            followsBreak = isComment;
        }
    }
    if (statedMark) {
        mark_ = *statedMark;
    } else {
        chooseParting();
    }
    margin_ = parting_ == Parting::Mark ? mostCellsInRow : 0;
    for (const Line& line : lines_) {
        if (!line.isComment) {
            const QStringView start = line.text.left(margin_);
            margin_ =
                std::ranges::find_if(start, [this](QChar letter) { return letter != mark_; }) - start.begin();
        }
    }
}

void Sheet::chooseParting() {
    std::vector<QStringView> sample;
    for (qsizetype index = 0; index < size(); index += 1 + size() / 200) {
        if (!lines_[index].isComment) {
            sample.push_back(lines_[index].text.left(longestSampledLine));
        }
    }
    const bool padsCommas =
        std::ranges::any_of(sample, [](QStringView line) { return line.contains(u",\t"); });
    qsizetype most = 0;
    for (const QChar mark : QStringView(padsCommas ? u";|,\t" : u";|\t,")) {
        const qsizetype count =
            std::ranges::count_if(sample, [&](QStringView line) { return isPartedBy(mark, line); });
        if (count > most) {
            most = count;
            mark_ = mark;
        }
    }
    if (mark_ == '\t' || 2 * most < std::ssize(sample)) {
        chooseAmongBlanks(sample);
    }
}

/// Takes whichever way gives the most rows of one width.
void Sheet::chooseAmongBlanks(const std::vector<QStringView>& sample) {
    mark_ = '\t';
    Parting best = Parting::Spaces;
    int most = 0;
    for (const Parting parting : {Parting::Mark, Parting::Spaces, Parting::Gaps}) {
        parting_ = parting;
        std::map<qsizetype, int> rowsOfWidth;
        for (const QStringView line : sample) {
            // Tabs keep their empty cells, which a matrix needs, so there the width is the tabs' count.
            const qsizetype width = parting == Parting::Mark ? line.count('\t') + 1 : split(line).size();
            if (width > 1 && ++rowsOfWidth[width] > most) {
                most = rowsOfWidth[width];
                best = parting;
            }
        }
    }
    parting_ = best;
}

qsizetype Sheet::endOfCell(QStringView text, qsizetype from) const {
    const auto isParting = [&](qsizetype at) {
        if (parting_ == Parting::Gaps) {
            return text[at] == '\t' || text.sliced(at).startsWith(u"  ");
        }
        return parting_ == Parting::Mark ? text[at] == mark_ : text[at].isSpace();
    };
    qsizetype at = from;
    while (at < text.size() && text[at].isSpace() && !isParting(at)) {
        ++at;
    }
    // An apostrophe opens a quotation only in a row of them, for there is also 's-Hertogenbosch.
    if (at < text.size() && (isAmong(text[at], u"\"“") || (text[at] == '\'' && parting_ != Parting::Mark))) {
        const qsizetype end = endOfQuoted(text.left(at + longestSampledLine), at);
        at = end > 0 && (text[at] != '\'' || end == text.size() || isParting(end)) ? end : at;
    }
    while (at < text.size() && !isParting(at)) {
        ++at;
    }
    return at;
}

QStringList Sheet::split(QStringView text) const {
    QStringList cells;
    for (qsizetype from = 0; from <= text.size() && cells.size() <= mostCellsInRow;) {
        const qsizetype end = endOfCell(text, from);
        QStringView cell = text.sliced(from, end - from).trimmed();
        if (!isData_ && cells.size() >= 2 &&
            (cell == u"#" || cell.startsWith(u"# ") || cell.startsWith(u"//"))) {
            break;
        }
        if (parting_ == Parting::Spaces && !cell.isEmpty() && isAmong(cell.back(), u",;:")) {
            cell.chop(1);
        }
        // The cost in "S -> A (2)".
        if (cells.size() == 3 && cells[1].endsWith(u"->") && cell.startsWith('(') && cell.endsWith(')')) {
            cell = cell.sliced(1).chopped(1);
        }
        if (parting_ == Parting::Mark || !cell.isEmpty()) {
            cells << cellText(cell);
        }
        from = end + 1;
    }
    return cells;
}

Sheet::Row Sheet::row(qsizetype index) const {
    static const QRegularExpression commentOpening(R"(^[#%/\s]+([^:,;]*:)?)");
    const Line& line = lines_[index];
    QStringList cells =
        line.isComment
            ? split(line.text.left(longestSampledLine).toString().remove('"').remove(commentOpening))
            : split(line.text.sliced(margin_));
    if (cells.size() > mostCellsInRow) {
        throw errorAtLine(line.number,
                          tr("This row is past the limit of %1 cells.").arg(formatCount(mostCellsInRow)));
    }
    const auto opensQuote = [](const QString& cell) { return cell.startsWith('"'); };
    if (std::ranges::any_of(cells, opensQuote) && line.text.count('"') % 2 == 1) {
        throw errorAtLine(line.number, tr("A quotation mark is not closed on this line."));
    }
    while (!cells.isEmpty() && cells.last().isEmpty()) {
        cells.removeLast();
    }
    return {line.number, cells, line.isComment || cells.isEmpty(), line.followsBreak};
}

} // namespace searchlab
