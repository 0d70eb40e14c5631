#include "ui/export/captions.hpp"

#include "core/analysis/comparison.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/problems/board/board_problem.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "core/problems/grid/grid_problem.hpp"
#include "core/problems/twiddle/twiddle_problem.hpp"
#include "core/teaching/print/trace.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/views/chart_data.hpp"

namespace searchlab {
namespace {

/// The problem less its start, and then its goal.
std::pair<QString, QString> spaceAndGoalOf(const Problem& problem) {
    if (const auto* board = dynamic_cast<const BoardProblem*>(&problem)) {
        const auto* twiddle = dynamic_cast<const TwiddleProblem*>(board);
        const bool isOneWay = twiddle != nullptr && twiddle->turns() != Turns::Both;
        return {kitOf(problem).title + ", " + board->shape().text() +
                    (isOneWay
                         ? QString(", %1 turns only").arg(turnsNames().at(static_cast<int>(twiddle->turns())))
                         : ""),
                board->label(board->goal().cells)};
    }
    if (const auto* drive = dynamic_cast<const GridProblem*>(&problem)) {
        return {QString("A %1x%2 grid with %3 moves")
                    .arg(drive->grid().width())
                    .arg(drive->grid().height())
                    .arg(drive->hasDiagonals() ? 8 : 4),
                drive->label(State{drive->to()})};
    }
    QStringList goals;
    for (const int goal : dynamic_cast<const GraphProblem&>(problem).goals()) {
        goals << problem.label(State{goal});
    }
    return {problem.kind() == "graph" ? "A graph of " + countOf(problem.placeCount(), "node")
                                      : kitOf(problem).title,
            joinWords(isolated(goals), "or")};
}

/// Each in full, with their rules once if they share them.
QString describeRuns(const std::vector<RunSpec>& runs, const Problem& problem) {
    QStringList names;
    QStringList headings;
    QStringList rules;
    for (const RunSpec& run : runs) {
        names << describeRun(run, problem);
        headings << headingOf(run, problem);
        rules << describeRules(resolveRules(run, problem));
    }
    return rules.count(rules.first()) == rules.size() ? names.join("; ") + ". " + rules.first() + '.'
                                                      : headings.join(' ');
}

} // namespace

QString describeProblem(const Problem& problem) {
    const auto [space, goal] = spaceAndGoalOf(problem);
    return QString("%1, from %2 to %3.").arg(space, isolated(problem.label(problem.start())), goal);
}

QString describeSpace(const Problem& problem) {
    const auto [space, goal] = spaceAndGoalOf(problem);
    return QString("%1, to the goal %2.").arg(space, goal);
}

QString captionOf(const Moment& moment, const Document& document) {
    if (!moment.snapshot) {
        return {};
    }
    return headingOf(document.run(), *moment.problem) + " Step " +
           formatCount(moment.snapshot->counters.steps) + '.';
}

QString captionOf(const QWidget& numbers, MainWindow& window) {
    const Document& document = window.document();
    const Problem& problem = *document.problem();
    const bool isOfOneSearch = window.player().job().has_value();
    const bool isAudit = document.page() == Page::Heuristics;
    QStringList sentences{numbers.whatsThis().isEmpty() ? numbers.accessibleName() + '.'
                                                        : numbers.whatsThis()};
    if (!isAudit) { // which is of heuristics, whatever the algorithm
        sentences << describeRuns(
            document.page() == Page::Compare ? document.runs() : std::vector{document.run()}, problem);
    }
    sentences << (isOfOneSearch || document.page() == Page::Practice ? describeProblem(problem)
                                                                     : describeSpace(problem));
    if (isOfOneSearch && document.page() == Page::Compare &&
        dynamic_cast<const ChartData*>(&numbers) == nullptr) {
        sentences << timingNote(document.runs());
    }
    if (isOfOneSearch && !window.player().isAtEnd()) {
        sentences << QString("Up to step %1, before the end.").arg(formatCount(window.player().frame().step));
    }
    return sentences.join(' ').simplified();
}

Table withCaptionColumn(Table table, const QString& caption) {
    table.columns.push_back({"about"});
    for (QStringList& row : table.rows) {
        row.resize(std::ssize(table.columns));
    }
    if (!table.rows.isEmpty()) {
        table.rows.first().last() = caption;
    }
    return table;
}

} // namespace searchlab
