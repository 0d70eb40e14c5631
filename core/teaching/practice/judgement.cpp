#include "core/teaching/practice/judgement.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/playback/timeline.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "core/text/bidi.hpp"
#include "core/text/cost_format.hpp"
#include "core/text/format.hpp"
#include "core/wording/narration.hpp"

#include <ranges>

namespace searchlab {
namespace {

QString keyInWords(const Rules& rules) {
    if (!usesWeight(rules.algorithm)) {
        return rules.algorithm == Algorithm::Greedy ? "h" : "g";
    }
    return rules.weight == 1 ? "g + h" : "g + " + formatCost(rules.weight) + " × h";
}

QString writeAgainst(double low, double high) {
    const CostFormat format({low, high});
    return format(low) + " against " + format(high);
}

class ChoiceJudge {
public:
    ChoiceJudge(const Crossroads& step, const State& chosen)
        : step_(step), rules_(step.after.rules), due_(*step.after.current), chosen_(chosen),
          name_(nameOf(chosen)), algorithm_(algorithmInWords(rules_.algorithm)) {}

    Judgement judgeWaiting(const NodeView& node) const {
        if (!isBestFirst(rules_.algorithm)) {
            return {Judgement::Kind::Wrong, goalMustWait() + whyNotByAge(node)};
        }
        if (isSameCost(node.f, due_.f)) {
            return {Judgement::Kind::Tie,
                    QString("Only the tie rule separates %1 and %2: both have %3 = %4. %5.")
                        .arg(name_, dueName(), keyInWords(rules_), formatCost(node.f), tieRule(node))};
        }
        return {Judgement::Kind::Wrong, goalMustWait() + whyNotByKey(node)};
    }

    QString whyNotWaiting() const {
        const auto earlier = std::ranges::find(step_.taken | std::views::reverse, chosen_, &NodeView::state);
        if (earlier.base() == step_.taken.begin()) {
            return opening() + " is not on the frontier: no node expanded so far leads to it.";
        }
        return QString("%1 was expanded in step %2, and %3.")
            .arg(opening(), formatCount(earlier.base() - step_.taken.begin()), whyNotBack());
    }

    QString whyNotVisited() const {
        if (!step_.before.round) {
            return "Every round begins at the start, " + dueName() + '.';
        }
        const NodeView& last = step_.before.frontier.front();
        if (step_.before.round->visit == Visit::CutOff && leadsToChosen(last.state) &&
            !dueParentLeadsToChosen() && chosen_ != step_.problem.start()) {
            return QString("%1 was cut off, as %2, so its successors are not made.")
                .arg(asOpening(nameOf(last.state)), whyCutOff(last));
        }
        const auto skipped = std::ranges::find(step_.after.successors, chosen_,
                                               [](const Successor& each) { return each.node.state; });
        if (skipped != step_.after.successors.end() && chosen_ != step_.problem.start()) {
            return opening() + (skipped->fate == Fate::NotMade ? " is skipped: that is the move back."
                                                               : " is skipped: it is already on the path.");
        }
        if (step_.after.round->depth == 0) {
            const CostFormat format({step_.before.round->bound, step_.after.round->bound});
            return QString("Everything within the bound of %1 has been visited, so this round is over. "
                           "A new one begins, with the bound at %2.")
                .arg(format(step_.before.round->bound), format(step_.after.round->bound));
        }
        return whyNotNextInRound();
    }

private:
    /// A place's name is the user's, and “a” may be another place than “A”.
    QString asOpening(const QString& name) const { return step_.problem.isMap() ? name : capitalized(name); }
    QString opening() const { return asOpening(name_); }
    QString nameOf(const State& state) const { return isolated(step_.nameOf(state)); }
    QString dueName() const { return nameOf(due_.state); }
    const State& dueParent() const { return step_.after.frontier[1].state; }

    bool leadsToChosen(const State& state) const {
        return std::ranges::count(step_.problem.successors(state, rules_.order), chosen_,
                                  &Transition::state) > 0;
    }
    bool dueParentLeadsToChosen() const { return step_.after.round->depth > 0 && leadsToChosen(dueParent()); }

    QString goalMustWait() const {
        return step_.problem.isGoal(chosen_) ? "A goal waits its turn like any other node. " : "";
    }

    QString tieRule(const NodeView& node) const {
        if (rules_.ties == Ties::LowH && !isSameCost(node.h, due_.h)) {
            return QString("The lower h goes first, %1, which is %2")
                .arg(writeAgainst(due_.h, node.h), dueName());
        }
        if (rules_.ties == Ties::LowG && !isSameCost(node.g, due_.g)) {
            return QString("The lower g goes first, %1, which is %2")
                .arg(writeAgainst(due_.g, node.g), dueName());
        }
        if (rules_.ties == Ties::Alphabetical) {
            return "From A to Z, " + dueName() + " goes first";
        }
        return QString("The %1 goes first, which is %2")
            .arg(takesNewestFirst(rules_.ties) ? "newer" : "older", dueName());
    }

    QString whyNotByKey(const NodeView& node) const {
        const QString rule = QString("%1 takes the lowest %2: %3.")
                                 .arg(algorithm_, keyInWords(rules_), writeAgainst(due_.f, node.f));
        const QString lure = isCheaper(node.h, due_.h) ? "h" : isCheaper(node.g, due_.g) ? "g" : "";
        const QString reason = lure.isEmpty()
                                   ? capitalized(rule)
                                   : QString("%1 has the lower %2, but %3").arg(opening(), lure, rule);
        if (rules_.algorithm != Algorithm::AStar) {
            return lure.isEmpty() ? opening() + " must wait. " + reason : reason;
        }
        return QString("%1 For %2, f is %3.")
            .arg(reason, name_, writeF(node.g, node.h, rules_, CostFormat({due_.f, node.f})));
    }

    QString whyNotByAge(const NodeView& node) const {
        const std::size_t joined = stepThatTook(node.parent, step_.taken);
        const std::size_t dueJoined = stepThatTook(due_.parent, step_.taken);
        if (joined == dueJoined) {
            const State& parent = step_.taken[joined - 1].state;
            return QString("Another successor of %1 comes before %2: %3 takes them %4.")
                .arg(nameOf(parent), name_, algorithm_, describeSuccessorOrder(step_.problem, rules_.order));
        }
        return QString("%1 joined the frontier in step %2, but %3 takes the %4 node, and one from step %5 is "
                       "waiting.")
            .arg(opening(), formatCount(joined), algorithm_,
                 rules_.algorithm == Algorithm::Bfs ? "oldest" : "newest", formatCount(dueJoined));
    }

    QString whyNotBack() const {
        if (!keepsTable(rules_.duplicates)) {
            return "no other path to it is waiting";
        }
        return rules_.duplicates != Duplicates::Closed && isBestFirst(rules_.algorithm)
                   ? "no cheaper path has put it back on the frontier"
                   : "under these rules no state is expanded twice";
    }

    QString whyCutOff(const NodeView& node) const {
        const CostFormat format({node.f, step_.before.round->bound});
        const QString bound = format(step_.before.round->bound);
        return rules_.algorithm == Algorithm::Ids ? "its depth has reached the bound of " + bound
                                                  : QString("its f = %1 is over the bound of %2")
                                                        .arg(writeF(node.g, node.h, rules_, format), bound);
    }

    QString whyNotNextInRound() const {
        const QString parent = nameOf(dueParent());
        const auto siblings = step_.problem.successors(dueParent(), rules_.order);
        const auto own = std::ranges::find(siblings, chosen_, &Transition::state);
        if (chosen_ == step_.problem.start() && rules_.duplicates != Duplicates::None) {
            return "This round is not over: " + parent + " has a successor that has not been visited.";
        }
        if (own == siblings.end()) {
            return QString(
                       "%1 goes on from the deepest node of the path that has a successor left. That is %2, "
                       "which does not lead to %3.")
                .arg(capitalized(algorithm_), parent, name_);
        }
        if (own < std::ranges::find(siblings, due_.state, &Transition::state)) {
            return QString("%1 has had its turn as a successor of %2.").arg(opening(), parent);
        }
        return QString("Another successor of %1 comes before %2: %3 visits them %4, whatever they cost.")
            .arg(parent, name_, algorithm_, describeSuccessorOrder(step_.problem, rules_.order));
    }

    const Crossroads& step_;
    const Rules& rules_;
    const NodeView& due_;
    const State& chosen_;
    QString name_;
    QString algorithm_;
};

} // namespace

Snapshot wholeSnapshot(Timeline& timeline, std::uint64_t step, Detail detail) {
    const Counters counters = timeline.snapshot(step, {0, 0, false}).counters;
    detail.listRows = std::max<std::size_t>(detail.listRows, counters.maxFrontier);
    return timeline.snapshot(step, detail);
}

Judgement judgeChoice(const Crossroads& step, const State& chosen, std::optional<std::uint64_t> node) {
    const ChoiceJudge judge(step, chosen);
    const NodeView& due = *step.after.current;
    if (step.after.round) {
        return chosen == due.state ? Judgement{} : Judgement{Judgement::Kind::Wrong, judge.whyNotVisited()};
    }
    const auto waiting = std::ranges::find_if(step.before.frontier, [&](const NodeView& each) {
        return each.state == chosen && node.value_or(each.id) == each.id;
    });
    if (waiting == step.before.frontier.end()) {
        return {Judgement::Kind::Wrong, judge.whyNotWaiting()};
    }
    const bool isAsGood =
        isBestFirst(step.after.rules.algorithm) && chosen == due.state && isSameCost(waiting->f, due.f);
    return waiting->id == due.id || isAsGood ? Judgement{} : judge.judgeWaiting(*waiting);
}

QString describeSuccessorOrder(const Problem& problem, Order order) {
    if (isByCompass(order)) {
        return "in the order " + termOf(order).title.toLower();
    }
    if (order == Order::ListedReverse) {
        return "from the last listed edge to the first";
    }
    const bool isReversed = order == Order::Reverse;
    if (dynamic_cast<const GraphProblem*>(&problem) != nullptr) {
        return order == Order::Listed ? "as their edges are listed"
               : isReversed           ? "from Z to A"
                                      : "from A to Z";
    }
    if (problem.isMap()) {
        return isReversed ? "in reverse reading order" : "in reading order";
    }
    QStringList moves{"up", "left", "right", "down"};
    if (problem.kind() != "tiles") {
        moves.clear();
        for (const Transition& transition : problem.successors(problem.start(), Order::Forward)) {
            moves << transition.move;
        }
    }
    if (isReversed) {
        std::ranges::reverse(moves);
    }
    return "in the order " + (moves.size() > 8 ? moves.first(6).join(", ") + " and so on" : moves.join(", "));
}

QString algorithmInWords(Algorithm algorithm) {
    const QString& title = termOf(algorithm).title;
    return usesWeight(algorithm) ? title : title.toLower() + (algorithm == Algorithm::Ids ? "" : " search");
}

std::size_t stepThatTook(std::uint64_t node, std::span<const NodeView> taken) {
    const auto found = std::ranges::find(taken, node, &NodeView::id);
    return found == taken.end() ? 0 : found - taken.begin() + 1;
}

} // namespace searchlab
