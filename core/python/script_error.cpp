#include "core/python/script_error.hpp"

#include "core/text/format.hpp"

#include <QHash>
#include <QRegularExpression>

namespace searchlab {
namespace {

/// Why the file cannot serve at all.
QString explainLoading(const QString& cause, const QString& detail, const ScriptLimits& limits) {
    const QHash<QString, QString> sentences{
        {"time", tr("Loading it was stopped after %1 s. Is there an endless loop?")
                     .arg(formatCost(limits.loadSeconds))},
        {"memory", tr("Loading it ran out of memory: it may use %1 MB.").arg(formatCount(limits.megabytes))},
        {"crash", tr("Loading it made Python crash (%1).").arg(detail)},
        {"unknown-function", tr("There is no function named %1.").arg(detail)},
        {"defined-again",
         tr("The class %1 is defined again here, which hides the earlier one. Rename one of them.")
             .arg(detail)},
        {"no-function",
         tr("There is no function here. Write one that begins like def heuristic(state, goal):")},
        {"several-functions", tr("Several functions could be the heuristic.")},
        {"parameters",
         tr("%1 must take the state and, if it likes, the goal: one or two parameters.").arg(detail)},
        {"no-such-form", tr("No board has that form and blank. The blank must be no tile, and in a string "
                            "all are one letter long.")},
        {"no-search",
         tr("There is no search here. Write one that begins like def astar(graph, start, goal, h): or "
            "def aStarSearch(problem, heuristic):")},
        {"several-searches", tr("There are several searches, and their names do not tell which is meant.")},
        {"search-parameters", tr("%1 must take a problem, or a graph, a start and a goal.").arg(detail)},
        {"expands-nothing",
         tr("%1 asked for the successors of no state but the start. It must get them from the "
            "graph or the problem that it is given, and not from one of its own.")
             .arg(detail)},
        {"never-ends",
         tr("%1 does not end, even on a small graph. Does its loop take a node off the frontier?")
             .arg(detail)},
        {"no-heuristic", tr("%1 cannot be given a heuristic. Add a parameter h, or check it as a search that "
                            "uses none.")
                             .arg(detail)},
        {"not-a-state", tr("It asked the problem about %1, which is no state. Pass the state itself, and "
                           "stop once the frontier is empty.")
                            .arg(detail)},
        {"no-problem",
         tr("There is no problem here. Write a function successors(state), with a start and a goal, "
            "or a class as in the examples.")},
        {"unknown-problem", tr("There is no problem named %1.").arg(detail)},
        {"no-instance",
         tr("The class %1 is never used. Add a line like problem = %1(…), with its start.").arg(detail)},
        {"no-start", tr("It has no start. Add a line like start = …")},
        {"no-goal", tr("It has no goal. Add a line like goal = …, or a function is_goal(state).")},
        {"no-state", tr("Its start is None.")}};
    return sentences.value(cause, detail);
}

QString explainCall(const QString& call, const QString& cause, const QString& detail,
                    const ScriptLimits& limits) {
    const QHash<QString, QString> sentences{
        {"time", tr("%1 was stopped after %2 s. Is there an endless loop?")
                     .arg(call, formatCost(limits.callSeconds))},
        {"memory", tr("%1 ran out of memory: it may use %2 MB.").arg(call, formatCount(limits.megabytes))},
        {"crash", tr("%1 made Python crash (%2).").arg(call, detail)},
        {"none", tr("%1 returned None instead of a number. Is a return missing?").arg(call)},
        {"text", tr("%1 returned the text %2 instead of a number.").arg(call, detail)},
        {"overflow", tr("%1 returned a number too large to use.").arg(call)},
        {"type", tr("%1 returned a value of type %2 instead of a number.").arg(call, detail)},
        {"nan", tr("%1 returned NaN, which is not a number.").arg(call)},
        {"negative", tr("%1 returned %2, but an estimate cannot be negative.").arg(call, detail)},
        {"not-a-state", explainLoading(cause, detail, limits)},
        {"too-many-states",
         tr("%1 goes through the whole graph first, and this problem has too many states for "
            "that. Fill its tables as it meets each state.")
             .arg(call)},
        {"no-estimate", tr("%1 is missing from the dictionary of estimates. Add it there.").arg(call)},
        {"no-successors", tr("%1 gave None instead of a list. Is a return missing?").arg(call)},
        {"no-state",
         tr("%1 gave None for a successor. Is a return missing, or a move that cannot be made?").arg(call)},
        {"bad-cost", tr("%1 gave a move that costs %2, but a cost is a number from 0 up.").arg(call, detail)},
        {"changes-its-parent",
         tr("%1 changed that state itself, into %2. Copy the state before changing it.").arg(call, detail)},
        {"differs",
         tr("%1 gave other successors the second time. They must depend on the state alone, and not on "
            "chance or on earlier calls.")
             .arg(call)}};
    return sentences.value(cause, tr("%1 raised %2").arg(call, detail));
}

/// What to change, where Python's own error does not say.
QString adviceOn(const QJsonObject& failure, const QString& code) {
    static const QRegularExpression oldPrint(R"(^print\s+[^\s(=])");
    const QString type = failure["type"].toString();
    const QString name = failure["name"].toString();
    if (failure["cause"] != "exception") {
        return {};
    }
    if (code.contains(oldPrint) || name == "raw_input" || name == "xrange") {
        return tr("This is Python 2. In Python 3, write print(…), input and range.");
    }
    if (failure["is_unfitted_search"].toBool() && name.isEmpty()) {
        return tr("That was on a small graph of named nodes, given in every way that Search Lab knows. The "
                  "search must work on any states, and not only on cells or boards, and get its successors "
                  "from the graph or the problem.");
    }
    if (failure["is_in_a_module"].toBool()) {
        return tr("That module is perhaps for Python 2. If it is the framework’s, it can be left out.");
    }
    if (failure["is_tie"].toBool()) {
        return tr("Two entries of the frontier had to be compared, and could not be. Put a counter after the "
                  "priority, or give the class a method __lt__.");
    }
    const QHash<QString, QString> advice{
        {"SyntaxError", tr("Correct that line, or the end of the one before it.")},
        {"IndentationError", tr("Indent the lines of a block alike.")},
        {"TabError", tr("Indent with spaces alone, or with tabs alone.")},
        {"NameError", tr("Define %1 in this file, or correct its spelling.").arg(name)},
        {"OnlyInMainPart",
         tr("Only the main part sets %1, and that is not run. Set it above the main part.").arg(name)},
        {"NoInput", tr("Nobody can type here. Write the value into the code, or take it as a parameter.")},
        {"ModuleNotFoundError",
         tr("Put the module %1 beside this file, install it, or do without it.").arg(name)},
        {"ImportError", tr("Put the module that has it beside this file.")},
        {"FileNotFoundError", tr("Write that file’s whole path, or its contents into the code.")},
        {"RecursionError", tr("The recursion is endless, or too deep for Python. Use a loop.")},
        {"ZeroDivisionError", tr("Treat the case in which the divisor is 0 apart.")},
        {"UnboundLocalError",
         tr("Give that variable a value on every way to this line, or declare it global.")},
        {"NotImplementedError", tr("That part of the file has yet to be written.")}};
    if (advice.contains(type)) {
        return advice[type];
    }
    return failure["is_unfitted"].toBool() ? tr("It failed on every form of state that was tried. Correct "
                                                "that line, or make it take a state "
                                                "like the one shown.")
           : code.isEmpty() ? tr("Compare its methods with those that its framework needs, in the manual.")
                            : tr("Correct that line, or what it was given.");
}

} // namespace

ScriptError errorOfFailure(const QJsonObject& failure, const Script& script, const ScriptCall& call,
                           const ScriptLimits& limits) {
    ScriptError::Facts facts{failure["line"].toInt(), call.state,
                             failure["functions"].toVariant().toStringList(), failure["cause"] == "time"};
    const QString cause = failure["cause"].toString();
    const QString detail =
        cause == "exit" ? tr("SystemExit: the code called exit()") : failure["detail"].toString();
    const QString words = failure.contains("argument")
                              ? call.function + '(' + failure["argument"].toString() + ')'
                              : call.words;
    const bool wasLoading = call.words.isEmpty() || failure["loading"].toBool();
    QString message = atPlace(
        facts.line > 0 ? tr("%1, line %2").arg(script.name, QString::number(facts.line)) : script.name,
        wasLoading ? explainLoading(cause, detail, limits) : explainCall(words, cause, detail, limits));
    QStringList others = facts.functions;
    others.removeAll(detail);
    const bool mayMeanAnother =
        cause.startsWith("several") || cause.startsWith("unknown") || cause == "expands-nothing";
    facts.needsChoice = mayMeanAnother && !others.isEmpty();
    if (facts.needsChoice) {
        message +=
            ' ' +
            tr("Choose %1, as in %2:%3.").arg(joinAlternatives(others, 40), script.name, others.first());
    }
    const QString code = script.source.split('\n').value(facts.line - 1).trimmed();
    if (!code.isEmpty()) {
        message += "\n    " + code.left(200);
    }
    if (const QString advice = adviceOn(failure, code); !advice.isEmpty()) {
        message += '\n' + advice;
    }
    return {message, facts};
}

} // namespace searchlab
