#include "core/analysis/audit/findings.hpp"
#include "core/analysis/audit/likeness.hpp"
#include "core/engine/share_out.hpp"
#include "core/python/script_heuristic.hpp"
#include "core/teaching/grading/grading.hpp"
#include "core/teaching/grading/submissions.hpp"
#include "core/text/format.hpp"
#include "core/wording/narration.hpp"
#include "core/wording/narrator.hpp"

#include <condition_variable>
#include <thread>

namespace searchlab {
namespace {

/// A task that stops with another, or after so long.
class TimedTask {
public:
    TimedTask(const Task& outer, double seconds)
        : relay_(outer.stop, [this] { stop_.request_stop(); }),
          clock_([this, seconds](const std::stop_token& done) {
              std::mutex mutex;
              std::unique_lock lock(mutex);
              std::condition_variable_any().wait_for(lock, done, std::chrono::duration<double>(seconds),
                                                     [] { return false; });
              stop_.request_stop();
          }) {}

    Task task() const { return {stop_.get_token()}; }

private:
    std::stop_source stop_;
    std::stop_callback<std::function<void()>> relay_;
    std::jthread clock_;
};

/// Fills in the finding, and returns the cells after the status.
using Examiner = std::function<QStringList(const QString& student, const Script&, Finding&, const Task&)>;

struct Graded {
    GradeRow row;
    bool hasTimedOut = false; ///< in one call, or as it loaded
};

Graded gradeOne(const Submission& submission, ScriptRole role, const CodeGrading& grading, const Task& task,
                const Examiner& examine) {
    Finding finding{tr("Code")};
    QStringList cells{"error"};
    QStringList rivals;
    bool hasTimedOut = false;
    try {
        const StagedCode staged(submission, role, grading.function);
        Script script = staged.script();
        script.form = grading.calledAs.form;
        script.blank = grading.calledAs.blank;
        script.sandbox = grading.sandbox;
        finding.title = script.name;
        finding.source = script.source;
        rivals = staged.rivals();
        const TimedTask timed(task, grading.secondsEach);
        cells = QStringList{"ok"} + examine(submission.student, script, finding, timed.task());
    } catch (const Cancelled&) {
        task.throwIfCancelled();
        finding.feedback = tr("It was stopped after %1.").arg(formatSeconds(grading.secondsEach));
        finding.mistake = tr("It takes too long");
        finding.needsPerson = true; // it may be right, on a faster or idler machine
    } catch (const ScriptError& error) {
        finding.feedback = error.message();
        finding.line = error.facts().line;
        hasTimedOut = error.facts().hasTimedOut;
        finding.mistake =
            !error.facts().needsChoice ? tr("It does not run") : tr("It is not clear which function to call");
        finding.needsPerson = error.facts().needsChoice;
    } catch (const std::exception&) {
        finding.feedback = messageOfCurrentException();
        finding.mistake = tr("Nothing could be run");
        finding.needsPerson = true;
    }
    if (!finding.mistake.isEmpty() &&
        finding.feedback.contains(R"(ModuleNotFoundError)")) { // Python's own word
        finding.mistake = tr("It needs a module that is not here");
        finding.needsPerson = true;
    }
    if (!rivals.isEmpty()) {
        finding.feedback.prepend(
            tr("%1 was marked, but %2 might be meant.").arg(finding.title, joinAlternatives(rivals)) + ' ');
        finding.mistake = tr("It is not clear which file to run");
        finding.needsPerson = true;
    }
    cells.insert(1, finding.needsPerson ? "yes" : "");
    cells.insert(2, finding.source.isNull() ? QString() : finding.title);
    return {{submission.student, cells, finding.feedback, {finding}}, hasTimedOut};
}

Gradebook gradeCode(ScriptRole role, std::vector<Table::Column> columns, const CodeGrading& grading,
                    const Task& task, const Examiner& examine) {
    PythonProcess::program(); // without Python, no student is at fault
    const std::vector<Submission> submissions = findSubmissions(grading.folder);
    columns.insert(
        columns.begin(),
        {{tr("status"), false, "status"}, {tr("flagged"), false, "flagged"}, {tr("file"), false, "file"}});
    std::vector<Graded> graded(submissions.size());
    shareOut(submissions.size(), grading.threads, tr("Marking"), task,
             [&](std::size_t index, const Task& quietly) {
                 graded[index] = gradeOne(submissions[index], role, grading, quietly, examine);
             });
    Gradebook book{columns};
    for (std::size_t index = 0; index < graded.size(); ++index) {
        // A neighbour may have taken the cores from it.
        if (graded[index].hasTimedOut && threadsFor(graded.size(), grading.threads) > 1) {
            task.report(tr("Trying again alone what ran out of time"));
            graded[index] = gradeOne(submissions[index], role, grading, {task.stop}, examine);
        }
        book.rows.emplace_back(std::move(graded[index].row)).cells.resize(std::ssize(columns));
    }
    QStringList numbers;
    std::ranges::transform(submissions, std::back_inserter(numbers), &Submission::number);
    book.prependColumn({tr("id"), false, "id"}, numbers);
    book.sortByStudent();
    return book;
}

/// The line that opens the function, where no one line is at fault.
int lineOfFunction(const Script& script, const QString& function) {
    const qsizetype at = script.source.indexOf(
        QRegularExpression(R"(\bdef\s+)" + QRegularExpression::escape(function.section('.', -1)) + R"(\b)"));
    return at < 0 ? 0 : static_cast<int>(script.source.left(at).count('\n')) + 1;
}

/// It lasts as long as the audit. From a state that is not listed there is no way to a goal, whatever its h.
HeuristicPtr lookUpIn(const Audit& audit) {
    return makeHeuristic([&audit](StateView state) {
        const auto index = audit.census->states.find(state);
        return index ? audit.estimates[*index] : infinity;
    });
}

void describeAudit(const AuditedCode& code, const QString& modelTitle, Finding& finding) {
    const Audit& audit = code.audit;
    const Census& census = *audit.census;
    QStringList sentences;
    for (const Verdict& verdict : {admissibilityOf(audit), consistencyOf(audit)}) {
        sentences << verdict.headline + '.' << (verdict.holds.value_or(true) ? QString() : verdict.reason);
    }
    const auto show = [&](std::size_t state, const QString& mistake, const QString& fact) {
        finding.problem = census.problem->withStart(census.state(state));
        finding.mistake = mistake;
        sentences << (fact.isEmpty() ? fact
                                     : atPlace(census.problem->label(census.states[state]), fact + '.'));
    };
    if (const auto state = audit.counterexample) {
        show(*state, audit.isWrongAtGoal ? tr("h is not 0 at the goal") : tr("It overestimates"),
             describeEstimate(audit, *state));
    } else if (!audit.brokenMoves.empty()) {
        const BrokenMove& move = audit.brokenMoves.front();
        show(move.from, tr("It is admissible, but not consistent"), describeBrokenMove(audit, move));
    } else if (const auto other =
                   code.model != nullptr ? firstDifference(audit, *code.model) : std::nullopt) {
        show(*other, tr("It is not %1").arg(modelTitle), {});
    }
    if (code.model != nullptr) {
        sentences << describeSameness(audit, {modelTitle, code.model});
    }
    finding.needsPerson = code.calling.isInDoubt();
    if (finding.needsPerson) {
        finding.mistake = code.calling.isZero ? tr("It gives 0 everywhere")
                                              : tr("It may be meant for another goal or form of board");
    }
    finding.feedback = joinSentences(sentences + code.calling.caveats());
}

/// Returns whether it is correct; nothing if a limit came first.
std::optional<bool> describeCheck(const SearchCheck& check, Finding& finding) {
    const bool isWrongOnProblem = check.onProblem && !check.onProblem->ruling.isRight();
    QStringList sentences{headlineOfHunt(check) + '.'};
    sentences << sentencesOfHunt(check);
    if (const auto& found = check.hunt->counterexample) {
        sentences << explainRuling(found->ruling, found->trial, check.algorithm);
        finding.mistake = capitalized(faultOfCounterexample(*found));
        finding.problem = found->trial.problem;
        finding.line = found->fault.line > 0 ? found->fault.line : found->trial.trace.line;
    } else if (isWrongOnProblem) {
        finding.mistake = tr("It goes wrong on this problem");
        finding.problem = check.onProblem->trial.problem;
    }
    if (check.onProblem) {
        sentences << tr("On this problem: %1").arg(sentencesOfProblem(check).join(' '));
    }
    finding.feedback = joinSentences(sentences);
    finding.needsPerson = finding.mistake.isEmpty() && check.onProblem && check.onProblem->isUnfinished();
    return finding.needsPerson ? std::nullopt : std::optional(finding.mistake.isEmpty());
}

} // namespace

Gradebook gradeHeuristics(const ProblemPtr& problem, const std::optional<HeuristicEntry>& sameAs,
                          const CodeGrading& grading, const Task& task,
                          const std::function<void(const QString&, const AuditedCode&)>& onResult) {
    const CensusPtr census = takeCensus(problem, defaultSeed, task);
    const Audit model = sameAs ? auditHeuristic(census, *sameAs->make(*problem, task), task) : Audit();
    std::vector<Table::Column> columns{{tr("admissible"), false, "admissible"},
                                       {tr("consistent"), false, "consistent"},
                                       {tr("mean h"), true, "mean_h"}};
    if (sameAs) {
        columns.push_back({tr("same"), false, "same"});
    }
    std::mutex mutex;
    const auto examine = [&](const QString& student, const Script& script, Finding& finding,
                             const Task& own) {
        const auto heuristic = std::make_shared<ScriptHeuristic>(script, *problem, own);
        AuditedCode code{script.title(), heuristic->calling(), auditHeuristic(census, *heuristic, own)};
        code.model = sameAs ? &model : nullptr;
        describeAudit(code, sameAs ? sameAs->title : QString(), finding);
        finding.line = finding.mistake.isEmpty() ? 0 : lineOfFunction(script, code.calling.function);
        if (onResult) { // only the full report has a start that misleads A*
            code.detour =
                findDetour(code.audit, census->isExhaustive ? lookUpIn(code.audit) : heuristic, own);
            const std::scoped_lock lock(mutex);
            onResult(student, code);
        }
        const auto verdict = [&](std::optional<bool> holds) {
            return finding.needsPerson ? QString() : shortVerdict(holds);
        };
        return QStringList{verdict(code.audit.isAdmissible()), verdict(code.audit.isConsistent()),
                           QString::number(code.audit.meanH, 'f', 2),
                           sameAs ? verdict(!firstDifference(code.audit, model)) : QString()};
    };
    return gradeCode(ScriptRole::Heuristic, columns, grading, task, examine);
}

Gradebook gradeSearches(const RunSpec& run, const ProblemPtr& problem, const CodeGrading& grading,
                        const Task& task,
                        const std::function<void(const QString&, const SearchCheck&)>& onResult) {
    requireTraceable(run.algorithm);
    std::mutex mutex;
    const auto examine = [&](const QString& student, const Script& script, Finding& finding,
                             const Task& own) {
        RunSpec theirs = run;
        theirs.search = script;
        const SearchCheck check = checkSearch(theirs, problem, true, {}, own);
        const std::optional<bool> isCorrect = describeCheck(check, finding);
        if (finding.line == 0 && !finding.mistake.isEmpty()) {
            finding.line = lineOfFunction(script, check.function);
        }
        if (onResult) {
            const std::scoped_lock lock(mutex);
            onResult(student, check);
        }
        return QStringList{shortVerdict(isCorrect)};
    };
    return gradeCode(ScriptRole::Search, {{tr("correct"), false, "correct"}}, grading, task, examine);
}

QString warningWithoutSandbox(const QString& why) {
    return tr("There is no sandbox. %1 Without one, every student’s file runs with your rights: it can read "
              "and "
              "change your files and the other submissions, and use the network.")
        .arg(why);
}

} // namespace searchlab
