#include "app/cli/command.hpp"
#include "app/cli/progress_line.hpp"
#include "core/text/input_error.hpp"
#include "core/text/names.hpp"
#include "core/text/output.hpp"

#include <QCoreApplication>

#include <iostream>

namespace searchlab {
namespace {

std::vector<Command> commands() {
    return {solveCommand(),    traceCommand(), estimateCommand(),   compareCommand(),
            scrambleCommand(), auditCommand(), experimentCommand(), markCommand()};
}

OptionList optionsOf(const Command& command) {
    return command.options +
           OptionList{allowCodeOption(), {"format", "F", "text, json or csv; text by default"}};
}

QString overview() {
    QString text = "Usage: searchlab-cli COMMAND PROBLEM [OPTION]...\n\nCommands:\n";
    for (const Command& command : commands()) {
        text += "  " + command.name.leftJustified(12) + command.summary + '\n';
    }
    return text + "\nProblems:\n" + describeProblems() +
           "\nExit status: 0 done, 1 no solution, a failed audit or a wrong answer,\n"
           "2 bad input, 3 a limit was reached.\n"
           "searchlab-cli COMMAND --help lists a command's options.\n";
}

QString helpFor(const Command& command) {
    return QString("Usage: searchlab-cli %1 PROBLEM "
                   "[OPTION]...\n%2\n\nProblems:\n%3\nOptions:\n%4\nExample:\n  searchlab-cli %5\n")
        .arg(command.name, command.summary, describeProblems(), describeOptions(optionsOf(command)),
             command.example);
}

Command commandNamed(const QString& name) {
    QStringList names;
    for (const Command& command : commands()) {
        names << command.name;
    }
    return commands()[indexOfName(name, names, "command")];
}

Answer answer(QStringList words) {
    if (words.isEmpty()) {
        return {{}, BadInput, overview().trimmed()};
    }
    if (words.contains("--version")) {
        return {"Search Lab " SEARCHLAB_VERSION "\n"};
    }
    const bool wantsHelp = words.removeAll("--help") + words.removeAll("-h") > 0 || words[0] == "help";
    if (wantsHelp) {
        words.removeOne("help");
        return {words.isEmpty() ? overview() : helpFor(commandNamed(words[0]))};
    }
    const Command command = commandNamed(words.takeFirst());
    const Arguments arguments(words, optionsOf(command));
    if (!arguments.hasProblem()) {
        throw InputError(
            QString("%1 needs a problem, as in: searchlab-cli %2").arg(command.name, command.example));
    }
    const auto format = static_cast<Format>(
        indexOfName(arguments.options().value("format", "text"), {"text", "json", "csv"}, "format"));
    ProgressLine progress;
    Answer result = command.run({arguments, format, progress.task()});
    QStringList remarks;
    for (const QString& warning : arguments.warnings()) {
        remarks << "Warning: " + warning;
    }
    result.remark = (remarks << result.remark).join('\n').trimmed();
    return result;
}

} // namespace
} // namespace searchlab

int main(int argc, char** argv) {
    using namespace searchlab;
    // Qt warns on stderr under any locale but UTF-8, and marking scripts often run with none.
    if (qEnvironmentVariableIsEmpty("LC_ALL") || qgetenv("LC_ALL") == "C" || qgetenv("LC_ALL") == "POSIX") {
        qputenv("LC_ALL", "C.UTF-8");
    }
    surviveFileSizeLimit();
    const QCoreApplication application(argc, argv);
    try {
        const Answer result = answer(QCoreApplication::arguments().mid(1));
        writeStandardOutput(result.output);
        if (!result.remark.isEmpty()) {
            std::cerr << result.remark.toStdString() << '\n';
        }
        return result.exitCode;
    } catch (const std::bad_alloc&) {
        std::cerr << "searchlab-cli: The machine ran out of memory.\n";
        return LimitReached;
    } catch (const std::exception& error) {
        std::cerr << "searchlab-cli: " << error.what() << '\n';
        return BadInput;
    }
}
