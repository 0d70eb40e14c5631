#include "core/io/grid/grid_drawing.hpp"

#include "core/io/grid/grid_file.hpp"
#include "core/io/usual_width.hpp"
#include "core/text/format.hpp"

#include <QMap>
#include <QRegularExpression>
#include <QStringTokenizer>

namespace searchlab {
namespace {

using DrawnRows = std::vector<GridDrawing::Row>;

constexpr qsizetype longestGridLine = 8 * Grid::longestSide;

/// The lines that hold anything, less the spaces at their ends.
DrawnRows linesOfGrid(QStringView text) {
    DrawnRows rows;
    qint64 number = 0;
    for (QStringView line : text.tokenize(u'\n')) {
        ++number;
        while (!line.isEmpty() && (line.back().isSpace() || line.back() == u'\x1a')) {
            line.chop(1);
        }
        if (line.size() > longestGridLine || rows.size() > 2 * Grid::longestSide) {
            throw errorAtLine(number,
                              tr("This is past the limit of %1 cells a side.").arg(Grid::longestSide));
        }
        if (!line.isEmpty()) {
            rows.push_back({line.toString(), number});
        }
    }
    return rows;
}

void checkWidths(const GridDrawing& drawing) {
    for (const GridDrawing::Row& row : drawing.rows) {
        if (row.cells.size() != drawing.width) {
            throw errorAtLine(row.line,
                              trn("This row has %n cell, but the grid is %1 wide.",
                                  "This row has %n cells, but the grid is %1 wide.", row.cells.size())
                                  .arg(formatCount(drawing.width)));
        }
    }
}

GridDrawing movingAiDrawing(DrawnRows rows, Warnings& warnings) {
    QMap<QString, qint64> header;
    auto row = rows.begin();
    for (; row != rows.end() && row->cells.trimmed().toLower() != "map"; ++row) {
        const QString line = row->cells.simplified().toLower();
        header[line.section(' ', 0, 0)] = line.section(' ', 1).toLongLong();
    }
    if (row == rows.end() || !header.contains("width") || !header.contains("height")) {
        throw errorAtLine(rows[0].line,
                          tr("A MovingAI map begins with the lines type, height, width and map."));
    }
    const qint64 width = header["width"];
    const qint64 height = header["height"];
    const qint64 lastLine = rows.back().line;
    readingAt(lineNumbered(row->line), [&] { Grid::checkSize(width, height); });
    rows.erase(rows.begin(), row + 1);
    if (std::ssize(rows) < height) {
        throw errorAtLine(lastLine, tr("The map ends after %1 of its %2 rows.").arg(rows.size()).arg(height));
    }
    if (std::ssize(rows) > height) {
        static const QRegularExpression mapRow("^[.@OTGSW]+$");
        if (rows[height].cells.contains(mapRow)) {
            throw errorAtLine(rows[height].line, tr("The map goes on past its height of %1.").arg(height));
        }
        warnings.add(atLine(rows[height].line, tr("The map has ended, so the rest is skipped.")));
        rows.resize(height);
    }
    for (GridDrawing::Row& each : rows) {
        each.cells = each.cells.trimmed();
    }
    GridDrawing drawing{GridDrawing::Style::MovingAi, static_cast<qsizetype>(width), std::move(rows)};
    checkWidths(drawing);
    return drawing;
}

/// A title has a word in it. Pacman's "ooo" is none.
bool isGridTitle(const GridDrawing::Row& row) {
    static const QRegularExpression word(
        R"((?![oxX]{3})\p{L}\p{Ll}{2}|(?![XSGPABE]{3})\p{Lu}{3}|^[,;\s]*$|^sep=.$)");
    return row.cells.contains(word);
}

/// A spreadsheet puts a separator between cells, and so do some people. An empty cell is floor.
void joinSeparatedCells(DrawnRows& rows) {
    static const QRegularExpression separator("[,;\t]");
    static const QRegularExpression spaced(R"(^\S( \S)+$)");
    const auto all = [&](const QRegularExpression& pattern) {
        return std::ranges::all_of(rows,
                                   [&](const GridDrawing::Row& row) { return row.cells.contains(pattern); });
    };
    const bool isSpaced = all(spaced);
    const bool isSeparated = all(separator);
    for (GridDrawing::Row& row : rows) {
        row.cells.remove('"');
        if (isSpaced && !isSeparated) {
            row.cells.remove(' ');
        } else if (isSeparated) {
            for (const QString& cell : std::exchange(row.cells, {}).split(separator)) {
                if (cell.trimmed().size() > 1) {
                    throw errorAtLine(
                        row.line,
                        tr("A cell is one character, but here is %1.").arg(inQuotes(cell.trimmed())));
                }
                row.cells += cell.trimmed().isEmpty() ? "." : cell.trimmed();
            }
        }
    }
}

void removeIndent(DrawnRows& rows) {
    qsizetype indent = longestGridLine;
    for (const GridDrawing::Row& row : rows) {
        indent = std::min(indent, row.cells.size() - QStringView(row.cells).trimmed().size());
    }
    for (GridDrawing::Row& row : rows) {
        row.cells.remove(0, indent);
    }
}

bool hasCell(const DrawnRows& rows, QChar letter) {
    return std::ranges::any_of(rows, [&](const GridDrawing::Row& row) { return row.cells.contains(letter); });
}

bool isPacmanLayout(const DrawnRows& rows) {
    return hasCell(rows, '%') && !hasCell(rows, '#');
}

/// Pacman takes no notice of what lies beyond its outer wall.
void trimOuterWall(GridDrawing& drawing, Warnings& warnings) {
    for (GridDrawing::Row& row : drawing.rows) {
        const QStringView outside = QStringView(row.cells).mid(drawing.width - 1);
        if (outside.size() > 1 && outside.count('%') == outside.size()) {
            warnings.add(atLine(
                row.line, tr("This row is longer than the others, so the walls at its end are left off.")));
            row.cells.truncate(drawing.width);
        }
    }
}

GridDrawing plainDrawing(DrawnRows rows, Warnings& warnings) {
    // A slip in the first row, such as a stray word, must not make it a title.
    const auto isTitle = [](const GridDrawing::Row& row) {
        return isGridTitle(row) &&
               3 * (row.cells.count('#') + row.cells.count('%') + row.cells.count('.')) <= row.cells.size();
    };
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, isTitle));
    static const QRegularExpression onlySeparators(R"(^[,;\s]*$)");
    while (!rows.empty() && rows.back().cells.contains(onlySeparators)) {
        rows.pop_back();
    }
    if (rows.empty()) {
        throw InputError(tr("There is no grid here. Draw one with # for walls and . for floor."));
    }
    joinSeparatedCells(rows);
    removeIndent(rows);
    const bool hasSpacesForFloor = !isPacmanLayout(rows) && hasCell(rows, ' ') && !hasCell(rows, '.');
    const qsizetype width =
        std::ranges::max(rows, {}, [](const auto& row) { return row.cells.size(); }).cells.size();
    Grid::checkSize(width, std::ssize(rows));
    for (GridDrawing::Row& row : rows) {
        row.cells = hasSpacesForFloor ? row.cells.leftJustified(width) : row.cells;
    }
    const auto gap =
        std::ranges::adjacent_find(rows, [](const auto& a, const auto& b) { return b.line > a.line + 1; });
    if (hasSpacesForFloor && gap != rows.end()) {
        warnings.add(
            atLine(gap->line + 1, tr("This empty line is skipped. For a row of floor, write full stops.")));
    }
    return drawingOfRows(std::move(rows), warnings);
}

/// Dashes also rule tables and comments, so they are floor only if every row is a drawing.
bool isDrawnWithDashes(QStringView text) {
    static const QRegularExpression drawn(R"(^[-#%.\s,;"SGPABE]*$)");
    int rowsWithBoth = 0;
    bool hasBegun = false;
    for (const QStringView line : text.left(10 * longestGridLine).tokenize(u'\n')) {
        const QString row = line.left(200).toString();
        const bool hasWall = row.contains('#') || row.contains('%');
        if (row.contains(drawn)) {
            rowsWithBoth += hasWall && row.contains('-') ? 1 : 0;
            hasBegun = hasBegun || hasWall;
        } else if (hasBegun || !isGridTitle({row, 0})) {
            return false;
        }
    }
    return rowsWithBoth > 0;
}

} // namespace

bool isMovingAi(QStringView text) {
    static const QRegularExpression header(
        R"(^\s*(type\s+octile|height\s+\d+\s+width\s+\d+\s+map|width\s+\d+\s+height\s+\d+\s+map)\s*$)",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    return text.left(1000).toString().contains(header);
}

bool looksLikeGrid(QStringView text) {
    static const QRegularExpression drawn(R"(^[#%.\s,;"2-9SGPABEo]*$)");
    static const QRegularExpression number(R"(\d\.\d|\d[\s,;]+\d.*[\s,;]\d|^#\s+\w+$)");
    static const QRegularExpression bare(R"(^[\s,;SG]*$)");
    int drawnRows = 0;
    int otherRows = 0;
    for (const QStringView line : text.left(10 * longestGridLine).tokenize(u'\n')) {
        const QString row = line.trimmed().left(200).toString();
        const qsizetype marks = row.count('#') + row.count('%') + row.count('.');
        if (!row.contains(bare)) {
            ++(marks > 0 && row.contains(drawn) && (2 * marks > row.size() || !row.contains(number))
                   ? drawnRows
                   : otherRows);
        }
    }
    return isMovingAi(text) || drawnRows > otherRows || isDrawnWithDashes(text);
}

GridDrawing findGridDrawing(QStringView text, Warnings& warnings) {
    return isMovingAi(text) ? movingAiDrawing(linesOfGrid(text), warnings)
                            : plainDrawing(linesOfGrid(text), warnings);
}

GridDrawing drawingOfRows(DrawnRows rows, Warnings& warnings) {
    const qsizetype width = usualWidth(rows, [](const GridDrawing::Row& row) { return row.cells.size(); });
    Grid::checkSize(width, std::ssize(rows));
    const bool isPacman = isPacmanLayout(rows);
    GridDrawing drawing{isPacman ? GridDrawing::Style::Pacman : GridDrawing::Style::Plain, width,
                        std::move(rows)};
    if (isPacman) {
        trimOuterWall(drawing, warnings);
    }
    checkWidths(drawing);
    return drawing;
}

QString layoutOfTest(const QString& text) {
    static const QRegularExpression opening(R"(^[ \t]*layout:[ \t]*""")",
                                            QRegularExpression::MultilineOption);
    const auto match = opening.match(text.left(100'000));
    if (!match.hasMatch()) {
        return {};
    }
    const qsizetype linesAbove = QStringView(text).first(match.capturedStart()).count('\n');
    const qsizetype end = text.indexOf(u"\"\"\"", match.capturedEnd());
    if (end < 0) {
        throw errorAtLine(linesAbove + 1, tr("These triple quotes are never closed."));
    }
    return QString(linesAbove, '\n') + text.sliced(match.capturedEnd(), end - match.capturedEnd()) + '\n';
}

} // namespace searchlab
