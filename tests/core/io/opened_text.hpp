#pragma once

#include "core/io/any_file.hpp"
#include "core/io/grid/grid_file.hpp"
#include "core/problems/board/board_problem.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/graph_text.hpp"

// What a text opens as, in few enough words to compare.
namespace searchlab::testing {

/// As in "S to G H; S=3 G=0".
inline QString endsAndEstimatesIn(const GraphProblem& problem) {
    const auto& places = problem.graph().places();
    QString text = places[problem.from()].name + " to";
    for (const int goal : problem.goals()) {
        text += ' ' + places[goal].name;
    }
    text += ';';
    for (const Graph::Place& place : places) {
        text += place.estimate ? ' ' + place.name + '=' + QString::number(*place.estimate) : QString();
    }
    return text;
}

inline GraphProblemPtr openedGraph(const QString& text, const ProblemPtr& current = {}) {
    return std::dynamic_pointer_cast<const GraphProblem>(openText(text, current).lesson.scenes[0].problem);
}

/// A graph's edges, a grid's rows, a board and its goal, or the error.
inline QString openedAs(const QString& text) {
    const auto digits = [](const State& cells) {
        QString all;
        for (const int cell : cells) {
            all += QString::number(cell);
        }
        return all;
    };
    try {
        const ProblemPtr problem = openText(text).lesson.scenes[0].problem;
        if (const auto* route = dynamic_cast<const GraphProblem*>(problem.get())) {
            return edgesIn(route->graph());
        }
        if (const auto* drive = dynamic_cast<const GridProblem*>(problem.get())) {
            return writeGrid(*drive).trimmed().replace('\n', '/');
        }
        return problem->kind() + ' ' + digits(problem->start()) + " to " +
               digits(asBoard(problem)->goal().cells);
    } catch (const InputError& error) {
        return "Refused. " + error.message();
    }
}

inline QString warningsOnOpening(const QString& text) {
    return openText(text).lesson.warnings.join('\n');
}

} // namespace searchlab::testing

/// A failure shows the text as well.
#define VERIFY_OPENS_AS(text, expected)                                                                      \
    QVERIFY2(openedAs(text) == (expected), qPrintable(QString(text) + "\n=> " + openedAs(text)))
