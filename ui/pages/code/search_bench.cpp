#include "core/engine/solve.hpp"
#include "core/teaching/check/search_check.hpp"
#include "core/wording/narration.hpp"
#include "ui/pages/code/bench.hpp"
#include "ui/pages/code/order_table.hpp"
#include "ui/pages/code/run_picture.hpp"
#include "ui/python/script_actions.hpp"
#include "ui/views/choices.hpp"
#include "ui/widgets/chooser.hpp"

namespace searchlab {
namespace {

/// The student's search is hunted for a fault, and stepped beside one of ours: on the counterexample, or if
/// there is none on the problem that is open.
class SearchBench : public Bench {
public:
    SearchBench(Document& shown, Player& player)
        : Bench(shown, ScriptRole::Search), player_(player),
          pictures_{new RunPicture(player, false), new RunPicture(player, false)},
          race_(
              group(column({{row({{pictures_[0], 1}, {pictures_[1], 1}}), 1}, new Card(column({order_}))}))) {
        fill(this,
             column(
                 {headline_, {race_, 1}, {makeInvitation(shown, ScriptRole::Search, this), 1}, stretch(0)}));
        setEditor(new ScriptEditor(shown, ScriptRole::Search, [this] { start(); }));
        QWidget* choice = makeAlgorithmChoice();
        editor()->addControl(choice);
        hideWhilePresenting(shown, *choice);
        connect(&work_, &BackgroundWork::failed, this,
                [this](const QString& message) { takeIn({.error = message}); });
        connect(&shown.scripts(), &ScriptShelf::draftChanged, this, [this] { showVerdict(); });
        shown.watch(this, [this] { follow(); });
    }

    std::optional<Job> job() const override { return isCurrent() ? findings_.job : std::nullopt; }
    bool isBusy() const override { return work_.isBusy(); }
    QString error() const override { return findings_.error; }
    Exportables exportables() const override { return {{}, {order_}}; }

    void seekParting() override { player_.seek(wrongStep() > 0 ? wrongStep() : findings_.telling); }

    void present() override {
        if (!findings_.job || !player_.job() || player_.job()->problem != findings_.job->problem) {
            return;
        }
        const QStringList titles{tr("Your code"), findings_.ourTitle};
        const std::vector moments{player_.moment(0), player_.moment(1)};
        for (std::size_t run = 0; run < pictures_.size(); ++run) {
            pictures_[run]->present(moments[run]);
            pictures_[run]->setWords(titles[static_cast<qsizetype>(run)], findings_.returns[run],
                                     run == 1 || wrongStep() == 0);
        }
        if (moments[0].snapshot) {
            order_->present(titles, moments, wrongStep());
        }
    }

    QString sentence() const override {
        const Moment moment = player_.moment();
        if (wrongStep() > 0 && (player_.frame().step >= wrongStep() || player_.isAtEnd())) {
            return explainRuling(*ruling(), *trial(), run_.algorithm).section('\n', 0, 0);
        }
        return narrateStep(*moment.snapshot, *moment.problem);
    }

private:
    struct Findings {
        std::optional<SearchCheck> check;
        std::optional<Job> job;
        std::array<QString, 2> returns;
        std::uint64_t telling = unlimited; ///< the step to open on, if none is wrong
        QString ourTitle;
        QString error;
        ScriptError::Facts fault;
    };

    QWidget* makeAlgorithmChoice() {
        auto* chooser = new Chooser(tr("Check it as"));
        std::vector<Algorithm> offered;
        QStringList titles;
        for (const AlgorithmRow& row : algorithms()) {
            if (canBeTraced(row.value)) {
                offered.push_back(row.value);
                titles << row.shortTitle;
            }
        }
        chooser->onChoice([this, offered](int index) {
            if (const std::optional<Script> search = document().run().search) {
                useSearchAs(document(), *search, offered[index]);
            } else {
                document().setRun(document().chosenRun(), withAlgorithm(document().run(), offered[index]));
            }
        });
        document().watch(chooser, [this, chooser, offered, titles] {
            chooser->setChoices(titles,
                                std::ranges::find(offered, document().run().algorithm) - offered.begin());
        });
        return group(row({captionLabel(chooser->accessibleName()), chooser}));
    }

    bool isCurrent() const {
        return isWanted() && problem_ == document().problem() && run_ == document().run();
    }

    const Hunt::Counterexample* counterexample() const {
        const std::optional<SearchCheck>& check = findings_.check;
        return check && check->hunt->counterexample ? &*check->hunt->counterexample : nullptr;
    }
    const ProblemCheck* onProblem() const {
        return findings_.check && findings_.check->onProblem ? &*findings_.check->onProblem : nullptr;
    }
    const Ruling* ruling() const {
        return counterexample() != nullptr ? &counterexample()->ruling
               : onProblem() != nullptr    ? &onProblem()->ruling
                                           : nullptr;
    }
    const Trial* trial() const {
        return counterexample() != nullptr ? &counterexample()->trial : &onProblem()->trial;
    }
    std::uint64_t wrongStep() const {
        return ruling() == nullptr || ruling()->isRight() ? 0 : ruling()->step;
    }

    void follow() {
        if (isWanted() && !isCurrent()) {
            start();
        } else if (!isWanted() && (work_.isBusy() || !document().run().search)) {
            work_.cancel();
            problem_.reset();
            findings_ = {};
            showVerdict();
        }
    }

    /// The search and the nearest of ours, side by side.
    static void stage(Findings& findings, const Trial& trial, const RunSpec& run, const Limits& limits,
                      const Task& task) {
        RunSpec ours = closestRun(trial, run.algorithm);
        const QString title = rowOf(run.algorithm).shortTitle;
        findings.ourTitle = ours == RunSpec{run.algorithm} ? title : tr("%1, nearest rules").arg(title);
        ours.heuristic = run.heuristic;
        ours.script = run.script;
        if (const Kinship kinship = kinshipOf(trial, ours);
            !trial.problem->isMap()) { // whose end shows only the goal
            findings.telling = kinship.isExact ? 3 : kinship.stepsAgreed + 1;
        }
        findings.job = Job{trial.problem, {run, ours}, limits, {.listRows = 20}};
        const Result result =
            solve(*trial.problem, PreparedRun{resolveRules(ours, *trial.problem), trial.heuristic},
                  {.maxExpanded = mostTracedExpansions}, task);
        findings.returns = {describeEnding(trial),
                            isLimit(result.status) ? QString() : describeReturn(result.path, *trial.problem)};
    }

    static Findings examine(Findings findings, const RunSpec& run, const ProblemPtr& problem,
                            const Limits& limits, const Task& task) {
        try {
            if (!findings.check) {
                findings.check = checkSearch(run, nullptr, true, {}, task);
                if (const auto& found = findings.check->hunt->counterexample) {
                    const Limits few{.maxExpanded = found->ruling.step + 12, .maxSeconds = 1};
                    stage(findings, found->trial, {.algorithm = run.algorithm, .search = run.search}, few,
                          task);
                }
            } else if (!problem->whyUnsolvable()) {
                findings.check->onProblem = checkSearch(run, problem, false, limits, task).onProblem;
                stage(findings, findings.check->onProblem->trial, run, limits, task);
            }
        } catch (const ScriptError& error) {
            findings.error = error.message();
            findings.fault = error.facts();
        }
        return findings;
    }

    void start() {
        problem_ = document().problem();
        run_ = document().run();
        work_.start([run = run_](const Task& task) { return examine({}, run, {}, {}, task); },
                    [this](const Findings& hunted) {
                        if (hunted.check && !hunted.job) {
                            work_.start(
                                [hunted, run = run_, problem = problem_, limits = document().limits()](
                                    const Task& task) { return examine(hunted, run, problem, limits, task); },
                                [this](const Findings& whole) { takeIn(whole); });
                        }
                        takeIn(hunted);
                    });
        takeIn({});
    }

    void takeIn(const Findings& findings) {
        findings_ = findings;
        showVerdict();
        emit jobChanged();
        if (findings_.job && isCurrent()) {
            seekParting();
        }
    }

    void showVerdict() {
        const std::optional<SearchCheck>& check = findings_.check;
        const Hunt::Counterexample* found = counterexample();
        race_->setVisible(findings_.job.has_value());
        editor()->present({check ? check->function : QString(),
                           check ? check->functions : findings_.fault.functions,
                           found != nullptr ? found->fault.line : findings_.fault.line});
        headline_->setVisible(document().run().search.has_value());
        if (hasTextNotRun(document(), ScriptRole::Search)) {
            headline_->present(tr("Press Run to check your changes"), {});
        } else if (!check) {
            findings_.error.isEmpty() ? headline_->present(tr("Checking…"), {})
                                      : headline_->present(tr("No verdict"), findings_.error, false);
        } else if (found != nullptr) {
            headline_->present(
                headlineOfHunt(*check),
                (sentencesOfHunt(*check).join(' ') + '\n' + found->trial.trace.failure.section('\n', 2))
                    .trimmed(),
                false);
        } else if (wrongStep() > 0) {
            headline_->present(tr("Not a correct %1 on this problem").arg(nameInSentence(run_.algorithm)),
                               tr("It has no fault on small graphs, but here it has."), false);
        } else {
            const QString here = onProblem() != nullptr ? describeOnProblem(*check, run_) : findings_.error;
            headline_->present(headlineOfHunt(*check), (check->hunt->notes + QStringList{here}).join(' '),
                               true);
        }
    }

    Player& player_;
    ProblemPtr problem_;
    RunSpec run_;
    Findings findings_;
    BackgroundWork work_;

    Headline* headline_ = new Headline;
    OrderTable* order_ = new OrderTable;
    std::array<RunPicture*, 2> pictures_;
    QWidget* race_;
};

} // namespace

Bench* makeSearchBench(Document& document, Player& player) {
    return new SearchBench(document, player);
}

} // namespace searchlab
