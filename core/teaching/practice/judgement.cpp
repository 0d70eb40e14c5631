#include "core/teaching/practice/judgement.hpp"

#include "core/playback/timeline.hpp"
#include "core/teaching/kinds/teaching_kit.hpp"
#include "core/text/bidi.hpp"
#include "core/text/cost_format.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"
#include "core/wording/pseudocode.hpp"

#include <ranges>

namespace searchlab {
namespace {

class ChoiceJudge {
public:
    ChoiceJudge(const ChoicePoint& step, const State& chosen)
        : step_(step), rules_(step.after.rules), due_(*step.after.current), chosen_(chosen),
          name_(step.nameOf(chosen)), dueName_(step.nameOf(due_.state)),
          algorithm_(nameInSentence(rules_.algorithm)) {}

    Judgement judgeWaiting(const NodeView& node) const {
        const bool isByValue = rules_.priority >= Priority::G;
        if (isByValue && isSameCost(node.f, due_.f)) {
            return {Judgement::Kind::Tie,
                    tr("Only the tie rule separates %1 and %2: both have %3 = %4.")
                            .arg(name_, dueName_, formulaOfF(rules_), formatCost(node.f)) +
                        ' ' + tieRule(node)};
        }
        const QString ofGoal =
            step_.problem.isGoal(chosen_) ? tr("A goal waits its turn like any other node.") + ' ' : "";
        return {Judgement::Kind::Wrong, ofGoal + (isByValue ? whyNotByValue(node) : whyNotByAge(node))};
    }

    QString whyNotWaiting() const {
        if (rules_.bound == Bound::Width && wasCut()) {
            return trn("%1 was cut from the frontier, which keeps %n node, and is forgotten.",
                       "%1 was cut from the frontier, which keeps %n nodes, and is forgotten.", rules_.width)
                .arg(name_);
        }
        const auto earlier = std::ranges::find(step_.taken | std::views::reverse, chosen_, &NodeView::state);
        if (earlier.base() == step_.taken.begin()) {
            return (hasTwoSides(rules_.algorithm)
                        ? tr("%1 is on neither frontier: no expansion so far has made it.")
                        : tr("%1 is not on the frontier: no node expanded so far leads to it."))
                .arg(name_);
        }
        const bool reopens = rules_.duplicates != Duplicates::Closed && rules_.priority >= Priority::G;
        return (!keepsTable(rules_.duplicates)
                    ? tr("%1 was expanded in step %2, and no other path to it is waiting.")
                : reopens
                    ? tr("%1 was expanded in step %2, and no cheaper path has put it back on the frontier.")
                    : tr("%1 was expanded in step %2, and under these rules no state is expanded twice."))
            .arg(name_, formatCount(earlier.base() - step_.taken.begin()));
    }

    QString whyNotVisited() const {
        if (!step_.before.round) {
            return tr("Every round begins at the start, %1.").arg(dueName_);
        }
        const NodeView& last = step_.before.frontier.front();
        const bool isNewRound = step_.after.round->depth == 0;
        if (step_.before.round->visit == Visit::CutOff && leadsToChosen(last.state) &&
            (isNewRound || !leadsToChosen(dueParent())) && !mayBeginRound()) {
            return whyCutOff(last);
        }
        if (step_.before.round->visit == Visit::Goal && leadsToChosen(last.state) &&
            !leadsToChosen(dueParent())) {
            return tr("%1 is a goal, so its successors are not made.").arg(step_.nameOf(last.state));
        }
        const auto skipped = std::ranges::find(step_.after.successors, chosen_,
                                               [](const Successor& each) { return each.node.state; });
        if (skipped != step_.after.successors.end() && !mayBeginRound()) {
            return (skipped->fate == Fate::NotMade ? tr("%1 is skipped: that is the move back.")
                                                   : tr("%1 is skipped: it is already on the path."))
                .arg(name_);
        }
        if (isNewRound) {
            const CostFormat format({step_.before.round->bound, step_.after.round->bound});
            return tr("Everything within the bound of %1 has been visited, so this round is over. "
                      "A new one begins, with the bound at %2.")
                .arg(format(step_.before.round->bound), format(step_.after.round->bound));
        }
        return whyNotNextInRound();
    }

private:
    const State& dueParent() const { return step_.after.frontier[1].state; }

    bool leadsToChosen(const State& state) const {
        return std::ranges::count(step_.problem.successors(state, rules_.order), chosen_,
                                  &Transition::state) > 0;
    }

    bool mayBeginRound() const { return hasRounds(rules_.bound) && chosen_ == step_.problem.start(); }

    /// It was made, was never taken, and is not waiting.
    bool wasCut() const {
        return std::ranges::count(step_.taken, chosen_, &NodeView::state) == 0 &&
               std::ranges::any_of(step_.taken,
                                   [this](const NodeView& each) { return leadsToChosen(each.state); });
    }

    QString tieRule(const NodeView& node) const {
        if (node.side != due_.side) {
            return tr("The forward side goes first, where %1 waits.").arg(dueName_);
        }
        const auto lowerOf = [&](const QString& letter, double low, double high) {
            const CostFormat format({low, high});
            return tr("The lower %1 goes first, %2 against %3, which is %4.")
                .arg(letter, format(low), format(high), dueName_);
        };
        if (rules_.ties == Ties::LowH && !isSameCost(node.h, due_.h)) {
            return lowerOf("h", due_.h, node.h);
        }
        if (rules_.ties == Ties::LowG && !isSameCost(node.g, due_.g)) {
            return lowerOf("g", due_.g, node.g);
        }
        return (rules_.ties == Ties::Alphabetical ? tr("From A to Z, %1 goes first.")
                : takesNewestFirst(rules_.ties)   ? tr("The newer goes first, which is %1.")
                                                  : tr("The older goes first, which is %1."))
            .arg(dueName_);
    }

    QString whyNotByValue(const NodeView& node) const {
        const CostFormat format({due_.f, node.f});
        const QString reason =
            (isCheaper(node.h, due_.h) ? tr("%1 has the lower h, but %2 takes the lowest %3: %4 against %5.")
             : isCheaper(node.g, due_.g)
                 ? tr("%1 has the lower g, but %2 takes the lowest %3: %4 against %5.")
                 : tr("%1 must wait, as %2 takes the lowest %3: %4 against %5."))
                .arg(name_, algorithm_, formulaOfF(rules_), format(due_.f), format(node.f));
        QStringList sentences{reason};
        if (rules_.priority >= Priority::F) {
            sentences << tr("For %1, f is %2.").arg(name_, writeF(node.g, node.h, rules_, format));
        }
        if (node.side != due_.side) {
            sentences << tr("The lowest of both frontiers goes first, so the sides do not take turns.");
        }
        return sentences.join(' ');
    }

    QString whyNotByAge(const NodeView& node) const {
        const std::size_t joined = stepThatTook(node.parent, step_.taken);
        const std::size_t dueJoined = stepThatTook(due_.parent, step_.taken);
        if (joined == dueJoined) {
            return whyNotInTurn(step_.taken[joined - 1].state);
        }
        return (rules_.priority == Priority::Oldest ? tr("%1 joined the frontier in step %2, but %3 takes "
                                                         "the oldest node, and one from step %4 is waiting.")
                                                    : tr("%1 joined the frontier in step %2, but %3 takes "
                                                         "the newest node, and one from step %4 is waiting."))
            .arg(name_, formatCount(joined), algorithm_, formatCount(dueJoined));
    }

    QString whyNotInTurn(const State& parent) const {
        return tr("Another successor of %1 comes before %2, whatever they cost.")
                   .arg(step_.nameOf(parent), name_) +
               ' ' + TeachingKit::of(step_.problem)->describeOrder(rules_.order);
    }

    QString whyCutOff(const NodeView& node) const {
        const CostFormat format({node.f, step_.before.round->bound});
        const QString bound = format(step_.before.round->bound);
        if (rules_.bound == Bound::BestSolution) {
            return tr("%1 was cut off, as its f = %2 is not below the bound of %3, so its successors are not "
                      "made.")
                .arg(step_.nameOf(node.state), writeF(node.g, node.h, rules_, format), bound);
        }
        if (isByDepth(rules_.bound)) {
            return tr("%1 was cut off, as its depth has reached the bound of %2, so its successors are not "
                      "made.")
                .arg(step_.nameOf(node.state), bound);
        }
        return tr("%1 was cut off, as its f = %2 is over the bound of %3, so its successors are not made.")
            .arg(step_.nameOf(node.state), writeF(node.g, node.h, rules_, format), bound);
    }

    QString whyNotNextInRound() const {
        const QString parent = step_.nameOf(dueParent());
        const auto siblings = step_.problem.successors(dueParent(), rules_.order);
        const auto own = std::ranges::find(siblings, chosen_, &Transition::state);
        if (mayBeginRound() && rules_.duplicates != Duplicates::None) {
            return tr("This round is not over: %1 has a successor that has not been visited.").arg(parent);
        }
        if (own == siblings.end()) {
            return tr("The search goes on from the deepest node of the path that has a successor left. That "
                      "is %1, "
                      "which does not lead to %2.")
                .arg(parent, name_);
        }
        return own < std::ranges::find(siblings, due_.state, &Transition::state)
                   ? tr("%1 has had its turn as a successor of %2.").arg(name_, parent)
                   : whyNotInTurn(dueParent());
    }

    const ChoicePoint& step_;
    const Rules& rules_;
    const NodeView& due_;
    const State& chosen_;
    QString name_;
    QString dueName_;
    QString algorithm_;
};

/// A climber's frontier holds only the node that is due.
Judgement judgeMissedClimb(const ChoicePoint& step, const State& chosen) {
    const auto cut = std::ranges::find(step.before.cut, chosen, &NodeView::state);
    if (cut != step.before.cut.end()) {
        return judgeClimb(step.before, *cut, step.problem);
    }
    return {Judgement::Kind::Wrong,
            tr("%1 is not a successor of %2, and the climber remembers no other node.")
                .arg(step.nameOf(chosen), step.nameOf(step.before.current->state))};
}

} // namespace

Snapshot wholeSnapshot(Timeline& timeline, std::uint64_t step, Detail detail) {
    const Counters counters = timeline.snapshot(step, {0, 0, false}).counters;
    detail.listRows = std::max<std::size_t>(detail.listRows, counters.maxFrontier);
    return timeline.snapshot(step, detail);
}

Judgement judgeChoice(const ChoicePoint& step, const State& chosen, std::optional<std::uint64_t> node) {
    const ChoiceJudge judge(step, chosen);
    const NodeView& due = *step.after.current;
    if (step.after.round && chosen == due.state) {
        return {};
    }
    if (step.after.round) {
        return makesSuccessorsSingly(step.after.rules)
                   ? Judgement{Judgement::Kind::Wrong, judge.whyNotVisited()}
                   : judgeCall(step, chosen);
    }
    if (step.after.rules.bound == Bound::CurrentH && chosen != due.state) {
        return judgeMissedClimb(step, chosen);
    }
    const auto waiting = std::ranges::find_if(step.before.frontier, [&](const NodeView& each) {
        return each.state == chosen && node.value_or(each.id) == each.id;
    });
    if (waiting == step.before.frontier.end()) {
        return {Judgement::Kind::Wrong, judge.whyNotWaiting()};
    }
    const bool isAsGood = step.after.rules.priority >= Priority::G && chosen == due.state &&
                          waiting->side == due.side && isSameCost(waiting->f, due.f);
    return waiting->id == due.id || isAsGood ? Judgement{} : judge.judgeWaiting(*waiting);
}

Judgement judgeClimb(const Snapshot& step, const NodeView& chosen, const Problem& problem) {
    const NodeView& here = *step.current;
    const NodeView& due = step.frontier.empty() ? here : step.frontier.front();
    if (chosen.id == due.id) {
        return {};
    }
    const CostFormat format({here.h, due.h, chosen.h});
    const QString name = lastingName(problem, chosen.state);
    if (chosen.id == here.id) {
        return {Judgement::Kind::Wrong,
                tr("The climber is not stuck: a successor has a lower h, %1 against %2.")
                    .arg(format(due.h), format(here.h))};
    }
    if (!isCheaper(chosen.h, here.h)) {
        return {Judgement::Kind::Wrong,
                tr("The climber moves only to a lower h, and %1 has %2 against %3 here.")
                    .arg(name, format(chosen.h), format(here.h))};
    }
    if (isSameCost(chosen.h, due.h)) {
        return {Judgement::Kind::Tie,
                tr("%1 and %2 both have h = %3, and a tie goes to the first successor, which is %2.")
                    .arg(name, lastingName(problem, due.state), format(due.h))};
    }
    return {Judgement::Kind::Wrong,
            tr("%1 is a step down, but the climber takes the lowest h: %2 against %3.")
                .arg(name, format(due.h), format(chosen.h))};
}

QString lastingName(const Problem& problem, const State& state) {
    return problem.traits().namesStates ? isolated(problem.label(state)) : '[' + problem.label(state) + ']';
}

QString formulaOfF(const Rules& rules) {
    if (rules.priority >= Priority::F) {
        return formulaOf(rules);
    }
    return rules.priority == Priority::H ? "h" : "g";
}

std::size_t stepThatTook(std::uint64_t node, std::span<const NodeView> taken) {
    const auto found = std::ranges::find(taken, node, &NodeView::id);
    return found == taken.end() ? 0 : found - taken.begin() + 1;
}

} // namespace searchlab
