#include "ui/document/player.hpp"

#include "core/playback/partway.hpp"

#include <cmath>

namespace searchlab {
namespace {

constexpr int eagerPollMs = 1;
constexpr int framePollMs = 16;
constexpr int idlePollMs = 100;
constexpr int replayMoveMs = 550;
constexpr double fastestAnimatedSpeed = 5;

bool isSameJob(const Job& a, const Job& b) {
    return a.problem == b.problem && a.runs == b.runs && a.limits == b.limits &&
           a.detail.treeNodes == b.detail.treeNodes;
}

} // namespace

Player::Player() {
    pollTimer_.setTimerType(Qt::PreciseTimer);
    connect(&pollTimer_, &QTimer::timeout, this, &Player::poll);
    connect(&replayTimer_, &QTimer::timeout, this, [this] {
        if (++*replay_ == static_cast<std::size_t>(moment().solution()->moves.size())) {
            replayTimer_.stop();
        }
        emit momentChanged();
    });
}

void Player::load(const std::optional<Job>& job) {
    if (job && job_ && isSameJob(*job, *job_)) {
        return;
    }
    job_ = job;
    if (job) {
        playback_.start(*job);
    } else {
        playback_.stop();
    }
    line_.reset();
    partway_.reset();
    pointed_.clear();
    seek(0);
    emit momentChanged();
}

void Player::request(std::uint64_t step, std::optional<std::ptrdiff_t> line) {
    const std::uint64_t clamped = frame().isComplete ? std::min(step, frame().knownSteps) : step;
    isNextDoor_ = std::max(clamped, wanted_) - std::min(clamped, wanted_) <= 1;
    wanted_ = clamped;
    wantedLine_ = line;
    replay_.reset();
    replayTimer_.stop();
    // Only a search that keeps a path has lines on the way to its node.
    const bool needsPrevious = line && job_ && keepsOnlyPath(job_->runs.front().algorithm);
    playback_.request(wanted_, needsPrevious ? Wish::WithPrevious : Wish::Step);
    hasUnseenRequest_ = true;
    pollTimer_.start(eagerPollMs);
}

/// A worker that ran out of memory has freed its searches, and the next key starts them afresh.
void Player::restartIfGivenUp() {
    if (frame().mayTryAgain) {
        playback_.start(*job_);
        line_.reset();
        partway_.reset();
    }
}

void Player::seekLine(std::uint64_t step, std::optional<std::ptrdiff_t> line) {
    restartIfGivenUp();
    isPlaying_ = false;
    request(step, line);
    emit progressed();
}

void Player::stepForward() {
    if (isJumping() || wanted_ == unlimited) {
        pause();
    } else {
        seek(wantedLine_ ? wanted_ + (line_ && !partway_ ? 1 : 0) : wanted_ + 1);
    }
}

void Player::stepBack() {
    const std::uint64_t from = isJumping() || wanted_ == unlimited ? frame().step : wanted_;
    seek(from - std::min<std::uint64_t>(from, 1));
}

void Player::lineForward() {
    if (!wantedLine_ && isAtEnd()) {
        return;
    }
    if (wantedLine_) {
        const auto next = *wantedLine_ + 1;
        seekLine(wanted_ + (next == 0 ? 1 : 0), next);
    } else if (isJumping() || wanted_ == unlimited) {
        pause();
        wantedLine_ = 0;
    } else {
        seekLine(wanted_ + 1, 0);
    }
}

void Player::lineBack() {
    const auto previous = wantedLine_.value_or(-1) - 1;
    const bool leavesStep = previous == -1 && wanted_ > 0;
    seekLine(leavesStep ? wanted_ - 1 : std::min(wanted_, frame().knownSteps), previous);
}

/// Only a step's snapshot tells how many lines it has, so a line past either end is passed on from here.
void Player::resolveLine() {
    line_.reset();
    partway_.reset();
    if (!wantedLine_ || !frame().snapshots) {
        return;
    }
    const Snapshot& whole = frame().snapshots->front();
    const std::vector<FineStep> lines = fineStepsOf(whole, *job_->problem);
    const auto count = std::ssize(lines);
    const auto index = *wantedLine_ < 0 ? *wantedLine_ + count : *wantedLine_;
    wantedLine_ = std::clamp<std::ptrdiff_t>(index, 0, count - 1);
    line_ = lines[*wantedLine_];
    if (line_->backUpsDone && frame().previous) {
        partway_ = std::make_shared<Snapshot>(afterBackingUp(
            *frame().previous, std::span(whole.backedUp).first(*line_->backUpsDone), *job_->problem));
    } else if (*wantedLine_ < count - 1) {
        partway_ = std::make_shared<Snapshot>(rewoundTo(whole, line_->successorsDone, *job_->problem));
    }
    if ((index >= count && !whole.outcome) || (index < 0 && wanted_ > 0)) {
        request(index < 0 ? wanted_ - 1 : wanted_ + 1, index < 0 ? index : index - count);
    }
}

void Player::togglePlay() {
    if (isRunning()) {
        pause();
        return;
    }
    const bool startsOver = isAtEnd();
    const std::uint64_t from = startsOver ? 0 : std::min(wanted_, frame().step);
    restartIfGivenUp();
    request(from);
    isPlaying_ = true;
    stepsDue_ = startsOver ? 0 : 1;
    playClock_.start();
    emit progressed();
}

void Player::pause() {
    if (isRunning() || wanted_ == unlimited) {
        seek(frame().step);
        playback_.halt();
    }
}

void Player::setSpeed(double stepsPerSecond) {
    speed_ = stepsPerSecond;
    if (isPlaying_) {
        request(frame().step);
        stepsDue_ = 0;
        playClock_.start();
    }
    emit progressed();
}

void Player::playOn() {
    if (isAtEnd() || !frame().error.isEmpty()) {
        isPlaying_ = false;
        emit progressed();
    } else if (std::isinf(speed_)) {
        request(unlimited);
    } else {
        // Time lost to a slow step is not made up for.
        stepsDue_ += speed_ * std::min(0.25, static_cast<double>(playClock_.restart()) / 1000);
        if (const double whole = std::floor(stepsDue_); whole >= 1) {
            stepsDue_ -= whole;
            request(wanted_ + static_cast<std::uint64_t>(whole));
        }
    }
}

void Player::poll() {
    const auto before = frame().snapshots;
    const bool wasJudged = frame().isJudged;
    const bool isNew = playback_.collect();
    const bool hasArrived = hasUnseenRequest_ && playback_.isSettled();
    if (hasArrived) {
        hasUnseenRequest_ = false;
        wanted_ = frame().step;
    }
    if (hasArrived || frame().snapshots != before || frame().isJudged != wasJudged ||
        (isNew && !frame().error.isEmpty())) {
        if (playback_.isSettled() || !wantedLine_) {
            resolveLine();
        }
        emit momentChanged();
    } else if (isNew) {
        emit progressed();
    }
    if (isPlaying_ && isSettled() && !hasArrived) {
        playOn();
    }
    const bool isBusy = isRunning() || (job_ && frame().isLookingAhead);
    pollTimer_.setInterval(!isSettled() && !isJumping() ? eagerPollMs : isBusy ? framePollMs : idlePollMs);
}

void Player::toggleReplay() {
    const Result* solution = moment().solution();
    if (isReplaying() || solution == nullptr || solution->moves.isEmpty()) {
        replayTimer_.stop();
    } else {
        const auto moves = static_cast<std::size_t>(solution->moves.size());
        replay_ = replay_.value_or(moves) % moves;
        replayTimer_.start(moves > 60 ? replayMoveMs / 3 : replayMoveMs);
    }
    emit momentChanged();
}

void Player::showMove(std::size_t movesMade) {
    if (const Result* solution = moment().solution()) {
        replayTimer_.stop();
        replay_ = std::min(movesMade, solution->path.size() - 1);
        emit momentChanged();
    }
}

void Player::pointAt(const State& state) {
    if (state != pointed_) {
        pointed_ = state;
        emit momentChanged();
    }
}

void Player::setView(const ViewChoices& view, bool isPresenting) {
    if (view != view_ || isPresenting != isPresenting_) {
        view_ = view;
        isPresenting_ = isPresenting;
        emit momentChanged();
    }
}

Moment Player::moment(std::size_t run) const {
    Moment shown{job_ ? job_->problem : nullptr, partway_, replay_, pointed_};
    if (const auto& snapshots = frame().snapshots; !partway_ && snapshots && run < snapshots->size()) {
        shown.snapshot = {snapshots, &(*snapshots)[run]};
    }
    shown.animates =
        !isStill_ && (replay_ || (isNextDoor_ && (!isPlaying_ || speed_ <= fastestAnimatedSpeed)));
    shown.showsContours = view_.at(Choice::Contours, 1) == 1;
    shown.view = view_;
    shown.isPresenting = isPresenting_;
    return shown;
}

} // namespace searchlab
