#pragma once

#include "core/io/lesson/stops.hpp"
#include "ui/document/document.hpp"
#include "ui/document/player.hpp"

namespace searchlab {

/// What two keys do while presenting. They go from stop to stop, from scene to scene, and from one built-in
/// lesson to the next. A bare problem stops at every step, and then at every move of its solution.
class Clicker : public QObject {
    Q_OBJECT

public:
    Clicker(Document& document, Player& player);

    /// A press while it plays toward a stop gets there at once.
    void forward();
    void back();

    /// Pauses before each single step, so that the class can guess it.
    void setAsksFirst(bool asks);
    bool asksFirst() const { return asksFirst_; }
    bool isAsking() const { return askedAt_ == player_.frame().step; }
    /// The longest that it plays from one stop to the next.
    void setGlideTime(std::chrono::milliseconds time) { glideTime_ = time; }
    /// Whether it is still on its way to a stop.
    bool isBusy() const { return timer_.isActive(); }

    /// Those of the scene on show, as far as its search is known. A page without a timeline has one.
    Stops stops() const;
    /// "Scene 3 of 7 · step 4 of 6"
    QString describePlace() const;
    /// What the next press brings.
    QString describeNext() const;
    /// Whether forward leads nowhere.
    bool isAtLastStop() const;

signals:
    /// The question has come or gone.
    void askingChanged();

private:
    enum class Pending { AwaitTheEnd, Glide, FindLastStop, FindSolution };

    std::optional<std::uint64_t> nextStop() const;
    bool isExtentKnown() const;
    bool hasSolutionStop() const;
    bool pausesForGuess();
    void forwardOnBareProblem();
    void begin(Pending pending);
    void runPending();
    void glideOn();

    Document& document_;
    Player& player_;
    bool asksFirst_ = false;
    std::optional<std::uint64_t> askedAt_; ///< the step after which the class is guessing

    QTimer timer_; ///< runs while something is pending
    Pending pending_ = Pending::Glide;
    std::chrono::milliseconds glideTime_{2500};
    QElapsedTimer glideClock_;
    std::uint64_t glideFrom_ = 0;
    std::uint64_t glideAt_ = 0;
    std::uint64_t glideTo_ = 0;
};

} // namespace searchlab
