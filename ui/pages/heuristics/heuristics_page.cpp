#include "ui/pages/heuristics/heuristics_page.hpp"

#include "core/analysis/audit/findings.hpp"
#include "core/analysis/verdicts.hpp"
#include "core/python/script_fingerprint.hpp"
#include "core/text/tr.hpp"
#include "ui/controls/run_controls.hpp"
#include "ui/controls/work_meter.hpp"
#include "ui/pages/heuristics/audit_stage.hpp"
#include "ui/pages/heuristics/contender_card.hpp"
#include "ui/pages/heuristics/evidence_card.hpp"
#include "ui/pages/heuristics/verdict_card.hpp"
#include "ui/problems/kit_slot.hpp"
#include "ui/python/script_actions.hpp"
#include "ui/views/choices.hpp"
#include "ui/widgets/text_table.hpp"

namespace searchlab {

HeuristicsPage::HeuristicsPage(Document& document, Player& /*player*/)
    : document_(document), meter_(new WorkMeter(
                               work_, [this] { stop(); }, [this] { start(); })),
      verdict_(new VerdictCard),
      evidence_(new EvidenceCard([this](const State& state) { openInExplore(state); })),
      contenders_(new ContenderCard([&document](const RunSpec& chosen) {
          RunHandle::chosen(document).change([&](RunSpec& run) {
              run.heuristic = chosen.heuristic;
              run.script = chosen.script;
          });
      })),
      stage_(new AuditStage(document, evidence_, [this] { runAgain(); })) {
    QWidget* controls = makeControls();
    fill(this,
         column({controls, {row({{stage_, 11}, {column({verdict_, {evidence_, 1}, contenders_}), 9}}), 1}}));
    for (QWidget* each : evidence_->controls() + QWidgetList{controls}) {
        hideWhilePresenting(document, *each);
    }
    connect(&work_, &BackgroundWork::progressed, this, [this] {
        if (const std::optional<Survey> news = news_->take()) {
            takeIn(*news);
        }
    });
    connect(&work_, &BackgroundWork::failed, this,
            [this](const QString& message) { takeIn({.error = message}); });
    connect(&document.scripts(), &ScriptShelf::draftChanged, this, &HeuristicsPage::showVerdict);
    document.watch(this, [this] { follow(); });
}

QWidget* HeuristicsPage::makeControls() {
    auto* write = new Button(tr("Write your own"));
    write->onClick([this] { writeOwnScript(document_); });
    return new ControlBar(
        group(row({captionLabel(tr("Heuristic")), makeHeuristicChooser(RunHandle::chosen(document_), true),
                   write})),
        group(row({makeSizeChooser(document_), makeProblemControls(document_), {meter_, 1}})));
}

Exportables HeuristicsPage::exportables() const {
    return {{stage_->plot()}, {contenders_->table()}};
}

void HeuristicsPage::follow() {
    if (document_.page() != Page::Heuristics) {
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

void HeuristicsPage::start() {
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
void HeuristicsPage::runAgain() {
    forgetVerdict(run_, *problem_);
    start();
}

void HeuristicsPage::stop() {
    work_.cancel();
    wasStopped_ = true;
    takeIn(news_->take().value_or(survey_));
}

void HeuristicsPage::takeIn(const Survey& survey) {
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
    stage_->present(survey_);
}

void HeuristicsPage::showVerdict() {
    const ScriptShelf::Entry* entry =
        run_.script && run_.script->isAllowed
            ? document_.scripts().find(document_.problem()->kind(), run_.script->name)
            : nullptr;
    if (entry != nullptr && entry->draft != run_.script->source) {
        verdict_->present({}, tr("Changed: Run checks it"));
    } else {
        verdict_->present(survey_, wasStopped_ ? tr("Stopped before a verdict") : tr("Checking…"));
    }
}

void HeuristicsPage::openInExplore(const State& start) {
    document_.editScene(tr("new start"), [&](Scene& scene) {
        scene.problem = scene.problem->withStart(start);
        scene.runs[document_.chosenRun()] = run_;
    });
    document_.setPage(Page::Explore);
}

} // namespace searchlab
