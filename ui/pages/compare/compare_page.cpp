#include "ui/pages/compare/compare_page.hpp"

#include "core/analysis/comparison.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/wording/race_narration.hpp"
#include "ui/pages/compare/depth_view.hpp"
#include "ui/pages/compare/picture_race.hpp"
#include "ui/pages/compare/plan_controls.hpp"
#include "ui/pages/compare/run_actions.hpp"
#include "ui/pages/compare/state_race.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/widgets/layouts.hpp"

#include <QCoreApplication>

namespace searchlab {
namespace {

constexpr std::size_t mostNodesNamed = 40;

} // namespace

ComparePage::ComparePage(Document& document, Player& player)
    : document_(document), player_(player), seeker_(player) {
    fill(this, column({}));
    connect(&seeker_, &PartingSeeker::sentenceChanged, this, &PageView::sentenceChanged);
    connect(&seeker_, &PartingSeeker::found, this, [this](const Parting& parting) {
        race_->bringForward(parting.runs);
        emit sentenceChanged();
    });
    document.watch(this, [this] { followDocument(); });
}

bool ComparePage::showsWholeSearch() const {
    return kitOf(*document_.problem()).showsWholeSearch;
}

void ComparePage::followDocument() {
    const bool isByDepth = document_.scene().experiment.has_value();
    if (const QWidget* leaving = isByDepth ? race_ : experiment_;
        leaving != nullptr && leaving->isAncestorOf(window()->focusWidget())) {
        setFocus(); // or it would pass to a text field, where the arrows do not step
    }
    showRace();
    if (isByDepth) {
        showExperiment();
    }
    race_->setVisible(!isByDepth);
    if (experiment_ != nullptr) {
        experiment_->setVisible(isByDepth);
    }
    // The race's own parts hear of the change after this, and may then want other sizes.
    QCoreApplication::postEvent(race_, new QEvent(QEvent::LayoutRequest));
}

void ComparePage::showRace() {
    if (race_ != nullptr && isRaceOfPictures_ == showsWholeSearch()) {
        return;
    }
    if (race_ != nullptr) {
        document_.retire(race_);
    }
    isRaceOfPictures_ = showsWholeSearch();
    race_ = isRaceOfPictures_ ? static_cast<RaceView*>(new PictureRace(document_, player_))
                              : new StateRace(document_, player_);
    layout()->addWidget(race_);
}

void ComparePage::showExperiment() {
    if (experiment_ == nullptr) {
        auto* controls = new ControlBar(makePlanControls(document_), makeRunActions(document_));
        depths_ = new DepthView(document_);
        experiment_ = group(column({controls, {depths_, 1}}));
        layout()->addWidget(experiment_);
        document_.watch(controls, [this, controls] { controls->setVisible(!document_.isPresenting()); });
    }
}

void ComparePage::present() {
    // The player hears of a new problem before this page does.
    if (isRaceOfPictures_ == showsWholeSearch()) {
        race_->present();
    }
}

bool ComparePage::isBusy() const {
    return seeker_.isBusy() ||
           std::ranges::any_of(findChildren<BackgroundWork*>(), &BackgroundWork::isBusy) ||
           (depths_ != nullptr && depths_->isBusy());
}

QString ComparePage::error() const {
    return document_.scene().experiment ? depths_->error() : QString();
}

std::optional<Job> ComparePage::job() const {
    if (document_.scene().experiment) {
        return std::nullopt;
    }
    // Only a map has marks; any other picture of the whole search is drawn from the tree.
    const bool needsTree = showsWholeSearch() && !document_.problem()->isMap();
    return Job{document_.problem(),
               document_.runs(),
               document_.limits(),
               {.listRows = showsWholeSearch() ? mostNodesNamed : 1,
                .treeNodes = needsTree ? Detail{}.treeNodes : 0,
                .depths = !showsWholeSearch()}};
}

Exportables ComparePage::exportables() const {
    return document_.scene().experiment ? depths_->exportables() : race_->exportables();
}

QString ComparePage::sentence() const {
    if (QString parting = seeker_.sentence(); !parting.isEmpty()) {
        return parting;
    }
    const Job& running = *player_.job();
    const QString race =
        narrateRace(player_.frame(), distinguishRuns(running.runs, *running.problem), *running.problem);
    const bool showsTimes = outcomesOf(player_.frame()).size() == running.runs.size();
    return showsTimes ? (race + ' ' + timingNote(running.runs)).trimmed() : race;
}

} // namespace searchlab
