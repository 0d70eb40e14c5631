#pragma once

#include "core/io/any_file.hpp"
#include "core/io/options.hpp"

// The part of the command line that the app and searchlab-cli share.
namespace searchlab {

enum ExitCode { Done = 0, Negative = 1, BadInput = 2, LimitReached = 3 };

struct OptionHelp {
    QString name;
    QString valueName; ///< empty for a flag
    QString description;
};

using OptionList = QList<OptionHelp>;

/// The options that choose an algorithm, its rules and its limits.
OptionList searchOptions();
OptionHelp heuristicOption();
/// How a heuristic in Python gets a board.
OptionList stateFormOptions();
void setStateForm(const Options& options, Script& script);
OptionHelp runOption();
OptionHelp memoryOption();
OptionHelp allowCodeOption();

// Sections of --help, without their headings.
QString describeOptions(const OptionList& options);
QString describeProblems();

/// PROBLEM and the options after it.
class Arguments {
public:
    /// `known` adds to the problems' own options. Throws an InputError.
    Arguments(const QStringList& words, const OptionList& known);

    const Options& options() const { return options_; }
    bool hasProblem() const { return !positionals_.isEmpty(); }

    /// The lesson that was named, or one made of the problem. The options have changed the scene to show.
    Lesson lesson() const;
    /// The scene to show: the first, unless a link names another.
    std::size_t sceneIndex() const { return named().scene; }
    /// That scene. Throws an InputError that shows any code in it that is not allowed.
    Scene scene() const;
    /// About the problem's files and the options, once they have been read.
    QStringList warnings() const { return named_ ? named_->lesson.warnings + idleOptions_ : QStringList(); }
    Limits limits(const Limits& base = {}) const { return readLimits(options_, base); }

private:
    Opened openNamed() const;
    const Opened& named() const;

    Options options_;
    QStringList positionals_;
    mutable std::optional<Opened> named_; ///< a file is read once, for it may be a pipe
    mutable QStringList idleOptions_;
};

} // namespace searchlab
