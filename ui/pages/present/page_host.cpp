#include "ui/pages/present/page_host.hpp"

#include "core/text/tr.hpp"
#include "ui/controls/transport.hpp"
#include "ui/pages/page_entries.hpp"
#include "ui/pages/present/slide_frame.hpp"

#include <QStackedLayout>

namespace searchlab {

PageHost::PageHost(Document& document, Player& player)
    : document_(document), player_(player), clicker_(document, player), stack_(new QStackedLayout),
      frame_(new SlideFrame(document, stack_)) {
    fill(this, row({frame_}));
    setFocusPolicy(Qt::ClickFocus);
    connect(&player, &Player::momentChanged, this, [this] {
        if (player_.job()) {
            page().present();
        }
        presentWords();
    });
    connect(&player, &Player::progressed, this, &PageHost::presentWords);
    connect(&clicker_, &Clicker::askingChanged, this, &PageHost::followDocument);
    connect(&document, &Document::sceneOpened, this, &PageHost::openScene);
    document.setStepSource([&player] { return player.job() ? player.wantedStep() : 0; });
    document.watch(this, [this] { followDocument(); });
    player.seek(document.scene().step);
}

PageView& PageHost::page() const {
    return dynamic_cast<PageView&>(*stack_->currentWidget());
}

PageView& PageHost::pageOf(Page page) {
    PageView*& view = pages_[page];
    if (view == nullptr) {
        view = pageEntries()[indexOfPage(page)].make(document_, player_);
        stack_->addWidget(view);
        connect(view, &PageView::jobChanged, this, &PageHost::followDocument);
        connect(view, &PageView::sentenceChanged, this, &PageHost::presentWords);
        connect(view, &PageView::reportWanted, this, &PageHost::reportWanted);
    }
    return *view;
}

void PageHost::followDocument() {
    PageView& front = pageOf(document_.page());
    const bool isNewInFront = stack_->currentWidget() != &front;
    if (isNewInFront && stack_->currentWidget()->isAncestorOf(window()->focusWidget())) {
        setFocus(); // or it would pass to a text field, where the arrows do not step
    }
    stack_->setCurrentWidget(&front);
    front.setHidesOrder(document_.isPresenting() && clicker_.asksFirst());
    player_.load(front.job());
    player_.setView(document_.scene().view, document_.isPresenting());
    if (isNewInFront && player_.job()) {
        front.present();
    }
    presentWords();
}

void PageHost::openScene() {
    const Scene& scene = document_.scene();
    player_.seek(document_.isPresenting() && !scene.stops.empty() ? scene.stops.front() : scene.step);
}

QString PageHost::sentence() const {
    const Frame& frame = player_.frame();
    const QString activity = describeActivity(frame);
    return !activity.isEmpty() || !frame.snapshots || !player_.job() ? activity
           : clicker_.isAsking() ? tr("Which node is taken next, and why?")
                                 : page().sentence();
}

void PageHost::presentWords() {
    if (document_.isPresenting()) {
        frame_->setFooter(sentence(), player_.moment(), clicker_.describePlace(), clicker_.isAtLastStop());
    }
    emit changed();
}

bool PageHost::showsWholeNotes() const {
    return frame_->showsWholeNotes();
}

bool PageHost::isSettled() const {
    const Frame& frame = player_.frame();
    const bool awaitsVerdict =
        player_.job() && player_.job()->runs.size() > 1 && player_.isAtEnd() && !frame.isJudged;
    const bool isLookingAhead = player_.job() && frame.isLookingAhead;
    return player_.isSettled() && !isLookingAhead && !awaitsVerdict && !page().isBusy() &&
           !clicker_.isBusy() && !document_.isLoading();
}

} // namespace searchlab
