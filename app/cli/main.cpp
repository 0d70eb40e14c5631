#include "app/cli/command.hpp"
#include "app/common/progress_line.hpp"
#include "core/python/calling.hpp"
#include "core/text/console.hpp"
#include "core/text/input_error.hpp"
#include "core/text/names.hpp"
#include "core/text/numbers.hpp"
#include "core/text/output.hpp"
#include "core/text/translation.hpp"

#include <QCoreApplication>
#include <QRegularExpression>

namespace searchlab {
namespace {

std::vector<Command> commands() {
    return {solveCommand(),    traceCommand(),  estimateCommand(),   compareCommand(),
            scrambleCommand(), auditCommand(),  experimentCommand(), markCommand(),
            checkCommand(),    rangesCommand(), gradeCommand()};
}

OptionList optionsOf(const Command& command) {
    return command.options + stateFormOptions() +
           OptionList{allowCodeOption(), {"format", "F", tr("text, json or csv; text by default")}};
}

QString overview() {
    QString text = tr("Usage: searchlab-cli COMMAND PROBLEM [OPTION]...") + "\n\n" + tr("Commands:") + '\n';
    for (const Command& command : commands()) {
        text += "  " + command.name.leftJustified(12) + command.summary + '\n';
    }
    return text + '\n' + tr("Problems:") + '\n' + describeProblems() + '\n' +
           tr("Exit status: 0 done, 1 no solution found, a failed audit or a wrong answer,\n2 bad input, 3 a "
              "limit was reached.") +
           '\n' + tr("searchlab-cli COMMAND --help lists a command's options.") + '\n';
}

QString helpFor(const Command& command) {
    return QStringList{tr("Usage: searchlab-cli %1 PROBLEM [OPTION]...").arg(command.name),
                       command.summary,
                       "",
                       tr("Problems:"),
                       describeProblems(),
                       tr("Options:"),
                       describeOptions(optionsOf(command)),
                       tr("Example:"),
                       "  searchlab-cli " + command.example,
                       ""}
        .join('\n');
}

Command commandNamed(const QString& name) {
    QStringList names;
    for (const Command& command : commands()) {
        names << command.name;
    }
    return commands()[indexOfName(name, names, tr("There is no command “%1”."))];
}

QStringList optionsFor(const Calling& calling) {
    QStringList hints;
    if (!calling.ownGoal.empty()) {
        hints << tr("For its goal, add --goal %1.").arg(joinNumbers(calling.ownGoal, ","));
    }
    if (calling.rival) {
        hints << tr("--state-form and --blank set the form.");
    }
    return hints;
}

Answer answer(QStringList words) {
    if (words.isEmpty()) {
        return {{}, BadInput, overview().trimmed()};
    }
    if (words.contains("--version")) {
        return {"Search Lab " SEARCHLAB_VERSION "\n"}; // not translated
    }
    const bool wantsHelp = words.removeAll("--help") + words.removeAll("-h") > 0 || words[0] == "help";
    if (wantsHelp) {
        words.removeOne("help");
        return {words.isEmpty() ? overview() : helpFor(commandNamed(words[0]))};
    }
    const Command command = commandNamed(words.takeFirst());
    const Arguments arguments(words, optionsOf(command));
    if (command.needsProblem && !arguments.hasProblem()) {
        throw InputError(
            tr("%1 needs a problem, as in: searchlab-cli %2").arg(command.name, command.example));
    }
    const auto format =
        static_cast<Format>(indexOfName(arguments.options().value("format", "text"), {"text", "json", "csv"},
                                        tr("There is no format “%1”.")));
    ProgressLine progress;
    Answer result = command.run({arguments, format, progress.task()});
    QStringList remarks;
    for (const QString& warning : arguments.warnings()) {
        remarks << tr("Warning: %1").arg(warning);
    }
    for (const auto& [script, calling] : recordedCallings()) {
        // Data says how it was called in a field, so that only a doubt needs words.
        const QStringList sentences = QStringList(format == Format::Text ? 1 : 0, calling.sentence()) +
                                      calling.caveats() + optionsFor(calling);
        if (!sentences.isEmpty()) {
            remarks << atPlace(script.name, sentences.join(' '));
        }
    }
    result.remark = (remarks << result.remark).join('\n').trimmed();
    return result;
}

/// What scripts read is the same in every language.
bool asksForData(const QStringList& words) {
    return words.join('=').contains(QRegularExpression(R"((?i)(^|=)--?format=\s*(json|csv))"));
}

int runProgram(int argc, char** argv) {
    const QStringList words = openConsole(argc, argv);
    if (!asksForData(words)) {
        loadTranslation();
    }
    // Qt warns on stderr under any locale but UTF-8, and marking scripts often run with none.
    if (qEnvironmentVariableIsEmpty("LC_ALL") || qgetenv("LC_ALL") == "C" || qgetenv("LC_ALL") == "POSIX") {
        qputenv("LC_ALL", "C.UTF-8");
    }
    surviveFileSizeLimit();
    const QCoreApplication application(argc, argv);
    const Answer result = answer(words);
    writeStandardOutput(result.output);
    if (!result.remark.isEmpty()) {
        writeStandardError(result.remark + '\n');
    }
    return result.exitCode;
}

int fail(const QString& message, ExitCode exitCode) {
    writeStandardError("searchlab-cli: " + message + '\n');
    return exitCode;
}

int runOrFail(int argc, char** argv) {
    try {
        return runProgram(argc, argv);
    } catch (const std::bad_alloc&) {
        return fail(tr("The machine ran out of memory."), LimitReached);
    } catch (const std::exception& error) {
        return fail(error.what(), BadInput);
    }
}

} // namespace
} // namespace searchlab

int main(int argc, char** argv) {
    return searchlab::runOrFail(argc, argv);
}
