#include "app/cli/report.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/teaching/check/any_ties.hpp"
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

Answer runMark(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    if (!arguments.options().has("answer")) {
        throw InputError(tr("mark needs an order of expansion, as in --answer \"Arad; Sibiu; Fagaras\"."));
    }
    const Scene scene = arguments.scene();
    const Problem& problem = *scene.problem;
    RunSpec run = scene.runs.front();
    run.search.reset();
    const std::vector<State> answer = readWrittenOrder(arguments.options().value("answer"), problem);
    const Marking marking = (arguments.options().has("any-ties") ? markWithAnyTies : markOrder)(
        scene.problem, run, answer, arguments.limits(), invocation.task);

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
    return {"mark", tr("Check a written order of expansion, and explain its first wrong step."),
            R"(mark romania --answer "Arad; Sibiu; Fagaras; Bucharest")",
            searchOptions() +
                OptionList{{"answer", "TEXT", tr("the nodes in order, with or without the goal")},
                           {"any-ties", "", tr("accept every order that some way of breaking ties gives")}},
            runMark};
}

} // namespace searchlab
