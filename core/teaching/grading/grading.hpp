#pragma once

#include "core/analysis/audit/detour.hpp"
#include "core/io/lesson/lesson.hpp"
#include "core/python/calling.hpp"
#include "core/teaching/check/search_check.hpp"
#include "core/teaching/grading/gradebook.hpp"

#include <map>

namespace searchlab {

/// Its columns are the `name`, if any; `score`, from 0 to 1, which is empty while a person must look;
/// `points`, so far; `out_of`; and `flagged`. `problems` are as readHomework gives them. Throws an
/// InputError.
Gradebook gradeAnswers(const std::map<QString, Scene>& problems, const QByteArray& table,
                       const Limits& limits = {}, const Task& task = {});

struct CodeGrading {
    QString folder;
    QString function; ///< to call in each file; empty for the likeliest
    /// Null if the user has agreed to run the code without one.
    std::shared_ptr<const Sandbox> sandbox;
    double secondsEach = 120;
    unsigned threads = 0;
    Script calledAs; ///< for its form and blank
};

struct AuditedCode {
    QString name;
    Calling calling;
    Audit audit;
    DetourSearch detour;
    const Audit* model = nullptr; ///< that it should be the same as
};

// Whatever a submission does, it gets a row, whose `status` is "ok" or "error". `onResult` hears of each
// that is ok, from one thread at a time.

Gradebook
gradeHeuristics(const ProblemPtr& problem, const std::optional<HeuristicEntry>& sameAs,
                const CodeGrading& grading, const Task& task = {},
                const std::function<void(const QString& student, const AuditedCode&)>& onResult = {});

/// On small graphs, and on the problem too unless that is null.
Gradebook gradeSearches(const RunSpec& run, const ProblemPtr& problem, const CodeGrading& grading,
                        const Task& task = {},
                        const std::function<void(const QString& student, const SearchCheck&)>& onResult = {});

/// For whoever must agree to do without a sandbox.
QString warningWithoutSandbox(const QString& why);

} // namespace searchlab
