#include "app/cli/report.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/teaching/check/any_ties.hpp"
#include "core/teaching/practice/path_marking.hpp"
#include "core/teaching/practice/written_order.hpp"
#include "core/text/input_error.hpp"

namespace searchlab {
namespace {

QJsonObject jsonOfMarking(const Marking& marking, const Problem& problem) {
    QJsonArray rightUnder;
    for (const Misreading& reading : marking.rightUnder) {
        rightUnder << reading.options;
    }
    return {{"correct", marking.isCorrect()},
            {"first_wrong_step", marking.firstWrongStep
                                     ? QJsonValue(static_cast<qint64>(*marking.firstWrongStep))
                                     : QJsonValue()},
            {"expected", marking.expected ? QJsonValue(problem.text(*marking.expected)) : QJsonValue()},
            {"explanation", marking.explanation},
            {"right_under", rightUnder}};
}

/// Of an order and a path, the first that is wrong.
Marking markWritten(const ProblemPtr& problem, const RunSpec& run, const Invocation& invocation) {
    const Options& options = invocation.arguments.options();
    const Limits limits = invocation.arguments.limits();
    const bool takesAnyTies = options.has("any-ties");
    Marking order;
    if (options.has("answer")) {
        order = (takesAnyTies ? markWithAnyTies : markOrder)(
            problem, run, readWrittenOrder(options.value("answer"), *problem), limits, invocation.task);
    }
    if (!options.has("path")) {
        return order;
    }
    Marking path = markPath(problem, run, readWrittenPath(options.value("path"), *problem),
                            takesAnyTies ? TieRule::Any : TieRule::AsSet, limits, invocation.task);
    Marking& decisive = order.isCorrect() ? path : order;
    const QString other = (order.isCorrect() ? order : path).explanation;
    if (!other.isEmpty()) {
        decisive.explanation +=
            ' ' + (order.isCorrect() ? tr("The order: %1") : tr("The path: %1")).arg(other);
    }
    return decisive;
}

Answer runMark(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    if (!arguments.options().has("answer") && !arguments.options().has("path")) {
        throw InputError(
            tr("mark needs an order of expansion, as in --answer \"Arad; Sibiu; Fagaras\", or a --path."));
    }
    const Scene scene = arguments.scene();
    const Problem& problem = *scene.problem;
    RunSpec run = scene.runs.front();
    run.search.reset();
    const Marking marking = markWritten(scene.problem, run, invocation);
    const ExitCode exitCode = marking.isCorrect() ? Done : marking.wasCutShort ? LimitReached : Negative;
    if (invocation.format != Format::Text) {
        return {writeData(withCalling(jsonOfMarking(marking, problem), run),
                          {"correct", "first_wrong_step", "expected", "explanation"}, invocation.format),
                exitCode};
    }
    const QString verdict = exitCode == Negative ? tr("Wrong.") + ' ' : "";
    const QString heading = arguments.options().has("any-ties")
                                ? tr("%1, with any ties").arg(describeRun(run, problem)) + "\n\n"
                                : describeSearch(run, problem);
    return {heading + verdict + marking.explanation + '\n', exitCode};
}

} // namespace

Command markCommand() {
    return {"mark", tr("Check a written order of expansion or path, and explain its first wrong step."),
            R"(mark romania --answer "Arad; Sibiu; Fagaras; Bucharest")",
            searchOptions() +
                OptionList{{"answer", "TEXT", tr("the nodes in order, with or without the goal")},
                           {"path", "TEXT", tr("the path that is found, perhaps with its cost; or none")},
                           {"any-ties", "", tr("accept every order that some way of breaking ties gives")}},
            runMark};
}

} // namespace searchlab
