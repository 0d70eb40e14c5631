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
    QString place; ///< "line 3" or "row 2"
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
    QStringList places;
    const QStringList allLines = text.split('\n');
    for (qsizetype index = 0; index < allLines.size(); ++index) {
        const QString line = allLines[index].section('#', 0, 0);
        const bool isLast = lines.isEmpty() && allLines.sliced(index + 1).join("").trimmed().isEmpty();
        if (!tokensOf(line).isEmpty() && !line.contains(rule) &&
            (!lines.isEmpty() || isLast || !isHeading(line))) {
            lines << line;
            places << QString("line %1").arg(index + 1);
        }
    }
    if (lines.size() == 1) {
        lines = lines[0].split(rowBreak);
        lines.removeIf([](const QString& row) { return tokensOf(row).isEmpty(); });
        places.clear();
    } else {
        fillEmptyCell(lines);
        fillGap(lines);
    }
    Rows rows;
    for (const QString& line : lines) {
        const auto index = static_cast<qsizetype>(rows.size());
        rows.push_back({tokensOf(line), places.value(index, QString("row %1").arg(index + 1))});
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
        throw InputError(QString("%1 should hold the board's side, not “%2”.")
                             .arg(capitalized(rows[0].place), rows[0].tokens[0]));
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
    const QString firstPlace = rows[0].place;
    const Rows old = std::exchange(rows, {});
    if (!areRuns) {
        rows.push_back({all, firstPlace});
        return;
    }
    for (qsizetype index = 0; index < all.size(); ++index) {
        rows.push_back({all[index].split("", Qt::SkipEmptyParts),
                        hasOneTokenARow ? old[index].place : QString("row %1").arg(index + 1)});
    }
}

State readCells(const Rows& rows) {
    static const QRegularExpression number(R"(^[0-9]{1,6}(\.0*)?$)");
    State cells;
    for (const Row& row : rows) {
        for (const QString& token : row.tokens) {
            if (!isBlankMark(token) && !token.contains(number)) {
                const QString place = rows.size() > 1 ? " in " + row.place : "";
                throw InputError(QString("“%1”%2 is not a tile. Write whole numbers, and 0 or _ for a blank.")
                                     .arg(token.left(20), place));
            }
            cells.push_back(isBlankMark(token) ? blankTile : token.section('.', 0, 0).toInt());
        }
    }
    const auto widthOf = [](const Row& row) { return row.tokens.size(); };
    const Row& usual = *std::ranges::find(rows, usualWidth(rows, widthOf), widthOf);
    for (const Row& row : rows) {
        if (row.tokens.size() != usual.tokens.size()) {
            throw InputError(QString("%1 has %2, but %3 has %4.")
                                 .arg(capitalized(row.place), countOf(row.tokens.size(), "number"),
                                      usual.place, formatCount(usual.tokens.size())));
        }
    }
    return cells;
}

Shape shapeOfList(int count, std::optional<Shape> size, std::optional<Shape> likelySize) {
    if (size && size->cells() != count) {
        throw InputError(QString("A %1 board has %2 cells, but this has %3.")
                             .arg(size->text(), formatCount(size->cells()), formatCount(count)));
    }
    if (size || (likelySize && likelySize->cells() == count)) {
        return size ? *size : *likelySize;
    }
    const auto side = static_cast<int>(std::lround(std::sqrt(count)));
    if (side * side != count || count == 1) {
        throw InputError(countOf(count, "number") +
                         " cannot make a square board. For a rectangle, put / between its rows.");
    }
    return {side, side};
}

/// An ID from Simon Tatham's puzzles, such as "4x4:8,11,..." or "3x3n2:3,7,...". It gives the width first.
std::optional<TypedBoard> parseGameId(const QString& text) {
    static const QRegularExpression gameId(R"(^\s*(\d{1,2})x(\d{1,2})([a-z][a-z0-9]*)?:(.*)$)");
    static const QRegularExpression seedId(R"(^\s*\d{1,2}x\d{1,2}[a-z0-9]*#\d+\s*$)");
    if (text.contains(seedId)) {
        throw InputError("This is a random seed, which only Tatham's own program can deal. Copy the game ID "
                         "instead, which has a colon.");
    }
    const QRegularExpressionMatch match = gameId.match(text.trimmed());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    static const QRegularExpression shuffleCount(R"(m\d+)");
    const QString variant = match.captured(3).remove(shuffleCount);
    const QString lacking = variant.contains('o')   ? "orientable numbers"
                            : variant.contains('r') ? "rows only"
                                                    : "blocks other than 2x2";
    if (!variant.isEmpty() && variant != "n2") {
        throw InputError(
            QString("This game ID is for a variant that Search Lab lacks: %1 (“%2”).").arg(lacking, variant));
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
        throw InputError("This is far too long to be a board.");
    }
    std::optional<TypedBoard> board = parseGameId(text);
    if (!board) {
        Rows rows = splitIntoRows(text);
        if (rows.empty()) {
            throw InputError(
                "There is no board here. Write its numbers row by row, as in 1 2 3 / 4 5 6 / 7 8 0.");
        }
        const std::optional<Shape> stated = takeSizeLine(rows);
        regroup(rows);
        State cells = readCells(rows);
        const Shape shape =
            rows.size() > 1 ? Shape{static_cast<int>(rows.size()), static_cast<int>(rows[0].tokens.size())}
                            : shapeOfList(static_cast<int>(cells.size()), size, likelySize);
        if (stated && *stated != shape) {
            throw InputError(QString("The first line announces a %1 board, but a %2 one follows.")
                                 .arg(stated->text(), shape.text()));
        }
        board = {shape, std::move(cells)};
    }
    if (size && *size != board->shape) {
        throw InputError(QString("This board is %1, not %2.").arg(board->shape.text(), size->text()));
    }
    return *board;
}

void checkNumbers(StateView cells, int lowest) {
    const int highest = lowest + static_cast<int>(cells.size()) - 1;
    const auto nameOf = [](int number) {
        return number == blankTile ? "the blank" : QString::number(number);
    };
    std::map<int, int> counts;
    for (const int number : cells) {
        ++counts[number];
    }
    QStringList faults;
    for (const auto& [number, count] : counts) {
        if (number < lowest) {
            faults << "this puzzle has no blank or 0";
        } else if (number > highest) {
            faults << QString("%1 is too large (the highest is %2)").arg(number).arg(highest);
        } else if (count > 1) {
            faults << nameOf(number) + " appears " + (count == 2 ? "twice" : countOf(count, "time"));
        }
    }
    QStringList missing;
    for (int number = lowest; number <= highest; ++number) {
        if (!counts.contains(number)) {
            missing << nameOf(number);
        }
    }
    if (!missing.isEmpty()) {
        faults.resize(std::min<qsizetype>(faults.size(), 4));
        faults << joinWords(missing, "and", 6) + (missing.size() == 1 ? " is missing" : " are missing");
        throw InputError(capitalized(faults.join(", ")) + '.');
    }
}

} // namespace searchlab
