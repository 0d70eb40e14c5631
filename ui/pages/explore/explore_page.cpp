#include "ui/pages/explore/explore_page.hpp"

#include "core/wording/narration.hpp"
#include "ui/controls/run_controls.hpp"
#include "ui/document/background_work.hpp"
#include "ui/pages/explore/notice_bar.hpp"
#include "ui/pages/explore/side_panel.hpp"
#include "ui/problems/kit_slot.hpp"
#include "ui/views/choices.hpp"
#include "ui/views/tree/rounds_view.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {

ExplorePage::ExplorePage(Document& document, Player& player)
    : document_(document), player_(player), side_(new SidePanel(player)) {
    auto* controls = new ControlBar(makeProblemControls(document), makeRunControls(document));
    auto* stage =
        new KitSlot(document, [this](const ProblemKit& kit) { return kit.makeStage(document_, player_); });
    auto* notice = new NoticeBar(document, player);
    auto* rounds = new RoundsCard;
    fill(this, column({controls, {row({{column({{stage, 1}, notice, rounds}), 17}, {side_, 8}}), 1}}));
    hideWhilePresenting(document, *controls);

    charts_ = side_->charts() << rounds->view();
    views_ = {stage, rounds, notice, side_};
    for (SearchView* view : views_) {
        connect(view, &SearchView::pointed, &player, &Player::pointAt);
        connect(view, &SearchView::viewChosen, &document, &Document::setView);
    }
}

std::optional<Job> ExplorePage::job() const {
    return Job{document_.problem(), {document_.run()}, document_.limits()};
}

void ExplorePage::present() {
    const Moment moment = player_.moment();
    for (SearchView* view : views_) {
        view->present(moment);
    }
}

QString ExplorePage::sentence() const {
    const Moment moment = player_.moment();
    return player_.line() ? player_.line()->sentence : narrateStep(*moment.snapshot, *moment.problem);
}

void ExplorePage::setHidesOrder(bool hides) {
    side_->setHidesOrder(hides);
}

bool ExplorePage::isBusy() const {
    return std::ranges::any_of(findChildren<BackgroundWork*>(), &BackgroundWork::isBusy);
}

} // namespace searchlab
