#include "ui/pages/present/clicker.hpp"

#include "core/io/lesson/course.hpp"
#include "core/text/format.hpp"
#include "ui/document/scene_edits.hpp"
#include "ui/problems/problem_kit.hpp"

#include <cmath>

namespace searchlab {
namespace {

constexpr int errandTickMs = 16;
constexpr double slowestGlideStepMs = 300;

} // namespace

Clicker::Clicker(Document& document, Player& player) : document_(document), player_(player) {
    connect(&timer_, &QTimer::timeout, this, &Clicker::runPending);
    document.watch(this, [this] {
        askedAt_.reset();
        timer_.stop();
    });
}

void Clicker::setAsksFirst(bool asks) {
    asksFirst_ = asks;
    askedAt_.reset();
    emit askingChanged();
}

Stops Clicker::stops() const {
    const Frame& frame = player_.frame();
    if (!player_.job() || !frame.error.isEmpty()) {
        return {player_.wantedStep()};
    }
    return stopsOf(document_.scene(), frame.isComplete ? std::optional(frame.knownSteps) : std::nullopt);
}

std::optional<std::uint64_t> Clicker::nextStop() const {
    const Stops all = stops();
    const auto next = std::ranges::upper_bound(all, player_.wantedStep());
    return next == all.end() ? std::nullopt : std::optional(*next);
}

/// A search that the timeline has not seen to its end by then counts as endless.
bool Clicker::isExtentKnown() const {
    return !player_.job() || !player_.frame().isLookingAhead || !player_.frame().error.isEmpty();
}

/// A map shows its whole path at once, but a board has to be played.
bool Clicker::hasSolutionStop() const {
    const Result* solution = player_.job() ? player_.moment().solution() : nullptr;
    return solution != nullptr && solution->path.size() > 1 && document_.page() == Page::Explore &&
           !kitOf(*document_.problem()).showsWholeSearch;
}

bool Clicker::pausesForGuess() {
    const Moment moment = player_.moment();
    // A climber has made its choice already.
    const bool leavesAGuess = document_.page() == Page::Explore && player_.isSettled() && moment.hasBegun() &&
                              moment.snapshot->rules.bound != Bound::CurrentH;
    const bool pauses = asksFirst_ && leavesAGuess && !isAsking();
    askedAt_ = pauses ? std::optional(player_.frame().step) : std::nullopt;
    emit askingChanged();
    return pauses;
}

void Clicker::forwardOnBareProblem() {
    const Moment moment = player_.moment();
    if (player_.isAtEnd() && player_.isSettled()) {
        if (document_.page() == Page::Explore) {
            player_.showMove(moment.replay ? *moment.replay + 1 : 0);
        }
    } else if (!pausesForGuess()) {
        player_.stepForward();
    }
}

void Clicker::forward() {
    const bool wasGliding = isBusy() && pending_ == Pending::Glide;
    const bool wasWaiting = isBusy() && pending_ == Pending::AwaitTheEnd;
    timer_.stop();
    const std::optional<std::uint64_t> next = nextStop();
    if (document_.lesson().isBareProblem()) {
        forwardOnBareProblem();
    } else if (wasGliding) {
        player_.seek(glideTo_);
    } else if (next && *next == player_.wantedStep() + 1) {
        if (!pausesForGuess()) {
            player_.stepForward();
        }
    } else if (next) {
        glideFrom_ = glideAt_ = player_.wantedStep();
        glideTo_ = *next;
        player_.seek(glideAt_);
        begin(Pending::Glide);
    } else if (!isExtentKnown() && document_.scene().stops.empty() && !wasWaiting) {
        begin(Pending::AwaitTheEnd);
    } else if (player_.isReplaying()) {
        player_.showMove(SIZE_MAX);
    } else if (hasSolutionStop() && !player_.moment().replay) {
        player_.showMove(0);
        player_.toggleReplay();
    } else {
        turnScene(document_, 1);
    }
}

void Clicker::back() {
    const bool wasGliding = isBusy() && pending_ == Pending::Glide;
    timer_.stop();
    const std::optional<std::size_t> replay = player_.moment().replay;
    const Stops all = stops();
    const auto notBefore = std::ranges::lower_bound(all, wasGliding ? glideTo_ : player_.wantedStep());
    if (isAsking()) {
        askedAt_.reset();
        emit askingChanged();
    } else if (document_.lesson().isBareProblem() && replay > 0U) {
        player_.showMove(*replay - 1);
    } else if (replay) {
        player_.seek(player_.wantedStep());
    } else if (document_.lesson().isBareProblem()) {
        player_.stepBack();
    } else if (notBefore != all.begin()) {
        player_.seek(notBefore[-1]);
    } else if (turnScene(document_, -1)) {
        begin(Pending::FindLastStop);
    }
}

void Clicker::begin(Pending pending) {
    pending_ = pending;
    glideClock_.start();
    timer_.start(errandTickMs);
}

void Clicker::runPending() {
    if (pending_ == Pending::Glide) {
        glideOn();
    } else if (isExtentKnown() && player_.isSettled()) {
        timer_.stop();
        if (pending_ == Pending::AwaitTheEnd) {
            forward();
        } else if (pending_ == Pending::FindLastStop && player_.job()) {
            player_.seek(stops().back());
            begin(Pending::FindSolution);
        } else if (hasSolutionStop()) {
            player_.showMove(SIZE_MAX);
        }
    }
}

void Clicker::glideOn() {
    if (player_.wantedStep() != glideAt_) { // another key has taken the timeline
        timer_.stop();
        return;
    }
    if (glideTo_ == unlimited && !isExtentKnown()) {
        glideClock_.start();
        return;
    }
    if (player_.frame().isComplete) {
        glideTo_ = std::max(glideFrom_, std::min(glideTo_, player_.frame().knownSteps));
    }
    const auto distance = static_cast<double>(glideTo_ - glideFrom_);
    const double time = std::min(static_cast<double>(glideTime_.count()), distance * slowestGlideStepMs);
    const auto elapsed = static_cast<double>(glideClock_.elapsed());
    if (elapsed >= time || glideTo_ == unlimited) {
        timer_.stop();
        player_.seek(glideTo_);
    } else if (player_.isSettled()) {
        // It speeds up, since the early steps of a long search are the ones that can be followed.
        const double share = std::pow(elapsed / time, std::max(1.0, std::log10(distance)));
        glideAt_ = glideFrom_ + static_cast<std::uint64_t>(std::ceil(share * distance));
        player_.seek(glideAt_);
    }
}

QString Clicker::describePlace() const {
    const Frame& frame = player_.frame();
    const Moment moment = player_.moment();
    const bool isBare = document_.lesson().isBareProblem();
    QStringList parts;
    if (!isBare) {
        parts << tr("Scene %1 of %2").arg(document_.sceneIndex() + 1).arg(document_.lesson().scenes.size());
    }
    if (moment.replay && moment.solution() != nullptr) {
        parts << (isBare ? tr("Move %1 of %2") : tr("move %1 of %2"))
                     .arg(*moment.replay)
                     .arg(moment.solution()->path.size() - 1);
    } else if (player_.job()) {
        parts << (isBare ? tr("Step %1 of %2") : tr("step %1 of %2"))
                     .arg(formatCount(frame.step), formatCount(std::max(frame.step, frame.knownSteps)) +
                                                       (frame.isComplete ? "" : "+"));
    }
    return parts.join(" · ");
}

bool Clicker::isAtLastStop() const {
    const Lesson& lesson = document_.lesson();
    return !lesson.isBareProblem() && document_.sceneIndex() + 1 == lesson.scenes.size() && isExtentKnown() &&
           !nextStop() && (!hasSolutionStop() || player_.moment().replay) && !lessonBeside(lesson, 1);
}

QString Clicker::describeNext() const {
    const Frame& frame = player_.frame();
    const Lesson& lesson = document_.lesson();
    if (lesson.isBareProblem()) {
        return player_.job() && !player_.isAtEnd() ? tr("Next: step %1").arg(formatCount(frame.step + 1))
                                                   : QString();
    }
    if (const std::optional<std::uint64_t> next = nextStop()) {
        return *next == unlimited || (frame.isComplete && *next == frame.knownSteps)
                   ? tr("Next: the end of the search")
                   : tr("Next: step %1").arg(formatCount(*next));
    }
    if (hasSolutionStop() && !player_.moment().replay) {
        return tr("Next: the solution plays");
    }
    if (document_.sceneIndex() + 1 < lesson.scenes.size()) {
        return tr("Next scene: %1").arg(nameOfScene(lesson.scenes[document_.sceneIndex() + 1]));
    }
    const std::optional<Lesson> following = lessonBeside(lesson, 1);
    return following ? tr("Next lesson: %1").arg(following->title) : tr("This is the last stop");
}

} // namespace searchlab
