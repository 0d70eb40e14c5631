#include "core/io/board_text.hpp"
#include "core/io/json.hpp"
#include "core/io/literal/literal_board.hpp"
#include "core/io/problem_kinds.hpp"
#include "core/problems/tiles/tile_problem.hpp"
#include "core/problems/tiles/tile_rules.hpp"
#include "core/problems/twiddle/twiddle_problem.hpp"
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
            throw InputError(tr("This board is %1, not %2.").arg(bare->text(), size->text()));
        }
        return {*bare, {}};
    }
    TypedBoard board = parseBoard(text, size, likelySize);
    puzzle.checkShape(board.shape);
    static const QRegularExpression plainGameId(R"(^\s*\d+x\d+(m\d+)?:)");
    if (puzzle.lowestNumber == blankTile && text.contains(plainGameId) &&
        std::ranges::count(board.cells, blankTile) == 0) {
        throw InputError(
            tr("This game ID has no blank, so it is for a puzzle that Search Lab lacks: Sixteen, "
               "whose rows and columns wrap round."));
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
        return readingAt(lineNumbered(line), [&] { return readTypedBoard(board, puzzle, size, likelySize); });
    };
    if (written.start.isEmpty() && written.goal.isEmpty()) {
        throw errorAtLine(
            source.firstLine(),
            tr("No board is written out here, as in: start = [[1, 2, 3], [4, 0, 6], [7, 5, 8]]"));
    }
    if (written.start.isEmpty()) {
        warnings.add(atLine(written.goalLine, tr("This goal is the only board that is written out.")));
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
            tr("The size must be ROWSxCOLUMNS, such as 3x4, not “%1”.").arg(options.value("size")));
    }
    return readBoardOrFile(subject.isEmpty() && size ? size->text() : subject, puzzle, size, warnings);
}

State readGoal(const QString& text, const Puzzle& puzzle, const Shape& shape, const State& usual) {
    Warnings unheard;
    const StatedBoards read =
        readingAt(tr("The goal"), [&] { return readBoardOrFile(text, puzzle, shape, unheard); });
    return read.goal.value_or(read.start.cells.empty() ? usual : read.start.cells);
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
    const auto turns = static_cast<Turns>(
        indexOfName(options.value("turns", "both"), turnsNames(), tr("There is no way of turning “%1”.")));
    return std::make_shared<TwiddleProblem>(start.shape, start.cells.empty() ? goal : start.cells, goal,
                                            turns);
}

QString boardAsJson(const State& cells, const Shape& shape) {
    QString text;
    for (int cell = 0; cell < shape.cells(); ++cell) {
        text += (cell == 0 ? "" : cell % shape.columns == 0 ? " / " : " ") + QString::number(cells[cell]);
    }
    return jsonString(text);
}

QString boardsAsJson(const Problem& any) {
    const auto& problem = dynamic_cast<const BoardProblem&>(any);
    const auto* twiddle = dynamic_cast<const TwiddleProblem*>(&problem);
    const QString goalName = twiddle == nullptr ? goalNameOf(problem) : QString();
    return jsonLine(
        {{"kind", jsonString(problem.kind())},
         {"board", boardAsJson(problem.start(), problem.shape())},
         {"goal",
          goalName.isEmpty() ? boardAsJson(problem.goal().cells, problem.shape()) : jsonString(goalName)},
         {"turns", twiddle == nullptr ? "" : jsonString(turnsNames()[static_cast<int>(twiddle->turns())])}});
}

ProblemPtr boardsFromJson(const QJsonValue& value, const ProblemKind& kind) {
    // Text with a line break is never taken for the name of a file.
    const auto typed = [](const QStringList& lines) {
        return lines.isEmpty() ? QString() : lines.join('\n') + '\n';
    };
    Options options = optionsOf(value, QStringList{"kind", "board"} + kind.options);
    if (options.has("goal")) {
        options.add("goal", typed(options.values("goal")));
    }
    return readProblem(kind.name, typed(options.values("board")), options);
}

constexpr ProblemFormats boardFormats{boardsFromJson, boardsAsJson, parseBoardStarts};

} // namespace

ProblemKind tilesKind() {
    return {"tiles",
            tr("Sliding tiles"),
            R"(BOARD [--goal blank-last|blank-first|spiral|BOARD] [--size ROWSxCOLUMNS])",
            "152403786",
            {"goal", "size"},
            readTiles,
            boardFormats};
}

ProblemKind twiddleKind() {
    return {"twiddle",
            tr("Twiddle"),
            R"(BOARD [--goal BOARD] [--turns both|clockwise|anticlockwise] [--size ROWSxCOLUMNS])",
            "423761589",
            {"goal", "size", "turns"},
            readTwiddle,
            boardFormats};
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
