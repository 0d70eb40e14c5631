#include "core/io/grid/grid_file.hpp"

#include "core/io/grid/grid_drawing.hpp"
#include "core/io/grid/literal_maze.hpp"
#include "core/search/cost.hpp"
#include "core/text/format.hpp"

#include <QRect>
#include <QRegularExpression>

#include <algorithm>

namespace searchlab {
namespace {

/// What the characters of one style stand for. Starts and goals are floor.
struct Legend {
    QString walls;
    QString floor;
    QString starts;
    QString goals;
    QString help;
    bool hasTerrain = false;
};

/// A maze in which the written start and goal both lie on a 1 must have 1 for floor.
bool endsLieOnOnes(const GridDrawing& drawing) {
    const auto lieOn = [&](QChar digit, bool isSwapped) {
        return std::ranges::all_of(std::array{drawing.start, drawing.goal}, [&](const auto& end) {
            const QPoint point = !end ? QPoint() : isSwapped ? end->point.transposed() : end->point;
            return !end || (QRect(0, 0, drawing.width, drawing.rows.size()).contains(point) &&
                            drawing.rows[point.y()].cells[point.x()] == digit);
        });
    };
    return drawing.start && lieOn('1', false) && !lieOn('0', true);
}

Legend legendOf(const GridDrawing& drawing, Warnings& warnings) {
    if (drawing.style == GridDrawing::Style::MovingAi) {
        return {"@OTW", ".GS", "", "", tr("A MovingAI map has . G S @ O T and W.")};
    }
    if (drawing.style == GridDrawing::Style::Pacman) {
        return {"%", " -oG1234", "P", ".", tr("A Pacman layout has % . o P G and spaces.")};
    }
    const auto has = [&](QChar letter) {
        return std::ranges::any_of(drawing.rows,
                                   [&](const GridDrawing::Row& row) { return row.cells.contains(letter); });
    };
    if (has('0') && !has('#') && !has('.')) {
        if (endsLieOnOnes(drawing)) {
            warnings.add(tr("The start lies on a 1, so 1 is read as floor, and 0 as a wall."));
            return {"0", "1", "SsAP", "GgBE", tr("This grid of digits has 1 for floor and 0 for walls.")};
        }
        warnings.add(tr("0 is read as floor, and 1 as a wall."));
        return {"1", "0", "SsAP", "GgBE", tr("A grid of digits has 0 for floor and 1 for walls.")};
    }
    return {"#Xx@█",
            has('.') || has(' ') ? ". _1" : "-_1",
            "SsAP",
            "GgBE",
            tr("Use # for a wall, . for floor, 2 to 9 for slow terrain, S for the start and G for the goal."),
            true};
}

struct MarkedGrid {
    std::shared_ptr<const Grid> grid;
    std::vector<int> starts;
    std::vector<int> goals;
};

MarkedGrid interpret(const GridDrawing& drawing, const Legend& legend) {
    MarkedGrid marked;
    Grid::Costs costs;
    costs.reserve(drawing.width * drawing.rows.size());
    for (const GridDrawing::Row& row : drawing.rows) {
        for (const QChar letter : row.cells) {
            const auto cell = static_cast<int>(costs.size());
            std::uint8_t& cost = costs.emplace_back(1);
            if (legend.floor.contains(letter)) {
                continue;
            }
            if (legend.walls.contains(letter)) {
                cost = Grid::wall;
            } else if (legend.hasTerrain && letter >= '2' && letter <= '9') {
                cost = static_cast<std::uint8_t>(letter.digitValue());
            } else if (legend.starts.contains(letter)) {
                marked.starts.push_back(cell);
            } else if (legend.goals.contains(letter)) {
                marked.goals.push_back(cell);
            } else {
                throw errorAtLine(row.line, tr("%1 in column %2 is no cell. %3")
                                                .arg(inQuotes(QString(letter)),
                                                     QString::number(cell % drawing.width + 1), legend.help));
            }
        }
    }
    if (std::ranges::count(costs, Grid::wall) == std::ssize(costs)) {
        throw InputError(tr("This grid is all walls."));
    }
    marked.grid = std::make_shared<Grid>(drawing.width, drawing.rows.size(), std::move(costs));
    return marked;
}

/// Programs write (row, column). The other order is taken only where that one gives no free cells.
void placeWrittenEnds(const GridDrawing& drawing, MarkedGrid& marked, Warnings& warnings) {
    const Grid& grid = *marked.grid;
    const auto isFree = [&](QPoint point) {
        return grid.contains(point) && !grid.isWall(grid.cellAt(point));
    };
    const auto areFree = [&](bool isSwapped) {
        return std::ranges::all_of(std::array{drawing.start, drawing.goal}, [&](const auto& end) {
            return !end || isFree(isSwapped ? end->point.transposed() : end->point);
        });
    };
    const bool isSwapped = !areFree(false) && areFree(true);
    bool isOrderTold = false;
    for (const auto& [end, cells] :
         {std::pair(drawing.start, &marked.starts), std::pair(drawing.goal, &marked.goals)}) {
        if (!end) {
            continue;
        }
        const QPoint point = isSwapped ? end->point.transposed() : end->point;
        if (!isFree(point)) {
            warnings.add(
                atLine(end->line, tr("This cell is a wall or lies off the grid, so it is passed over.")));
            continue;
        }
        if (point.x() != point.y() && !std::exchange(isOrderTold, true)) {
            warnings.add(atLine(
                end->line, isSwapped ? tr("Cells are read as (column, row), since only so are they free.")
                                     : tr("Cells are read as (row, column).")));
        }
        *cells = {grid.cellAt(point)};
    }
}

GridDrawing drawingIn(const QString& text, Warnings& warnings) {
    static const QRegularExpression bareRows(R"(\A\s*\[[^\n]*,[^\n]*\])");
    if (const QString layout = layoutOfTest(text); !layout.isEmpty()) {
        if (const qsizetype at = text.indexOf(u"\ncostFn:"); at >= 0) {
            warnings.add(atLine(text.first(at).count('\n') + 2,
                                tr("Code is not run, so costFn is left out and every move costs 1.")));
        }
        return findGridDrawing(layout, warnings);
    }
    return !isMovingAi(text) && (looksLikeSource(text) || text.left(100'000).contains(bareRows))
               ? readLiteralMaze(Source(text), warnings)
               : findGridDrawing(text, warnings);
}

int chooseStart(const MarkedGrid& marked, Warnings& warnings) {
    const Grid::Costs& costs = marked.grid->costs();
    const int start = marked.starts.empty()
                          ? static_cast<int>(std::ranges::find_if(costs, std::identity()) - costs.begin())
                          : marked.starts[0];
    if (marked.starts.size() != 1) {
        warnings.add((marked.starts.empty() ? tr("No start is given, so the search starts at %1.")
                                            : tr("Several starts are marked, so the search starts at %1."))
                         .arg(marked.grid->text(start)));
    }
    return start;
}

int chooseGoal(const MarkedGrid& marked, int start, Warnings& warnings) {
    const Grid& grid = *marked.grid;
    if (marked.goals.empty()) {
        std::vector<double> distances = grid.distancesTo(start, false);
        std::ranges::replace(distances, infinity, -1);
        const auto farthest = static_cast<int>(std::ranges::max_element(distances) - distances.begin());
        warnings.add(
            tr("No goal is given, so the search looks for the farthest cell, %1.").arg(grid.text(farthest)));
        return farthest;
    }
    // Berkeley's search problems end at the bottom left.
    const int goal =
        std::ranges::min(marked.goals, {}, [&](int cell) { return grid.x(cell) - grid.y(cell); });
    if (marked.goals.size() > 1) {
        warnings.add(tr("%1 goals or dots are marked. A grid has one goal, and it is %2.")
                         .arg(formatCount(marked.goals.size()), grid.text(goal)));
    }
    return goal;
}

int endNamed(const Grid& grid, const Options& options, const QString& name) {
    if (options.values(name).size() > 1 && name == "to") {
        throw InputError(tr("A grid has one goal, but several are given."));
    }
    return readingAt(name == "from" ? tr("The start") : tr("The goal"),
                     [&] { return grid.freeCellNamed(options.value(name)); });
}

bool asksForDiagonals(const Options& options, bool usual) {
    const QString moves = options.value("moves", usual ? "8" : "4").trimmed();
    if (moves != "4" && moves != "8") {
        throw InputError(tr("The value of moves must be 4 or 8, not %1.").arg(inQuotes(moves)));
    }
    return moves == "8";
}

} // namespace

GridProblemPtr readGrid(const QString& text, const Options& options, Warnings& warnings,
                        const QString& source) {
    MarkedGrid marked;
    bool isOctile = false;
    warnings.from(source, [&] {
        const GridDrawing drawing = drawingIn(text, warnings);
        isOctile = drawing.style == GridDrawing::Style::MovingAi;
        marked = interpret(drawing, legendOf(drawing, warnings));
        placeWrittenEnds(drawing, marked, warnings);
    });
    // With --starts, each query brings its own ends, and the guessed ones are never used.
    Warnings unheard;
    Warnings& guesses = options.has("starts") ? unheard : warnings;
    const int from =
        options.has("from") ? endNamed(*marked.grid, options, "from") : chooseStart(marked, guesses);
    const int to =
        options.has("to") ? endNamed(*marked.grid, options, "to") : chooseGoal(marked, from, guesses);
    return std::make_shared<GridProblem>(marked.grid, from, to, asksForDiagonals(options, isOctile));
}

GridProblemPtr withGridOptions(const GridProblem& problem, const Options& options) {
    const int from = options.has("from") ? endNamed(problem.grid(), options, "from") : problem.from();
    const int to = options.has("to") ? endNamed(problem.grid(), options, "to") : problem.to();
    return std::make_shared<GridProblem>(problem.sharedGrid(), from, to,
                                         asksForDiagonals(options, problem.hasDiagonals()));
}

QStringList gridRows(const Grid& grid) {
    QStringList rows(grid.height());
    for (int cell = 0; cell < grid.size(); ++cell) {
        rows[grid.y(cell)] += QStringView(u"#.23456789")[grid.cost(cell)];
    }
    return rows;
}

std::shared_ptr<const Grid> gridFromRows(const QStringList& rows) {
    GridDrawing drawing{GridDrawing::Style::Plain, rows.value(0).size()};
    Grid::checkSize(drawing.width, rows.size());
    for (const QString& row : rows) {
        drawing.rows.push_back({row, std::ssize(drawing.rows) + 1});
        if (row.size() != drawing.width) {
            throw errorAtLine(drawing.rows.back().line, tr("This row is not as long as the first."));
        }
    }
    return interpret(drawing, {"#", ".1", "", "",
                               tr("Use # for a wall, . for floor and 2 to 9 for slow terrain."), true})
        .grid;
}

QString writeGrid(const GridProblem& problem) {
    const Grid& grid = problem.grid();
    QStringList rows = gridRows(grid);
    rows[grid.y(problem.to())][grid.x(problem.to())] = 'G';
    rows[grid.y(problem.from())][grid.x(problem.from())] = 'S';
    return rows.join('\n') + '\n';
}

} // namespace searchlab
