#include "app/cli/report.hpp"
#include "core/io/graph/graph_file.hpp"
#include "core/teaching/check/search_check.hpp"
#include "core/wording/narration.hpp"

namespace searchlab {
namespace {

const Hunt::Counterexample* counterexampleOf(const SearchCheck& check) {
    return check.hunt && check.hunt->counterexample ? &*check.hunt->counterexample : nullptr;
}

QString graphOf(const Hunt::Counterexample& found) {
    return writeGraph(dynamic_cast<const GraphProblem&>(*found.trial.problem), GraphFormat::Csv);
}

ExitCode exitCodeOfCheck(const SearchCheck& check) {
    if (check.onProblem) {
        return !check.onProblem->ruling.isRight() ? Negative
               : check.onProblem->isUnfinished()  ? LimitReached
                                                  : Done;
    }
    return counterexampleOf(check) != nullptr ? Negative : Done;
}

QStringList paragraphsOf(const SearchCheck& check) {
    QStringList paragraphs;
    if (check.onProblem) {
        const ExitCode code = exitCodeOfCheck(check);
        const QString verdict = code == Done       ? tr("A correct %1 on this problem.")
                                : code == Negative ? tr("Not a correct %1 on this problem.")
                                                   : tr("No verdict on this %1.");
        paragraphs << verdict.arg(nameInSentence(check.algorithm)) + ' ' +
                          sentencesOfProblem(check).join(' ');
    }
    if (const Hunt::Counterexample* found = counterexampleOf(check)) {
        paragraphs << headlineOfHunt(check) + ". " + sentencesOfHunt(check).join(' ')
                   << explainRuling(found->ruling, found->trial, check.algorithm);
    } else if (!check.onProblem) {
        paragraphs << headlineOfHunt(check) + ". " + sentencesOfHunt(check).join(' ');
    }
    return paragraphs;
}

Answer runCheck(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    const Scene scene = arguments.scene();
    const RunSpec& run = scene.runs.front();
    if (!run.search) {
        throw InputError(tr("check needs a search, as in --search mine.py --algorithm astar."));
    }
    const SearchCheck check = checkSearch(run, arguments.hasProblem() ? scene.problem : nullptr, false,
                                          arguments.limits(), invocation.task);
    if (invocation.format != Format::Text) {
        return {
            writeData(withCalling(jsonOfCheck(check), run),
                      {"correct", "fault", "first_wrong_step", "cost", "expanded", "rules", "explanation"},
                      invocation.format),
            exitCodeOfCheck(check)};
    }
    QString text = run.search->name + ':' + check.function + "\n\n" + paragraphsOf(check).join("\n\n") + '\n';
    if (const Hunt::Counterexample* found = counterexampleOf(check)) {
        text += '\n' + graphOf(*found);
    }
    return {text, exitCodeOfCheck(check)};
}

} // namespace

QJsonObject jsonOfCheck(const SearchCheck& check) {
    const Hunt::Counterexample* found = counterexampleOf(check);
    const ExitCode code = exitCodeOfCheck(check);
    QJsonArray rules;
    for (const RunSpec& run : check.onProblem ? check.onProblem->rules : check.huntRules) {
        rules << optionsOfRules(run);
    }
    const QJsonValue null;
    QJsonObject data{{"correct", code == LimitReached ? null : code == Done},
                     {"explanation", paragraphsOf(check).join(' ')},
                     {"function", check.function},
                     {"rules", rules},
                     {"counterexample", found != nullptr ? graphOf(*found) : null},
                     {"fault", found != nullptr && !found->fault.name.isEmpty() ? found->fault.name : null},
                     {"graphs", check.hunt ? static_cast<qint64>(check.hunt->trials.size()) : 0},
                     {"first_wrong_step", null},
                     {"cost", null},
                     {"expanded", null},
                     {"expanded_range", null}};
    if (check.onProblem || found != nullptr) {
        const Trial& trial = check.onProblem ? check.onProblem->trial : found->trial;
        const Ruling& ruling = check.onProblem ? check.onProblem->ruling : found->ruling;
        data["first_wrong_step"] = ruling.isRight() ? null : static_cast<qint64>(ruling.step);
        data["cost"] = jsonCost(costOfSolution(trial.trace.path, *trial.problem).value_or(infinity));
        data["expanded"] = trial.trace.isWatched ? static_cast<qint64>(trial.trace.order.size()) : null;
    }
    if (check.onProblem && check.onProblem->range) {
        data["expanded_range"] = QJsonArray{static_cast<qint64>(check.onProblem->range->least),
                                            static_cast<qint64>(check.onProblem->range->most)};
    }
    return data;
}

Command checkCommand() {
    return {"check",
            tr("Check a search in Python: on PROBLEM, or without one on hundreds of small graphs."),
            R"(check --search mine.py --algorithm astar)",
            searchOptions(),
            runCheck,
            false};
}

} // namespace searchlab
