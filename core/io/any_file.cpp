#include "core/io/any_file.hpp"

#include "core/io/board_text.hpp"
#include "core/io/graph/graph_finder.hpp"
#include "core/io/grid/grid_file.hpp"
#include "core/io/grid/literal_maze.hpp"
#include "core/io/grid/scenario.hpp"
#include "core/io/json.hpp"
#include "core/io/lesson/link.hpp"
#include "core/io/literal/literal_board.hpp"
#include "core/io/problem_reader.hpp"
#include "core/text/text_file.hpp"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace searchlab {
namespace {

bool looksLikeLesson(const QString& text) {
    static const QRegularExpression opening(R"(^\s*\{\s*")");
    static const QRegularExpression sign(
        R"re(searchlab-lesson|"scenes"\s*:|\A\s*\{\s*"(format|version)"\s*:[^\[]*\z)re");
    return text.left(1000).contains(opening) && text.contains(sign);
}

/// As problemAsText writes a kind that has no format of its own.
bool isProblemAsJson(const QString& text) {
    static const QRegularExpression opening(R"re(^\s*\{\s*"kind"\s*:\s*"(\w+)"\s*,\s*"(subject|board)")re");
    const auto kind =
        std::ranges::find(problemKinds(), opening.match(text.left(200)).captured(1), &ProblemKind::name);
    return kind != problemKinds().end() && kind->formats.asText == nullptr;
}

/// "tiles" or "twiddle" if the numbers are those of a board, give or take a slip. Three rows of three
/// numbers are otherwise three edges.
std::optional<QString> puzzleIn(const QString& text) {
    static const QRegularExpression gameId(R"(^\s*\d{1,2}x\d{1,2}([a-z][a-z0-9]*)?[:#])");
    static const QRegularExpression sizeLine(
        R"(^(\s*#.*\n)*\s*(\d)\s*(#.*)?\n(\s*(\d+[ \t]+){3,}\d+|(\s*\d+[ \t]+\d+([ \t]+\d+)?[ \t]*(#.*)?(\n|$)){2,3}\s*$))");
    static const QRegularExpression edgeHeader(R"(\b(from|source|cost|weight)\b)",
                                               QRegularExpression::CaseInsensitiveOption);
    if (const auto id = gameId.match(text.left(100)); id.hasMatch()) {
        return id.captured(1).contains('n') ? "twiddle" : "tiles";
    }
    try {
        const State cells = parseBoard(text).cells;
        const std::set<int> numbers(cells.begin(), cells.end());
        const auto fitting =
            std::ranges::count_if(numbers, [&](int number) { return number <= std::ssize(cells); });
        if (cells.size() >= 4 && fitting + 1 >= std::ssize(cells) && !text.contains(edgeHeader)) {
            return numbers.contains(0) || text.contains(sizeLine) ? "tiles" : "twiddle";
        }
    } catch (const InputError&) {
        return text.left(2000).contains(sizeLine) ? std::optional<QString>("tiles") : std::nullopt;
    }
    return std::nullopt;
}

/// Rows of 0, 1, S and G that would be loops as edges, and that are no adjacency matrix.
bool isMazeOfDigits(const QString& text) {
    static const QRegularExpression onlyCells(R"(\A\s*+([01SG]([ \t,;]++|$)\s*+)++\z)",
                                              QRegularExpression::MultilineOption);
    static const QRegularExpression separators(R"([ \t,;])");
    if (text.size() > 100'000 || !text.contains(onlyCells)) {
        return false;
    }
    const QStringList rows = QString(text).remove(separators).split('\n', Qt::SkipEmptyParts);
    const qsizetype width = rows[0].size();
    if (rows.size() < 3 || width < 3 || std::ranges::count(rows, width, &QString::size) < rows.size()) {
        return false;
    }
    const bool hasEmptyDiagonal = rows[0][0] == '0' && rows[1][1] == '0' && rows[2][2] == '0';
    const bool couldBeMatrix = rows.size() == width && !text.contains('S') && (width > 3 || hasEmptyDiagonal);
    return !couldBeMatrix && std::ranges::any_of(rows, [](const QString& row) { return row[0] == row[1]; });
}

ProblemPtr openBoard(const QString& kind, const QString& text, Options options, Warnings& warnings) {
    if (text.contains(R"(# This puzzle is )") && !options.has("goal")) {
        options.add("goal", "spiral");
        warnings.add(tr("This board is from the 42 school, so its goal is the spiral."));
    }
    return readProblem(kind, text + '\n', options, warnings);
}

/// Beside the boards or the maze that are read from these lines.
void warnOfOtherGraph(const Source& source, const QList<qint64>& lines, Warnings& warnings) {
    for (const FoundGraph& graph : findGraphs(source).graphs) {
        const bool isRead = graph.binding.value->isList() && lines.contains(graph.binding.value->line);
        // As in neighbours = [(0, 1), (1, 0)].
        const bool mayBeMoves = graph.binding.value->isList() && graph.listing.form == Listing::Form::Edges &&
                                !graph.listing.hasCosts() && !graph.binding.speaksOf(Topic::Edges);
        if (graph.isNamed && !isRead && !mayBeMoves) {
            warnings.add(
                tr("There is also a graph here, %1, which is passed over.").arg(graph.binding.description()));
            return;
        }
    }
}

/// Of a Python or JSON text. A board comes first, since its program may keep a table of moves as a graph is
/// kept.
QString kindOfSource(const QString& text, Warnings& warnings) {
    if (const auto puzzle = namesItsValues(text) ? std::nullopt : puzzleIn(text)) {
        return *puzzle;
    }
    const Source source(text);
    Warnings unheard;
    const WrittenBoards boards = findLiteralBoards(source, unheard);
    const bool isTwiddle =
        !boards.hasBlank && (source.isData() || text.contains("twiddle", Qt::CaseInsensitive));
    const bool isBoard = !boards.start.isEmpty() && (boards.hasBlank || isTwiddle);
    const Literal* maze = isBoard ? nullptr : findLiteralMaze(source);
    if (!isBoard && maze == nullptr) {
        checkMatrixIsNoMaze(source, warnings);
        return "graph";
    }
    warnOfOtherGraph(source, isBoard ? QList{boards.startLine, boards.goalLine} : QList<qint64>{maze->line},
                     warnings);
    return !isBoard ? "grid" : isTwiddle ? "twiddle" : "tiles";
}

QString kindOfText(const QString& text, Warnings& warnings) {
    if (namesGraphFormat(text)) {
        return "graph";
    }
    if (isMovingAi(text) || !layoutOfTest(text).isEmpty()) {
        return "grid";
    }
    if (const auto both = splitStartAndGoal(text)) {
        return puzzleIn(both->first).value_or("graph");
    }
    if (looksLikeSource(text)) {
        return kindOfSource(text, warnings);
    }
    return looksLikeGrid(text) || isMazeOfDigits(text) ? "grid" : puzzleIn(text).value_or("graph");
}

Opened bareProblem(const ProblemPtr& problem, const Warnings& warnings) {
    return {{{}, {{.problem = problem, .runs = {RunSpec{}}}}, warnings.all()}};
}

std::optional<Opened> asEstimates(const QString& text, const ProblemPtr& current) {
    const auto* route = dynamic_cast<const GraphProblem*>(current.get());
    if (route == nullptr) {
        return std::nullopt;
    }
    try {
        Warnings warnings;
        const ProblemPtr problem = withEstimates(*route, text, warnings);
        return Opened{bareProblem(problem, warnings).lesson, false, true};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

Opened openLink(const QString& link) {
    LinkedLesson linked = readLink(link);
    return {.lesson = std::move(linked.lesson), .isLesson = true, .scene = linked.scene};
}

Opened openFileText(const QString& text, const QString& path, const ProblemPtr& current,
                    const Options& options) {
    if (isLink(text)) {
        return openLink(text);
    }
    if (looksLikeLesson(text)) {
        Lesson lesson = parseLesson(text);
        lesson.path = path;
        return {lesson, true};
    }
    Warnings warnings;
    ProblemPtr problem;
    if (isProblemAsJson(text)) {
        problem = problemFromJson(parseJson(text));
    } else if (looksLikeScenario(text)) {
        const auto* drive = dynamic_cast<const GridProblem*>(current.get());
        problem = path.isEmpty() && drive != nullptr ? readScenario(*drive, text).back().problem
                                                     : openScenario(text, path, options, warnings);
    } else if (const QString kind = kindOfText(text, warnings); kind == "grid") {
        problem = readGrid(text, options, warnings);
    } else if (kind != "graph") {
        problem = openBoard(kind, text, options, warnings);
    } else {
        try {
            problem = readGraph(text, options, warnings);
        } catch (const InputError&) {
            if (const std::optional<Opened> estimates = asEstimates(text, current)) {
                return *estimates;
            }
            throw;
        }
    }
    refuseForeignOptions(problemKindNamed(problem->kind()), options);
    return bareProblem(problem, warnings);
}

Opened openText(const QString& text, const ProblemPtr& current) {
    if (text.size() > largestFileBytes) {
        throw InputError(tr("This text is larger than the limit of %1 MB.").arg(largestFileBytes >> 20));
    }
    return openFileText(decodeText(text.toUtf8()), {}, current, {});
}

Opened openFile(const QString& path, const ProblemPtr& current, const Options& options) {
    const QString text = readTextFile(path);
    return readingAt(path, [&] { return openFileText(text, path, current, options); });
}

QString problemAsText(const Problem& problem, GraphFormat format) {
    const auto write = problemKindNamed(problem.kind()).formats.asText;
    return write != nullptr ? write(problem, format) : problemAsJson(problem);
}

} // namespace searchlab
