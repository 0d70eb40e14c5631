#include "ui/pages/present/presenter_page.hpp"

#include "core/teaching/print/trace.hpp"
#include "core/wording/narration.hpp"
#include "ui/controls/transport.hpp"
#include "ui/pages/present/slide_view.hpp"

namespace searchlab {

PresenterPage::PresenterPage(Document& document, Player& player)
    : document_(document), player_(player), slide_(new SlideView) {
    fill(this, row({slide_}));
    slide_->layout()->setContentsMargins({});
    connect(&player, &Player::progressed, this, [this] {
        if (isVisible() && player_.job()) {
            presentWords();
        }
    });
    document.watch(this, [this] { askedAt_.reset(); });
}

void PresenterPage::setAsksFirst(bool asks) {
    asksFirst_ = asks;
    askedAt_.reset();
    slide_->setHidesOrder(asks);
    if (isVisible() && player_.job()) {
        present();
    }
}

std::optional<Job> PresenterPage::job() const {
    return Job{document_.problem(), {document_.run()}, document_.limits()};
}

Exportables PresenterPage::exportables() const {
    return {slide_->charts()};
}

void PresenterPage::present() {
    if (askedAt_ != player_.frame().step) {
        askedAt_.reset();
    }
    slide_->present(player_.moment());
    presentWords();
}

void PresenterPage::presentWords() {
    const Moment moment = player_.moment();
    QString sentence = describeActivity(player_.frame());
    if (askedAt_) {
        sentence = tr("Which node is taken next, and why?");
    } else if (sentence.isEmpty() && moment.snapshot) {
        sentence = player_.line() ? player_.line()->sentence
                                  : narrateStep(*moment.snapshot, *moment.problem) + ' ' +
                                        narrateRepeat(*moment.snapshot, *moment.problem);
    }
    slide_->setWords(headingOf(player_.job()->runs.front(), *moment.problem), sentence,
                     moment.replay
                         ? tr("Move %1 of %2").arg(*moment.replay).arg(moment.solution()->moves.size())
                         : describePosition(player_.frame()));
}

bool PresenterPage::goPastTheEnd() {
    const Moment moment = player_.moment();
    if (moment.solution() != nullptr && moment.replay != moment.solution()->path.size() - 1) {
        player_.showMove(moment.replay ? *moment.replay + 1 : 0);
        return true;
    }
    return false;
}

bool PresenterPage::handlesStep(int direction) {
    const std::optional<std::size_t> replay = player_.moment().replay;
    if (direction < 0 && replay.value_or(0) > 0) {
        player_.showMove(*replay - 1);
        return true;
    }
    if (direction > 0 && player_.isAtEnd() && player_.isSettled()) {
        return goPastTheEnd();
    }
    const bool wasAsking = std::exchange(askedAt_, std::nullopt).has_value();
    const Moment moment = player_.moment();
    // A climber has made its choice already.
    const bool leavesAGuess = moment.hasBegun() && moment.snapshot->rules.bound != Bound::CurrentH;
    if (direction > 0 && asksFirst_ && !wasAsking && leavesAGuess && player_.isSettled()) {
        askedAt_ = player_.frame().step;
    }
    presentWords();
    return askedAt_ || (direction < 0 && wasAsking);
}

} // namespace searchlab
