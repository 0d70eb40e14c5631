#pragma once

#include "app/common/arguments.hpp"
#include "core/engine/task.hpp"
#include "core/text/tr.hpp"

#include <QJsonObject>
#include <QJsonValue>

namespace searchlab {

enum class Format { Text, Json, Csv };

struct Invocation {
    const Arguments& arguments;
    Format format;
    Task task;
};

/// A command prints nothing itself, so that bad input leaves stdout empty.
struct Answer {
    QString output;
    ExitCode exitCode = Done;
    QString remark; ///< for stderr
};

struct Command {
    QString name;
    QString summary;
    QString example;
    OptionList options;
    Answer (*run)(const Invocation&);
    bool needsProblem = true;
};

Command solveCommand();
Command traceCommand();
Command estimateCommand();
Command compareCommand();
Command scrambleCommand();
Command auditCommand();
Command experimentCommand();
Command markCommand();
Command checkCommand();
Command rangesCommand();
Command gradeCommand();

struct SearchCheck;
QJsonObject jsonOfCheck(const SearchCheck& check);

} // namespace searchlab
