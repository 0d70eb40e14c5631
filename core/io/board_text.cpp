#include "core/io/board_text.hpp"

#include "core/io/usual_width.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>

namespace searchlab {
namespace {

constexpr qsizetype longestBoardText = 100'000;

struct Row {
    QStringList tokens;
    qsizetype number = 0; ///< from 1
    bool isLine = false;  ///< and not one of several rows in a line
};

using Rows = std::vector<Row>;

bool isBlankMark(const QString& token) {
    return token.size() == 1 && QStringView(u"_xb.-*").contains(token[0], Qt::CaseInsensitive);
}

/// A dash between two cells parts them, as in 7-_-8. One that stands alone is the blank, and so are None and
/// a space in quotes.
QStringList tokensOf(QString row) {
    static const QRegularExpression blank(
        R"re((?<=[\[(,]|,\s)\s*(" ?"|' ?')(?=\s*[,\])])|\b(None|null)\b)re");
    static const QRegularExpression dash(R"((?<=[\w.*])[-–](?=[\w.*]))");
    static const QRegularExpression spacedDashes(R"(^\s*[\w.*]+( [-–] [\w.*]+){2,}\s*$)");
    if (row.contains(spacedDashes)) {
        row.remove(' ');
    }
    row.replace(blank, "_").replace(dash, " ");
    static const QRegularExpression separators(R"([\s,;|()\[\]{}"']+)",
                                               QRegularExpression::UseUnicodePropertiesOption);
    return row.split(separators, Qt::SkipEmptyParts);
}

/// A spreadsheet may leave the blank's cell empty. That is the reading if exactly one cell is.
void fillEmptyCell(QStringList& lines) {
    static const QRegularExpression delimiter("[,;\t]");
    QList<QStringList> table;
    qsizetype emptyCells = 0;
    for (const QString& line : lines) {
        table << line.split(delimiter);
        emptyCells +=
            std::ranges::count_if(table.last(), [](const QString& cell) { return tokensOf(cell).isEmpty(); });
        if (table.last().size() != table.first().size()) {
            return;
        }
    }
    for (qsizetype line = 0; line < lines.size() && emptyCells == 1; ++line) {
        for (QString& cell : table[line]) {
            cell = tokensOf(cell).isEmpty() ? "0" : cell;
        }
        lines[line] = table[line].join(',');
    }
}

/// A row that is one cell short, where no other has a blank, has a space for it. Its place shows in the
/// columns that the other rows fill.
void fillGap(QStringList& lines) {
    static const QRegularExpression cell(R"(\d+)");
    static const QRegularExpression onlyTiles(R"(^([ |]*+[1-9]\d*+)*+[ |]*+$)");
    if (lines.size() < 2 ||
        !std::ranges::all_of(lines, [](const QString& line) { return line.contains(onlyTiles); })) {
        return;
    }
    const auto widthOf = [](const QString& line) { return tokensOf(line).size(); };
    const QString full = std::ranges::max(lines, {}, widthOf);
    const auto isShort = [&](const QString& line) { return widthOf(line) != widthOf(full); };
    if (std::ranges::count_if(lines, isShort) != 1) {
        return;
    }
    QString& row = *std::ranges::find_if(lines, isShort);
    QString padded = row.leftJustified(full.size());
    std::vector<qsizetype> gaps;
    for (const auto& match : cell.globalMatch(full)) {
        if (padded.sliced(match.capturedStart(), match.capturedLength()).trimmed().isEmpty()) {
            gaps.push_back(match.capturedEnd() - 1);
        }
    }
    if (gaps.size() == 1 && widthOf(row) + 1 == widthOf(full)) {
        row = padded.replace(gaps[0], 1, '_');
    }
}

/// A heading has a word in it, or is a row of column letters.
bool isHeading(const QString& line) {
    static const QRegularExpression heading(R"(\p{L}{3}|^\W*\p{L}(\W+\p{L})+\W*$)");
    return tokensOf(line).join(' ').contains(heading);
}

Rows splitIntoRows(const QString& text) {
    static const QRegularExpression rule(R"(^[\s+=|-]*$)");
    static const QRegularExpression rowBreak(R"([/;|]|[\])}]\s*,?\s*[\[({])");
    QStringList lines;
    QList<qsizetype> lineNumbers;
    const QStringList allLines = text.split('\n');
    for (qsizetype index = 0; index < allLines.size(); ++index) {
        const QString line = allLines[index].section('#', 0, 0);
        const bool isLast = lines.isEmpty() && allLines.sliced(index + 1).join("").trimmed().isEmpty();
        if (!tokensOf(line).isEmpty() && !line.contains(rule) &&
            (!lines.isEmpty() || isLast || !isHeading(line))) {
            lines << line;
            lineNumbers << index + 1;
        }
    }
    if (lines.size() == 1) {
        lines = lines[0].split(rowBreak);
        lines.removeIf([](const QString& row) { return tokensOf(row).isEmpty(); });
        lineNumbers.clear();
    } else {
        fillEmptyCell(lines);
        fillGap(lines);
    }
    Rows rows;
    for (const QString& line : lines) {
        const auto index = static_cast<qsizetype>(rows.size());
        rows.push_back({tokensOf(line), lineNumbers.value(index, index + 1), !lineNumbers.isEmpty()});
    }
    return rows;
}

/// Course files open with a line that holds the side alone.
std::optional<Shape> takeSizeLine(Rows& rows) {
    // Rows and columns, as in "3 3", unless that could be a row itself.
    if (rows.size() > 2 && rows[1].tokens.size() > 2) {
        const Shape shape{static_cast<int>(rows.size()) - 1, static_cast<int>(rows[1].tokens.size())};
        if (parseShape(rows[0].tokens.join('x')) == shape) {
            rows.erase(rows.begin());
            return shape;
        }
    }
    if (rows.size() < 3 || rows[0].tokens.size() != 1 || rows[0].tokens[0].size() > 2 ||
        rows[1].tokens.size() < 2) {
        return std::nullopt;
    }
    bool isNumber = false;
    const int side = rows[0].tokens[0].toInt(&isNumber);
    if (!isNumber) {
        throw InputError((rows[0].isLine ? tr("Line %1 should hold the board's side, not “%2”.")
                                         : tr("Row %1 should hold the board's side, not “%2”."))
                             .arg(QString::number(rows[0].number), rows[0].tokens[0]));
    }
    rows.erase(rows.begin());
    return Shape{side, side};
}

/// "724506831", "724/5_6/831" and "724 506 831" have a character to a cell. One number to a line is a list.
void regroup(Rows& rows) {
    QStringList all;
    for (const Row& row : rows) {
        all << row.tokens;
    }
    const bool hasOneTokenARow = all.size() == std::ssize(rows);
    if (!hasOneTokenARow && rows.size() > 1) {
        return;
    }
    const bool areRuns =
        all.size() <= 5 && std::ranges::all_of(all, [](const QString& token) { return token.size() > 1; });
    const Rows old = std::exchange(rows, {});
    if (!areRuns) {
        rows.push_back({all});
        return;
    }
    for (qsizetype index = 0; index < all.size(); ++index) {
        rows.push_back({all[index].split("", Qt::SkipEmptyParts),
                        hasOneTokenARow ? old[index].number : index + 1,
                        hasOneTokenARow && old[index].isLine});
    }
}

State readCells(const Rows& rows) {
    static const QRegularExpression number(R"(^[0-9]{1,6}(\.0*)?$)");
    State cells;
    for (const Row& row : rows) {
        for (const QString& token : row.tokens) {
            if (!isBlankMark(token) && !token.contains(number)) {
                const QString fault = rows.size() == 1
                                          ? tr("“%1” is not a tile.").arg(token.left(20))
                                          : (row.isLine ? tr("“%1” in line %2 is not a tile.")
                                                        : tr("“%1” in row %2 is not a tile."))
                                                .arg(token.left(20), QString::number(row.number));
                throw InputError(fault + ' ' + tr("Write whole numbers, and 0 or _ for a blank."));
            }
            cells.push_back(isBlankMark(token) ? blankTile : token.section('.', 0, 0).toInt());
        }
    }
    const auto widthOf = [](const Row& row) { return row.tokens.size(); };
    const Row& usual = *std::ranges::find(rows, usualWidth(rows, widthOf), widthOf);
    for (const Row& row : rows) {
        if (row.tokens.size() != usual.tokens.size()) {
            const qsizetype width = row.tokens.size();
            const QString fault = row.isLine ? trn("Line %1 has %n number, but line %2 has %3.",
                                                   "Line %1 has %n numbers, but line %2 has %3.", width)
                                             : trn("Row %1 has %n number, but row %2 has %3.",
                                                   "Row %1 has %n numbers, but row %2 has %3.", width);
            throw InputError(fault.arg(row.number).arg(usual.number).arg(formatCount(usual.tokens.size())));
        }
    }
    return cells;
}

Shape shapeOfList(int count, std::optional<Shape> size, std::optional<Shape> likelySize) {
    if (size && size->cells() != count) {
        throw InputError(tr("A %1 board has %2 cells, but this has %3.")
                             .arg(size->text(), formatCount(size->cells()), formatCount(count)));
    }
    if (size || (likelySize && likelySize->cells() == count)) {
        return size ? *size : *likelySize;
    }
    const auto side = static_cast<int>(std::lround(std::sqrt(count)));
    if (side * side != count || count == 1) {
        throw InputError(
            trn("%n number cannot make a square board. For a rectangle, put / between its rows.",
                "%n numbers cannot make a square board. For a rectangle, put / between its rows.", count));
    }
    return {side, side};
}

/// An ID from Simon Tatham's puzzles, such as "4x4:8,11,..." or "3x3n2:3,7,...". It gives the width first.
std::optional<TypedBoard> parseGameId(const QString& text) {
    static const QRegularExpression gameId(R"(^\s*(\d{1,2})x(\d{1,2})([a-z][a-z0-9]*)?:(.*)$)");
    static const QRegularExpression seedId(R"(^\s*\d{1,2}x\d{1,2}[a-z0-9]*#\d+\s*$)");
    if (text.contains(seedId)) {
        throw InputError(
            tr("This is a random seed, which only Tatham's own program can deal. Copy the game ID "
               "instead, which has a colon."));
    }
    const QRegularExpressionMatch match = gameId.match(text.trimmed());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    static const QRegularExpression shuffleCount(R"(m\d+)");
    const QString variant = match.captured(3).remove(shuffleCount);
    const QString lacking = variant.contains('o')   ? tr("orientable numbers")
                            : variant.contains('r') ? tr("rows only")
                                                    : tr("blocks other than 2x2");
    if (!variant.isEmpty() && variant != "n2") {
        throw InputError(
            tr("This game ID is for a variant that Search Lab lacks: %1 (“%2”).").arg(lacking, variant));
    }
    return parseBoard(match.captured(4), Shape{match.captured(2).toInt(), match.captured(1).toInt()});
}

} // namespace

std::optional<Shape> parseShape(const QString& text) {
    static const QRegularExpression size(R"(^\s*(\d{1,2})\s*[xX×]\s*(\d{1,2})\s*$)");
    const QRegularExpressionMatch match = size.match(text);
    return match.hasMatch() ? std::optional(Shape{match.captured(1).toInt(), match.captured(2).toInt()})
                            : std::nullopt;
}

TypedBoard parseBoard(const QString& text, std::optional<Shape> size, std::optional<Shape> likelySize) {
    if (text.size() > longestBoardText) {
        throw InputError(tr("This is far too long to be a board."));
    }
    std::optional<TypedBoard> board = parseGameId(text);
    if (!board) {
        Rows rows = splitIntoRows(text);
        if (rows.empty()) {
            throw InputError(
                tr("There is no board here. Write its numbers row by row, as in 1 2 3 / 4 5 6 / 7 8 0."));
        }
        const std::optional<Shape> stated = takeSizeLine(rows);
        regroup(rows);
        State cells = readCells(rows);
        const Shape shape =
            rows.size() > 1 ? Shape{static_cast<int>(rows.size()), static_cast<int>(rows[0].tokens.size())}
                            : shapeOfList(static_cast<int>(cells.size()), size, likelySize);
        if (stated && *stated != shape) {
            throw InputError(tr("The first line announces a %1 board, but a %2 one follows.")
                                 .arg(stated->text(), shape.text()));
        }
        board = {shape, std::move(cells)};
    }
    if (size && *size != board->shape) {
        throw InputError(tr("This board is %1, not %2.").arg(board->shape.text(), size->text()));
    }
    return *board;
}

void checkNumbers(StateView cells, int lowest) {
    const int highest = lowest + static_cast<int>(cells.size()) - 1;
    std::map<int, int> counts;
    for (const int number : cells) {
        ++counts[number];
    }
    QStringList faults;
    for (const auto& [number, count] : counts) {
        if (number < lowest) {
            faults << tr("This puzzle has no blank or 0");
        } else if (number > highest) {
            faults << tr("%1 is too large (the highest is %2)").arg(number).arg(highest);
        } else if (count > 1 && number == blankTile) {
            faults << (count == 2 ? tr("The blank appears twice")
                                  : trn("The blank appears %n time", "The blank appears %n times", count));
        } else if (count > 1) {
            faults << (count == 2 ? tr("%1 appears twice")
                                  : trn("%1 appears %n time", "%1 appears %n times", count))
                          .arg(number);
        }
    }
    QStringList missing;
    for (int number = lowest; number <= highest; ++number) {
        if (!counts.contains(number)) {
            missing << (number == blankTile ? tr("the blank") : QString::number(number));
        }
    }
    if (!missing.isEmpty()) {
        faults.resize(std::min<qsizetype>(faults.size(), 4));
        throw InputError(trn("%1, %2 is missing.", "%1, %2 are missing.", missing.size())
                             .arg(faults.join(", "), joinWords(missing, 6)));
    }
}

} // namespace searchlab
