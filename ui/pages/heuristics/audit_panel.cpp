#include "ui/pages/heuristics/audit_panel.hpp"

#include "core/analysis/audit/findings.hpp"
#include "core/analysis/verdicts.hpp"
#include "core/problems/board/board_problem.hpp"
#include "core/python/script_fingerprint.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "ui/controls/run_controls.hpp"
#include "ui/controls/work_meter.hpp"
#include "ui/pages/heuristics/contender_card.hpp"
#include "ui/pages/heuristics/evidence_card.hpp"
#include "ui/pages/heuristics/verdict_card.hpp"
#include "ui/python/form_button.hpp"
#include "ui/views/choices.hpp"
#include "ui/widgets/text_table.hpp"

namespace searchlab {

AuditPanel::AuditPanel(Document& document, std::function<bool()> isWanted)
    : document_(document), isWanted_(std::move(isWanted)),
      meter_(new WorkMeter(
          work_, [this] { stop(); }, [this] { start(); })),
      verdict_(new VerdictCard([&document](const State& goal) {
          if (const BoardProblemPtr board = asBoard(document.problem())) {
              const BoardProblemPtr aimed = board->withBoards(board->start(), goal);
              document.setProblem(aimed->withStart(aimed->canReachGoal(aimed->start())
                                                       ? aimed->start()
                                                       : aimed->repairedStart()),
                                  tr("change of goal"));
          }
      })),
      evidence_(new EvidenceCard([this](const State& state) { openInExplore(state); })),
      contenders_(new ContenderCard([&document](const RunSpec& chosen) {
          RunHandle::chosen(document).change([&](RunSpec& run) {
              run.heuristic = chosen.heuristic;
              run.script = chosen.script;
          });
      })) {
    fill(this, column({verdict_, {evidence_, 1}, contenders_}));
    for (QWidget* each : evidence_->controls()) {
        hideWhilePresenting(document, *each);
    }
    connect(&work_, &BackgroundWork::progressed, this, [this] {
        if (const std::optional<Survey> news = news_->take()) {
            takeIn(*news);
        }
    });
    connect(&work_, &BackgroundWork::failed, this,
            [this](const QString& message) { takeIn({.error = message}); });
    connect(&document.scripts(), &ScriptShelf::draftChanged, this, &AuditPanel::showVerdict);
}

void AuditPanel::onSurvey(std::function<void(const Survey&)> listener) {
    listener_ = std::move(listener);
    meter_->refresh(false);
    document_.watch(this, [this] { follow(); });
}

QWidget* AuditPanel::meter() const {
    return meter_;
}

const QWidget* AuditPanel::table() const {
    return contenders_->table();
}

ScriptEditor* AuditPanel::makeEditor() {
    auto* editor = new ScriptEditor(document_, ScriptRole::Heuristic, [this] { runAgain(); });
    editor->addControl(makeFormButton(document_, editor));
    return editor;
}

ScriptEditor::Findings AuditPanel::findings() const {
    const Problem& problem = *document_.problem();
    const Calling calling = survey_.calling.value_or(Calling{.functions = survey_.fault.functions});
    return {calling.function, calling.functions, survey_.fault.line,
            survey_.startH
                ? tr("h = %1 on %2").arg(formatCost(*survey_.startH), problem.label(problem.start()))
                : ""};
}

void AuditPanel::follow() {
    if (!isWanted_()) {
        if (work_.isBusy()) {
            work_.cancel();
            problem_.reset();
        }
        return;
    }
    const ProblemPtr& problem = document_.problem();
    // Only a script shows its value on the start, so for the others a new start changes nothing.
    const bool isSameProblem =
        problem == problem_ || (problem_ && !run_.script && shareCensus(*problem_, *problem));
    const bool hasLapsed = isSameProblem && survey_.audit && !recordedVerdict(run_, *problem);
    if (!isSameProblem || hasLapsed || auditedRun(document_.run(), *problem) != run_ ||
        document_.limits().maxBytes != maxBytes_) {
        start();
    }
}

void AuditPanel::start() {
    problem_ = document_.problem();
    run_ = auditedRun(document_.run(), *problem_);
    maxBytes_ = document_.limits().maxBytes;
    fingerprint_ = run_.script ? fingerprintOf(*run_.script) : 0;
    wasStopped_ = false;
    news_ = std::make_shared<Mailbox<Survey>>();
    Survey kept;
    if (survey_.census && shareCensus(*survey_.census->problem, *problem_)) {
        kept = {.census = survey_.census, .contenders = survey_.contenders};
        std::erase_if(kept.contenders,
                      [this](const Contender& each) { return !recordedVerdict(each.run, *problem_); });
    }
    work_.start(
        [problem = problem_, run = run_, kept, news = news_, maxBytes = maxBytes_](const Task& task) {
            return surveyHeuristic(
                problem, run, kept, task,
                [&](const Survey& soFar) {
                    news->put(soFar);
                    task.report(tr("Checking"));
                },
                maxBytes);
        },
        [this](const Survey& survey) { takeIn(survey); });
    takeIn(kept);
}

/// A script's text may be the same and its values not, if it reads other files.
void AuditPanel::runAgain() {
    forgetVerdict(run_, *problem_);
    start();
}

void AuditPanel::stop() {
    work_.cancel();
    wasStopped_ = true;
    takeIn(news_->take().value_or(survey_));
}

void AuditPanel::takeIn(const Survey& survey) {
    for (const Contender& each : survey.contenders) {
        const bool isNew = std::ranges::count(survey_.contenders, each.audit, &Contender::audit) == 0;
        if (isNew && (!each.run.script || fingerprintOf(*each.run.script) == fingerprint_)) {
            recordVerdict(each.run, *each.audit->census->problem, promiseOf(*each.audit));
        }
    }
    survey_ = survey;
    meter_->refresh(wasStopped_);
    showVerdict();
    evidence_->present(survey_, problem_);
    contenders_->present(survey_, run_, *problem_);
    listener_(survey_);
}

void AuditPanel::showVerdict() {
    if (hasTextNotRun(document_, ScriptRole::Heuristic)) {
        verdict_->present({}, tr("Press Run to check your changes"));
    } else {
        verdict_->present(survey_, wasStopped_ ? tr("Stopped before a verdict") : tr("Checking…"));
    }
}

void AuditPanel::openInExplore(const State& start) {
    document_.editScene(tr("new start"), [&](Scene& scene) {
        scene.problem = scene.problem->withStart(start);
        scene.runs[document_.chosenRun()] = run_;
    });
    document_.setPage(Page::Explore);
}

} // namespace searchlab
