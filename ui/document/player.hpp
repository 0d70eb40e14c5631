#pragma once

#include "core/playback/playback.hpp"
#include "core/wording/fine_steps.hpp"
#include "ui/document/moment.hpp"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace searchlab {

/// The one timeline. It asks the worker for steps, collects them on a timer, and never waits.
class Player : public QObject {
    Q_OBJECT

public:
    Player();

    /// Starts over at step 0, unless this is the job that is loaded already.
    void load(const std::optional<Job>& job);
    const std::optional<Job>& job() const { return job_; }

    void seek(std::uint64_t step) { seekLine(step, std::nullopt); }
    void stepForward();
    void stepBack();
    void toEnd() { seek(unlimited); }
    /// By one line of pseudocode.
    void lineForward();
    void lineBack();

    /// Pausing also stops a long jump where it has got to.
    void togglePlay();
    void pause();
    /// Infinite for full speed.
    void setSpeed(double stepsPerSecond);
    double speed() const { return speed_; }

    /// Plays the solution on show move by move, or pauses that.
    void toggleReplay();
    void showMove(std::size_t movesMade);
    /// For pictures that are taken as soon as a step is there.
    void keepStill() { isStill_ = true; }
    void pointAt(const State& state);
    /// What its moments pass on to the views.
    void setView(const ViewChoices& view, bool isPresenting);

    /// The step on show, or the one that it is on its way to; `unlimited` for the end.
    std::uint64_t wantedStep() const { return wanted_; }
    const Frame& frame() const { return playback_.frame(); }
    Moment moment(std::size_t run = 0) const;
    /// The line on show, while stepping by lines.
    const std::optional<FineStep>& line() const { return line_; }
    bool isRunning() const { return isPlaying_ || isJumping(); }
    bool isReplaying() const { return replayTimer_.isActive(); }
    bool isSettled() const { return !job_ || (playback_.isSettled() && !hasUnseenRequest_); }
    bool isAtEnd() const { return frame().isComplete && frame().step == frame().knownSteps && !line_; }

signals:
    /// There is something else to draw.
    void momentChanged();
    /// Only the extent, the activity or the state of play has changed.
    void progressed();

private:
    void seekLine(std::uint64_t step, std::optional<std::ptrdiff_t> line);
    void request(std::uint64_t step, std::optional<std::ptrdiff_t> line = std::nullopt);
    void restartIfGivenUp();
    void poll();
    void playOn();
    void resolveLine();
    bool isJumping() const { return !isSettled() && !frame().activity.isEmpty(); }

    Playback playback_;
    std::optional<Job> job_;
    QTimer pollTimer_;
    std::uint64_t wanted_ = 0;
    bool hasUnseenRequest_ = false;
    bool isNextDoor_ = false; ///< the step wanted is beside the one before

    bool isPlaying_ = false;
    double speed_ = 2;
    QElapsedTimer playClock_;
    double stepsDue_ = 0;

    /// Counted from the first line of the step wanted; a negative number counts from its end.
    std::optional<std::ptrdiff_t> wantedLine_;
    std::optional<FineStep> line_;
    std::shared_ptr<const Snapshot> partway_;

    std::optional<std::size_t> replay_;
    QTimer replayTimer_;
    State pointed_;
    ViewChoices view_;
    bool isPresenting_ = false;
    bool isStill_ = false;
};

} // namespace searchlab
