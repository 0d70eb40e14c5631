#include "core/io/grid/literal_maze.hpp"

#include "core/io/grid/grid_file.hpp"
#include "core/text/format.hpp"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace searchlab {
namespace {

/// One character, or null for what is no cell.
QChar cellOfMaze(const Literal& cell) {
    if (cell.isText()) {
        return cell.text.isEmpty() ? QChar(' ') : cell.text.size() == 1 ? cell.text[0] : QChar();
    }
    const bool isDigit = (cell.isNumber() || cell.kind == Literal::Kind::Truth) && cell.number >= 0 &&
                         cell.number <= 9 && cell.number == static_cast<int>(cell.number);
    return isDigit ? QChar('0' + static_cast<int>(cell.number)) : QChar();
}

std::vector<GridDrawing::Row> rowsOfMaze(const Literal& maze) {
    std::vector<GridDrawing::Row> rows;
    for (const Literal& row : maze.items) {
        const qint64 width = row.isText() ? row.text.size() : std::ssize(row.items);
        readingAt(lineNumbered(row.line),
                  [&] { Grid::checkSize(std::max<qint64>(width, 1), std::ssize(maze.items)); });
        if (!row.isText() && !row.isList()) {
            throw row.isNot(tr("a row of the maze"));
        }
        // A row may be a list of one string.
        const bool isWrapped = row.items.size() == 1 && row.items[0].isText();
        QString cells = isWrapped ? row.items[0].text : row.text;
        for (const Literal& cell : row.items | std::views::drop(isWrapped ? 1 : 0)) {
            cells += cellOfMaze(cell);
            if (cells.back().isNull()) {
                throw cell.isNot(tr("a cell of one digit or character"));
            }
        }
        rows.push_back({cells, row.line});
    }
    return rows;
}

bool hasShapeOfMaze(const Literal& value) {
    if (value.isText()) {
        return QStringView(value.text).trimmed().contains('\n');
    }
    const auto isRow = [](const Literal& row) {
        return row.isText() ||
               (row.isList() && !row.items.empty() && row.items[0].kind != Literal::Kind::Name &&
                row.items[0].kind != Literal::Kind::Code && !row.items[0].isCollection());
    };
    return value.isList() && !value.items.empty() && isRow(value.items[0]) &&
           (value.items.size() > 1 || value.items[0].items.size() > 3 || value.items[0].text.size() > 1);
}

const Source::Binding* cellEnd(const Source& source, Topic end) {
    for (const Source::Binding* binding : source.ends(end)) {
        if (binding->value->isPairOfNumbers()) {
            return binding;
        }
    }
    return nullptr;
}

/// Walls that are drawn, or zeros and ones that no adjacency matrix could be.
bool isPlainlyMaze(const Source::Binding& binding, bool hasStartCell, const Source& source) {
    static const QRegularExpression drawn(R"(^[#%X. _\-SGPABEo2-9]*$)");
    static const QRegularExpression binary("^[01SGE]*$");
    const Literal& value = *binding.value;
    if (value.isText()) {
        return !binding.name.isEmpty() && value.text.count('#') + value.text.count('%') > 3 &&
               looksLikeGrid(value.text);
    }
    QString cells;
    bool couldBeMatrix = true;
    for (const Literal& row : value.items | std::views::take(100)) {
        const qsizetype index = &row - value.items.data();
        QString line = row.text.left(Grid::longestSide);
        for (const Literal& cell : row.items) {
            line += cellOfMaze(cell);
        }
        couldBeMatrix = couldBeMatrix && row.items.size() == value.items.size() && line[index] == '0';
        cells += line;
    }
    if (cells.contains(drawn)) {
        return value.items.size() > 1 && (cells.contains('#') || cells.contains('%'));
    }
    const bool isOblong = value.items.size() > 2 && value.items[0].items.size() > 3 &&
                          value.items[0].items.size() != value.items.size() &&
                          value.items[0].items.size() == value.items[1].items.size();
    const bool isWide = value.items[0].items.size() > 2 || value.items[0].text.size() > 2;
    return cells.contains(binary) && isWide &&
           (hasStartCell || cells.contains('S') || (isOblong && binding.speaksOf(Topic::Graph)) ||
            (source.isAlone(binding) && !couldBeMatrix && !binding.speaksOf(Topic::Graph)));
}

/// Those named as mazes, or else those that plainly are.
std::vector<const Source::Binding*> findMazes(const Source& source) {
    std::vector<const Source::Binding*> named;
    std::vector<const Source::Binding*> plain;
    const bool hasStartCell = cellEnd(source, Topic::Start) != nullptr;
    for (const Source::Binding& binding : source.bindings()) {
        if (!hasShapeOfMaze(*binding.value)) {
            continue;
        }
        if (binding.speaksOf(Topic::Maze) && !binding.speaksOf(Topic::Estimates)) {
            named.push_back(&binding);
        } else if (isPlainlyMaze(binding, hasStartCell, source)) {
            plain.push_back(&binding);
        }
    }
    return named.empty() ? plain : named;
}

std::optional<GridDrawing::End> endOfMaze(const Source& source, Topic end) {
    const Source::Binding* binding = cellEnd(source, end);
    if (binding == nullptr) {
        return std::nullopt;
    }
    const auto index = [&](std::size_t which) {
        return static_cast<int>(
            std::clamp<double>(binding->value->items[which].number, -1, Grid::longestSide));
    };
    return GridDrawing::End{{index(1), index(0)}, binding->value->line};
}

} // namespace

const Literal* findLiteralMaze(const Source& source) {
    const std::vector<const Source::Binding*> mazes = findMazes(source);
    return mazes.empty() ? nullptr : mazes[0]->value;
}

void checkMatrixIsNoMaze(const Source& source, Warnings& warnings) {
    if (source.bindings().empty() || !source.isAlone(source.bindings()[0])) {
        return;
    }
    const Source::Binding& binding = source.bindings()[0];
    const std::vector<Literal>& rows = binding.value->items;
    const auto isBinaryRow = [&](const Literal& row) {
        return row.isList() && row.items.size() == rows.size() &&
               std::ranges::all_of(row.items, [](const Literal& cell) {
                   return cell.isNumber() && (cell.number == 0 || cell.number == 1);
               });
    };
    if (!binding.value->isList() || rows.size() < 2 || binding.speaksOf(Topic::Graph) ||
        !std::ranges::all_of(rows, isBinaryRow)) {
        return;
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < row; ++column) {
            if (rows[row].items[column].number != rows[column].items[row].number) {
                throw errorAtLine(
                    binding.value->line,
                    tr("This could be a maze or an adjacency matrix. Put “maze =” or “graph =” before it."));
            }
        }
    }
    warnings.add(tr("This is read as an adjacency matrix. If it is a maze, put “maze =” before it."));
}

GridDrawing readLiteralMaze(const Source& source, Warnings& warnings) {
    std::vector<const Source::Binding*> mazes = findMazes(source);
    if (mazes.empty()) {
        // Since a grid is asked for, any rows will do.
        const auto rows = std::ranges::find_if(source.bindings(), [](const Source::Binding& binding) {
            return binding.value->isList() && hasShapeOfMaze(*binding.value) &&
                   binding.value->items[0].items.size() > 1;
        });
        if (rows == source.bindings().end() || !source.isData()) {
            throw errorAtLine(source.firstLine(),
                              tr("No maze is written out here, as in: maze = [[0, 1, 0], [0, 0, 0]]"));
        }
        mazes = {&*rows};
    }
    warnOfRivals(tr("There are several mazes here."), mazes, warnings);
    source.warnOfChanges(*mazes[0], warnings);
    const Literal& maze = *mazes[0]->value;
    GridDrawing drawing = maze.isText() ? findGridDrawing(QString(maze.line - 1, '\n') + maze.text, warnings)
                                        : drawingOfRows(rowsOfMaze(maze), warnings);
    drawing.start = endOfMaze(source, Topic::Start);
    drawing.goal = endOfMaze(source, Topic::Goal);
    return drawing;
}

} // namespace searchlab
