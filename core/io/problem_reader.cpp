#include "core/io/problem_reader.hpp"

#include "core/io/board_text.hpp"
#include "core/io/graph/graph_file.hpp"
#include "core/io/grid/scenario.hpp"
#include "core/io/literal/literal_board.hpp"
#include "core/problems/graph/romania.hpp"
#include "core/problems/grid/grid_generators.hpp"
#include "core/problems/tiles/tile_problem.hpp"
#include "core/problems/tiles/tile_rules.hpp"
#include "core/problems/twiddle/twiddle_problem.hpp"
#include "core/text/input_error.hpp"
#include "core/text/names.hpp"
#include "core/text/text_file.hpp"

#include <QFileInfo>
#include <QRegularExpression>

namespace searchlab {
namespace {

/// What reading a board needs to know of its puzzle.
struct Puzzle {
    int lowestNumber;
    void (*checkShape)(const Shape&);
};

constexpr Puzzle tilePuzzle{blankTile, TileProblem::checkShape};
constexpr Puzzle twiddlePuzzle{1, TwiddleProblem::checkShape};

/// A bare size gives a board without cells.
TypedBoard readTypedBoard(const QString& text, const Puzzle& puzzle, std::optional<Shape> size,
                          std::optional<Shape> likelySize = {}) {
    if (const auto bare = parseShape(text)) {
        puzzle.checkShape(*bare);
        if (size && size != bare) {
            throw InputError(QString("This board is %1, not %2.").arg(bare->text(), size->text()));
        }
        return {*bare, {}};
    }
    TypedBoard board = parseBoard(text, size, likelySize);
    puzzle.checkShape(board.shape);
    static const QRegularExpression plainGameId(R"(^\s*\d+x\d+(m\d+)?:)");
    if (puzzle.lowestNumber == blankTile && text.contains(plainGameId) &&
        std::ranges::count(board.cells, blankTile) == 0) {
        throw InputError("This game ID has no blank, so it is for a puzzle that Search Lab lacks: Sixteen, "
                         "whose rows and columns wrap round.");
    }
    checkNumbers(board.cells, puzzle.lowestNumber);
    return board;
}

/// A board, and the goal that its text may have beside it.
struct StatedBoards {
    TypedBoard start;
    std::optional<State> goal;
};

StatedBoards readBoards(const QString& text, const Puzzle& puzzle, std::optional<Shape> size,
                        Warnings& warnings, std::optional<Shape> likelySize = {}) {
    if (const auto both = splitStartAndGoal(text)) {
        const TypedBoard start = readTypedBoard(both->first, puzzle, size, likelySize);
        return {start, readTypedBoard(both->second, puzzle, start.shape).cells};
    }
    if (!namesItsValues(text)) {
        return {readTypedBoard(text, puzzle, size, likelySize)};
    }
    const Source source(text);
    const WrittenBoards written = findLiteralBoards(source, warnings);
    const auto read = [&](const QString& board, qint64 line) {
        return readingAt(QString("Line %1").arg(line),
                         [&] { return readTypedBoard(board, puzzle, size, likelySize); });
    };
    if (written.start.isEmpty() && written.goal.isEmpty()) {
        throw errorAtLine(source.firstLine(),
                          "No board is written out here, as in: start = [[1, 2, 3], [4, 0, 6], [7, 5, 8]]");
    }
    if (written.start.isEmpty()) {
        warnings.add(atLine(written.goalLine, "This goal is the only board that is written out."));
        const TypedBoard goal = read(written.goal, written.goalLine);
        return {goal, goal.cells};
    }
    StatedBoards boards{read(written.start, written.startLine)};
    if (!written.goal.isEmpty()) {
        size = boards.start.shape;
        boards.goal = read(written.goal, written.goalLine).cells;
    }
    return boards;
}

StatedBoards readBoardOrFile(const QString& subject, const Puzzle& puzzle, std::optional<Shape> size,
                             Warnings& warnings) {
    static const QRegularExpression fileName(R"(^[^\n]*\.[A-Za-z]{2,}$)");
    if (subject.contains('\n') || (!QFileInfo::exists(subject) && !subject.contains(fileName))) {
        return readBoards(subject, puzzle, size, warnings);
    }
    // A board such as "." or "3x3" stays a board, whatever lies in the working folder.
    if (parseShape(subject) || (QFileInfo(subject).isDir() && subject.size() < 3)) {
        return readBoards(subject, puzzle, size, warnings);
    }
    const QString text = readTextFile(subject);
    StatedBoards boards;
    warnings.from(subject, [&] { boards = readBoards(text, puzzle, size, warnings); });
    return boards;
}

StatedBoards readStart(const QString& subject, const Options& options, const Puzzle& puzzle,
                       Warnings& warnings) {
    const std::optional<Shape> size = parseShape(options.value("size"));
    if (options.has("size") && !size) {
        throw InputError(
            QString("The size must be ROWSxCOLUMNS, such as 3x4, not “%1”.").arg(options.value("size")));
    }
    return readBoardOrFile(subject.isEmpty() && size ? size->text() : subject, puzzle, size, warnings);
}

State readGoal(const QString& text, const Puzzle& puzzle, const Shape& shape, const State& usual) {
    Warnings unheard;
    const StatedBoards read =
        readingAt("The goal", [&] { return readBoardOrFile(text, puzzle, shape, unheard); });
    return read.goal.value_or(read.start.cells.empty() ? usual : read.start.cells);
}

ProblemPtr readRomania(const QString& subject, const Options& options, Warnings& /*warnings*/) {
    if (!subject.isEmpty()) {
        throw InputError(QString("romania takes its cities as --from and --to, so “%1” is one word too many.")
                             .arg(subject));
    }
    std::vector<int> goals;
    for (const QString& name : options.has("to") ? options.values("to") : QStringList{"Bucharest"}) {
        goals.push_back(RomaniaProblem::cityNamed(name));
    }
    const int from = RomaniaProblem::cityNamed(options.value("from", "Arad"));
    return std::make_shared<RomaniaProblem>(from, std::move(goals));
}

ProblemPtr readTiles(const QString& subject, const Options& options, Warnings& warnings) {
    static const QRegularExpression word(R"(^[^\d./\\]+$)");
    const auto [start, statedGoal] = readStart(subject, options, tilePuzzle, warnings);
    const QString goalText = options.value("goal", "blank-last");
    State goal = goalText.contains(word)
                     ? namedTileGoal(goalText.trimmed(), start.shape)
                     : readGoal(goalText, tilePuzzle, start.shape, namedTileGoal("blank-last", start.shape));
    goal = options.has("goal") ? goal : statedGoal.value_or(goal);
    return std::make_shared<TileProblem>(start.shape, start.cells.empty() ? goal : start.cells, goal);
}

ProblemPtr readTwiddle(const QString& subject, const Options& options, Warnings& warnings) {
    const auto [start, statedGoal] = readStart(subject, options, twiddlePuzzle, warnings);
    const State usual = statedGoal.value_or(TwiddleProblem::ascending(start.shape));
    const State goal = options.has("goal") ? readGoal(options.value("goal"), twiddlePuzzle, start.shape,
                                                      TwiddleProblem::ascending(start.shape))
                                           : usual;
    const auto turns =
        static_cast<Turns>(indexOfName(options.value("turns", "both"), turnsNames(), "way of turning"));
    return std::make_shared<TwiddleProblem>(start.shape, start.cells.empty() ? goal : start.cells, goal,
                                            turns);
}

ProblemPtr readGraphFile(const QString& path, const Options& options, Warnings& warnings) {
    if (path.isEmpty()) {
        throw InputError("graph needs a FILE, such as a list of edges with one a line.");
    }
    return readGraph(readTextFile(path), options, warnings, path);
}

ProblemPtr readGridFile(const QString& subject, const Options& options, Warnings& warnings) {
    static const QRegularExpression recipe(R"(^(open|maze|city)(?: (\d{1,9})x(\d{1,9}))?(?: (\d{1,18}))?$)");
    if (subject.isEmpty()) {
        throw InputError("grid needs a FILE, or a recipe such as: maze 41x25 7");
    }
    if (const auto match = recipe.match(subject); match.hasMatch() && !QFileInfo(subject).isFile()) {
        const QSize size = match.hasCaptured(2) ? QSize(match.captured(2).toInt(), match.captured(3).toInt())
                                                : usualGridSize;
        const auto landscape = static_cast<Landscape>(landscapeNames().indexOf(match.captured(1)));
        return withGridOptions(
            *generateGrid(landscape, size, match.hasCaptured(4) ? match.captured(4).toULongLong() : 1),
            options);
    }
    const QString text = readTextFile(subject);
    if (looksLikeScenario(text)) {
        return readingAt(subject, [&] { return openScenario(text, subject, options, warnings); });
    }
    return readGrid(text, options, warnings, subject);
}

} // namespace

const std::vector<ProblemKind>& problemKinds() {
    static const std::vector<ProblemKind> kinds{
        {"romania", "[--from CITY] [--to CITY]", {"from", "to"}, readRomania},
        {"tiles",
         "BOARD [--goal blank-last|blank-first|spiral|BOARD] [--size ROWSxCOLUMNS]",
         {"goal", "size"},
         readTiles},
        {"twiddle",
         "BOARD [--goal BOARD] [--turns both|clockwise|anticlockwise] [--size ROWSxCOLUMNS]",
         {"goal", "size", "turns"},
         readTwiddle},
        {"graph",
         "FILE [--from NODE] [--to NODE]... [--estimates FILE] [--directed]",
         {"from", "to", "estimates", "directed"},
         readGraphFile},
        {"grid", "FILE [--from X,Y] [--to X,Y] [--moves 4|8]", {"from", "to", "moves"}, readGridFile},
    };
    return kinds;
}

const ProblemKind& problemKindNamed(const QString& name) {
    QStringList names;
    for (const ProblemKind& kind : problemKinds()) {
        names << kind.name;
    }
    return problemKinds()[indexOfName(name, names, "problem")];
}

void refuseForeignOptions(const ProblemKind& kind, const Options& options) {
    for (const ProblemKind& other : problemKinds()) {
        for (const QString& option : other.options) {
            if (options.has(option) && !kind.options.contains(option)) {
                throw InputError(
                    QString("The option %1 is for %2, not %3.").arg(option, other.name, kind.name));
            }
        }
    }
}

ProblemPtr readProblem(const QString& kind, const QString& subject, const Options& options,
                       Warnings& warnings) {
    const ProblemKind& chosen = problemKindNamed(kind);
    refuseForeignOptions(chosen, options);
    return chosen.read(subject, options, warnings);
}

ProblemPtr readProblem(const QString& kind, const QString& subject, const Options& options) {
    Warnings unheard;
    return readProblem(kind, subject, options, unheard);
}

QString goalNameOf(const BoardProblem& problem) {
    for (const QString& name : tileGoalNames()) {
        if (namedTileGoal(name, problem.shape()) == problem.goal().cells) {
            return name;
        }
    }
    return {};
}

BoardProblemPtr withTypedStart(const BoardProblem& problem, const QString& text) {
    const auto* twiddle = dynamic_cast<const TwiddleProblem*>(&problem);
    Warnings unheard;
    const TypedBoard start =
        readBoards(text, twiddle != nullptr ? twiddlePuzzle : tilePuzzle, {}, unheard, problem.shape()).start;
    if (start.shape == problem.shape()) {
        return problem.withBoards(start.cells.empty() ? problem.goal().cells : start.cells,
                                  problem.goal().cells);
    }
    Options options;
    if (twiddle != nullptr) {
        options.add("turns", turnsNames()[static_cast<int>(twiddle->turns())]);
    } else if (const QString goal = goalNameOf(problem); !goal.isEmpty()) {
        options.add("goal", goal);
    }
    const BoardProblemPtr resized = asBoard(readProblem(problem.kind(), start.shape.text(), options));
    return start.cells.empty() ? resized : resized->withBoards(start.cells, resized->goal().cells);
}

} // namespace searchlab
