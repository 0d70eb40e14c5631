#include "ui/pages/compare/compare_page.hpp"

#include "core/analysis/comparison.hpp"
#include "core/analysis/lineup.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/wording/race_narration.hpp"
#include "ui/pages/compare/depth_view.hpp"
#include "ui/pages/compare/plan_controls.hpp"
#include "ui/problems/kit_slot.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/switcher.hpp"

#include <QCheckBox>

namespace searchlab {

ComparePage::ComparePage(Document& document, Player& player) : document_(document), player_(player) {
    auto* addRun = new Button(tr("Add a run"));
    auto* everyHeuristic = new Button(tr("Every heuristic"));
    everyHeuristic->setToolTip(
        tr("Runs the first search once with each heuristic that there is room for, beside any of your own"));
    race_ = new RaceView(document, player);
    problemControls_ = makeProblemControls(document);
    planControls_ = makePlanControls(document);
    auto* controls = new ControlBar(
        group(row({problemControls_, planControls_})),
        group(row({addRun, everyHeuristic, makeTextbookSwitch(), stretch(), makeModeSwitch()})));

    fill(this, column({controls, {race_, 1}}));

    addRun->onClick([&document] {
        std::vector<RunSpec> runs = document.runs();
        runs.push_back(contrastingRun(runs, *document.problem()));
        document.setRuns(runs, tr("new run"));
    });
    everyHeuristic->onClick([&document] {
        document.setRuns(runsOfEveryHeuristic(document.runs(), *document.problem(), mostRuns),
                         tr("every heuristic"));
    });
    document.watch(this, [&document, addRun] { addRun->setEnabled(document.runs().size() < mostRuns); });
    document.watch(this, [this] { showMode(); });
}

QWidget* ComparePage::makeTextbookSwitch() {
    auto* box = new QCheckBox(tr("Textbook"));
    box->setAccessibleName(tr("Textbook table"));
    box->setToolTip(tr("Completeness, optimality, time and space, beside what each run has counted"));
    box->setFocusPolicy(Qt::TabFocus);
    QWidget* holder = group(row({box}));
    connect(box, &QCheckBox::toggled, race_, &RaceView::setShowsTextbook);
    document_.watch(box, [this, box] {
        box->setVisible(!document_.scene().experiment);
        const bool isUsual = kitOf(*document_.problem()).showsTextbookTable;
        if (std::exchange(isTextbookUsual_, isUsual) != isUsual) {
            box->setChecked(isUsual);
        }
    });
    return holder;
}

QWidget* ComparePage::makeModeSwitch() {
    auto* mode = new Switcher({}, Look::Segment);
    QWidget* holder = group(row({mode}));
    connect(mode, &Switcher::chosen, this, [this](int index) {
        if ((index == 1) != document_.scene().experiment.has_value()) {
            document_.editScene(tr("change of comparison"), [index](Scene& scene) {
                scene.experiment = index == 1 ? std::optional(usualPlanFor(*scene.problem)) : std::nullopt;
            });
        }
    });
    document_.watch(mode, [this, mode] {
        const Traits traits = document_.problem()->traits();
        mode->setTitles(traits.noun == Noun::Boards
                            ? QStringList{tr("One board"), tr("Many boards, by depth")}
                            : QStringList{tr("One start"), tr("Many starts, by depth")});
        mode->setVisible(traits.hasExperiments);
        mode->setCurrent(document_.scene().experiment ? 1 : 0);
    });
    return holder;
}

void ComparePage::showMode() {
    const bool isByDepth = document_.scene().experiment.has_value();
    if (isByDepth && depths_ == nullptr) {
        depths_ = new DepthView(document_);
        dynamic_cast<QBoxLayout*>(layout())->addWidget(depths_, 1);
    }
    race_->setVisible(!isByDepth);
    problemControls_->setVisible(!isByDepth);
    planControls_->setVisible(isByDepth);
    if (depths_ != nullptr) {
        depths_->setVisible(isByDepth);
    }
}

bool ComparePage::isBusy() const {
    return depths_ != nullptr && depths_->isBusy();
}

QString ComparePage::error() const {
    return document_.scene().experiment ? depths_->error() : QString();
}

std::optional<Job> ComparePage::job() const {
    if (document_.scene().experiment) {
        return std::nullopt;
    }
    // Only a map has marks; any other picture of the whole search is drawn from the tree.
    const bool needsTree = kitOf(*document_.problem()).showsWholeSearch && !document_.problem()->isMap();
    return Job{document_.problem(),
               document_.runs(),
               document_.limits(),
               {.listRows = 1, .treeNodes = needsTree ? Detail{}.treeNodes : 0}};
}

Exportables ComparePage::exportables() const {
    return document_.scene().experiment ? depths_->exportables() : race_->exportables();
}

QString ComparePage::sentence() const {
    const Job& running = *player_.job();
    const QString race =
        narrateRace(player_.frame(), distinguishRuns(running.runs, *running.problem), *running.problem);
    const bool showsTimes = outcomesOf(player_.frame()).size() == running.runs.size();
    return showsTimes ? (race + ' ' + timingNote(running.runs)).trimmed() : race;
}

} // namespace searchlab
