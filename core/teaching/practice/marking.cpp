#include "core/teaching/practice/marking.hpp"

#include "core/playback/timeline.hpp"
#include "core/teaching/practice/judgement.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/wording/narration.hpp"

namespace searchlab {
namespace {

constexpr Detail takenOnly{.listRows = 0, .treeNodes = 0, .pictures = false};

/// How far an answer agrees with a search.
struct Agreement {
    std::size_t length = 0;
    bool isWhole = false;
    std::vector<NodeView> taken; ///< by the steps before the one at which they part
    std::optional<State> due;    ///< empty if the search has ended
};

/// The goal of a search that ended on making it, and so never took it.
std::optional<State> goalNotTaken(Timeline& timeline, const std::vector<NodeView>& taken) {
    const Result& result = timeline.outcome()->result;
    const bool isLeft = result.status == Status::Solved && taken.back().state != result.path.back() &&
                        timeline.snapshot(taken.size(), takenOnly).rules.goalTest == GoalTest::Generate;
    return isLeft ? std::optional(result.path.back()) : std::nullopt;
}

/// Which of the nodes that a search takes an answer lists.
enum class Listed { All, NoneCutOff, OnlyExpanded };

bool lists(Listed listed, Role role) {
    return listed == Listed::All ||
           (role != Role::CutOff && (listed == Listed::NoneCutOff || role != Role::Goal));
}

Agreement follow(Timeline& timeline, std::span<const State> answer, Listed listed, const Task& task) {
    Agreement agreed;
    for (std::uint64_t step = 1;; ++step) {
        task.throwIfCancelled();
        const Snapshot snapshot = timeline.snapshot(step, takenOnly);
        if (snapshot.counters.steps < step || (snapshot.round && snapshot.round->visit == Visit::Stopped)) {
            break;
        }
        const NodeView& node = *snapshot.current;
        if (lists(listed, node.role)) {
            if (agreed.length == answer.size() || answer[agreed.length] != node.state) {
                agreed.isWhole = agreed.length == answer.size() && node.role == Role::Goal &&
                                 timeline.snapshot(step + 1, takenOnly).counters.steps == step;
                agreed.due = node.state;
                return agreed;
            }
            ++agreed.length;
        }
        agreed.taken.push_back(node);
    }
    const Status status = timeline.outcome()->result.status;
    const std::vector<State>& path = timeline.outcome()->result.path;
    // A list of what was expanded may close with the goal.
    const std::optional<State> goal =
        listed == Listed::OnlyExpanded && !path.empty() ? path.back() : goalNotTaken(timeline, agreed.taken);
    if (agreed.length < answer.size() && goal == answer[agreed.length]) {
        ++agreed.length;
    }
    agreed.isWhole = agreed.length == answer.size() && (status == Status::ExpansionLimit || !isLimit(status));
    return agreed;
}

class Marker {
public:
    Marker(const ProblemPtr& problem, const RunSpec& run, std::span<const State> answer, const Limits& limits,
           const Task& task)
        : problem_(problem), run_(run), answer_(answer), limits_(limits), task_(task),
          timeline_(Timeline::open(problem, run, limits, task)), agreed_(bestAgreement(*timeline_, run)) {}

    bool isRight() const { return agreed_.isWhole; }
    std::size_t stepsAgreed() const { return agreed_.taken.size(); }

    Marking mark() const {
        if (agreed_.isWhole) {
            return {.explanation = praise(), .stepsAgreed = agreed_.taken.size()};
        }
        if (answer_.empty()) {
            throw InputError(tr("The answer names no node. Write them in the order that they are expanded."));
        }
        Marking marking{agreed_.length + 1, agreed_.due, {}, otherReadings(), false, agreed_.taken.size()};
        if (agreed_.due) {
            marking.explanation = agreed_.length == answer_.size() ? whyTooShort() : whyOtherNode();
        } else {
            marking.explanation = whyTooLong();
            marking.wasCutShort = isLimit(timeline_->outcome()->result.status);
            if (agreed_.length == agreed_.taken.size()) {
                marking.expected = goalNotTaken(*timeline_, agreed_.taken);
            }
        }
        QStringList sentences = QStringList{marking.explanation} + describeMisreadings(marking.rightUnder);
        if ((marking.rightUnder.empty() || marking.rightUnder[0].changes > 1) && isThePath()) {
            marking.isOtherKind = true;
            sentences << tr(
                "What is written is a path to the goal, but the question is the order of expansion.");
        }
        marking.explanation = sentences.join(' ');
        return marking;
    }

private:
    QString nameOf(const State& state) const { return lastingName(*problem_, state); }

    Agreement bestAgreement(Timeline& timeline, const RunSpec& run) const {
        Agreement best = follow(timeline, answer_, Listed::All, task_);
        const auto consider = [&](Listed listed) {
            Agreement other = best.isWhole ? Agreement{} : follow(timeline, answer_, listed, task_);
            if (other.isWhole || other.length > best.length) {
                best = std::move(other);
            }
        };
        if (keepsOnlyPath(run.algorithm)) {
            consider(Listed::NoneCutOff);
        }
        if (rowOf(run.algorithm).bound == Bound::BestSolution) {
            consider(Listed::OnlyExpanded);
        }
        return best;
    }

    bool isRightFor(const RunSpec& other) const {
        try {
            return bestAgreement(*Timeline::open(problem_, other, limits_, task_), other).isWhole;
        } catch (const InputError&) {
            return false; // such as a search from the goals, where they cannot be listed
        }
    }

    std::vector<Misreading> otherReadings() const {
        constexpr std::size_t mostNamed = 3;
        std::vector<Misreading> fitting;
        for (const Misreading& reading : misreadingsOf(run_, *problem_)) {
            if (!fitting.empty() &&
                (fitting.size() == mostNamed || reading.changes > fitting.back().changes)) {
                break;
            }
            if (isRightFor(reading.run)) {
                fitting.push_back(reading);
            }
        }
        return fitting;
    }

    bool isThePath() const {
        const auto isApart = [&](const State& from, const State& to) {
            return std::ranges::count(problem_->successors(from, Order::Forward), to, &Transition::state) ==
                   0;
        };
        return answer_.size() > 2 && answer_.front() == problem_->start() &&
               problem_->isGoal(answer_.back()) &&
               std::ranges::adjacent_find(answer_, isApart) == answer_.end();
    }

    QString praise() const {
        if (!agreed_.due && isLimit(timeline_->outcome()->result.status)) {
            return tr("Right, as far as the limit on expansions lets the search go.");
        }
        return tr("Right: that is the order of %1 under these rules.").arg(nameInSentence(run_.algorithm));
    }

    QString whyTooShort() const {
        const QString missing =
            tr("The answer is right as far as it goes, but stops too soon: step %1 takes %2.")
                .arg(formatCount(agreed_.length + 1), nameOf(*agreed_.due));
        const std::optional<Incumbent> best = timeline_->snapshot(agreed_.taken.size(), takenOnly).best;
        return best ? missing + ' ' +
                          tr("The best solution so far costs %1, and the search goes on in case there is a "
                             "cheaper one.")
                              .arg(formatCost(best->cost))
                    : missing;
    }

    QString whyTooLong() const {
        const Result& result = timeline_->outcome()->result;
        if (!result.whyUnsolvable.isEmpty()) {
            return tr("No node is expanded.") + ' ' + result.whyUnsolvable;
        }
        const QString step = formatCount(std::min(agreed_.length, agreed_.taken.size()));
        if (isLimit(result.status)) {
            return tr("A limit stopped the search after step %1, so the rest could not be checked.")
                .arg(step);
        }
        return tr("The answer goes on too long.") + ' ' + howItEnds().arg(step);
    }

    /// With %1 for the step.
    QString howItEnds() const {
        const Snapshot last = timeline_->snapshot(agreed_.taken.size(), takenOnly);
        const Status status = timeline_->outcome()->result.status;
        if (status == Status::GaveUp) {
            return last.rules.bound == Bound::CurrentH
                       ? tr("The climber is stuck in step %1: no successor has a lower h.")
                       : tr("The search gives up in step %1, with nothing left to take.");
        }
        if (last.best && last.best->meeting) {
            return tr("The search stops after step %1, when no other path can beat the best meeting.");
        }
        if (status != Status::Solved || last.best) {
            return tr("The search ends in step %1, with nothing left to take.");
        }
        return goalNotTaken(*timeline_, agreed_.taken)
                   ? tr("The search ends in step %1, which makes the goal: it is tested as it is made, not "
                        "when it is taken.")
                   : tr("The search ends in step %1, which takes the goal.");
    }

    QString whyOtherNode() const {
        const State& written = answer_[agreed_.length];
        const Detail detail = keepsOnlyPath(run_.algorithm) ? Detail{} : takenOnly;
        const Snapshot before = wholeSnapshot(*timeline_, agreed_.taken.size(), detail);
        const Snapshot after = wholeSnapshot(*timeline_, agreed_.taken.size() + 1, detail);
        const QString reason = agreed_.taken.empty() && before.frontier.size() < 2
                                   ? tr("Every search begins with the start.")
                                   : judgeChoice({*problem_, before, after, agreed_.taken,
                                                  [this](const State& state) { return nameOf(state); }},
                                                 written)
                                         .reason;
        return tr("Step %1 takes %2, not %3.")
                   .arg(formatCount(agreed_.length + 1), nameOf(*agreed_.due), nameOf(written)) +
               ' ' + reason;
    }

    const ProblemPtr& problem_;
    const RunSpec& run_;
    std::span<const State> answer_;
    const Limits& limits_;
    const Task& task_;
    std::unique_ptr<Timeline> timeline_;
    Agreement agreed_;
};

/// Berkeley's autograder does not mind in which order the successors are pushed onto the stack.
bool allowsEitherOrder(const RunSpec& run) {
    return run.preset == Preset::Cs188 && !keepsOnlyPath(run.algorithm) &&
           rowOf(run.algorithm).priority == Priority::Deepest && !run.order;
}

} // namespace

Marking markOrder(const ProblemPtr& problem, const RunSpec& run, std::span<const State> answer,
                  const Limits& limits, const Task& task) {
    const Marker asSet(problem, run, answer, limits, task);
    if (asSet.isRight() || !allowsEitherOrder(run)) {
        return asSet.mark();
    }
    RunSpec mirrored = run;
    mirrored.order = opposite(resolveRules(run, *problem).order);
    const Marker lastFirst(problem, mirrored, answer, limits, task);
    if (!lastFirst.isRight() && lastFirst.stepsAgreed() <= asSet.stepsAgreed()) {
        return asSet.mark();
    }
    Marking marking = lastFirst.mark();
    marking.explanation += ' ' + tr("The answer takes the last successor first, which CS188 also accepts.");
    marking.stepsAgreed = asSet.stepsAgreed();
    return marking;
}

} // namespace searchlab
