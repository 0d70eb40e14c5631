#pragma once

#include "core/io/options.hpp"
#include "core/problems/board/board_problem.hpp"
#include "core/search/random.hpp"
#include "core/text/input_error.hpp"

namespace searchlab::testing {

QString dataPath(const QString& name);
/// The rows of a tab-separated file in tests/data, less its header.
QList<QStringList> dataRows(const QString& name);

/// From words such as "tiles 724506831 --goal blank-first --algorithm bfs".
ProblemPtr problemFrom(const QString& words);
BoardProblemPtr boardFrom(const QString& words);
RunSpec runFrom(const QString& words);

/// A small graph with one-way edges, loops, parallel edges, zero costs, ties and perhaps no route.
ProblemPtr randomGraph(Random& random);
/// At most 7x7, with walls and rough ground.
ProblemPtr randomGrid(Random& random);
/// A small graph, or a board of either puzzle a few moves from its goal.
ProblemPtr randomProblem(Random& random);
/// Any algorithm, with any heuristic and settings that it accepts.
RunSpec randomRun(const Problem& problem, Random& random);

/// The message of the InputError that `action` throws, or "no error".
QString errorOf(const auto& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.message();
    }
    return "no error";
}

/// The text, if it lacks the part.
std::optional<QString> textLacking(const QString& text, const auto& part) {
    return text.contains(part) ? std::nullopt : std::optional(text);
}

} // namespace searchlab::testing

/// Like QVERIFY(text.contains(part)), but a failure shows the text, which is evaluated once.
#define VERIFY_CONTAINS(text, part)                                                                          \
    if (const auto lacking = searchlab::testing::textLacking(text, part); lacking)                           \
    QFAIL(qPrintable(*lacking + "\nlacks " #part))
