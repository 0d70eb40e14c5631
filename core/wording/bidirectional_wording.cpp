#include "core/playback/partway.hpp"
#include "core/text/tr.hpp"
#include "core/wording/frontier_wording.hpp"
#include "core/wording/node_names.hpp"

#include <cmath>
#include <ranges>

namespace searchlab {
namespace {

std::vector<CodeLine> bidirectionalCode(const Rules& rules) {
    const bool isByG = rules.priority == Priority::G;
    return joined(
        {{{Statement::Begin, 0, tr("forward ← { start }; backward ← goals")},
          {Statement::Loop, 0, tr("while neither frontier is empty:")},
          {Statement::Take, 1, tr("node ← lowest %1 of either side").arg(isByG ? "g" : formulaOf(rules))}},
         childLoopOf(rules),
         addingLinesOf(rules),
         {{Statement::Meet, 2, tr("if it meets the other side: update best")},
          {Statement::Stop, 1,
           isByG ? tr("if the sides’ lowest g add up to ≥ best: stop")
                 : tr("if no other path can beat best: stop")},
          {Statement::ReturnBest, 0, tr("if there is a best: return its path")},
          {Statement::Fail, 0, tr("return no solution")}}});
}

class BidirectionalNarrator : public FrontierNarrator {
public:
    using FrontierNarrator::FrontierNarrator;

private:
    QString start() const override {
        return tr("Two searches begin: one forward from %1, and one backward from the goal.")
            .arg(nameOfStart(problem));
    }

    QString step() const override {
        // A meeting is the news of its step, and the sentences have room for one piece of news.
        return joinSentences(
            {whichSide(),
             meeting() != nullptr ? whereTheyMeet(*meeting(), snapshot.formerBest) : successors(),
             snapshot.best ? whetherToStop() : ""});
    }

    QString lastStep() const override {
        if (!snapshot.best || node().role == Role::Goal) {
            return {};
        }
        return joinSentences(
            {meeting() != nullptr ? whereTheyMeet(*meeting(), snapshot.formerBest) : "", whetherToStop()});
    }

    void walk() override {
        say(Statement::Take, whichSide());
        for (const Successor& child : snapshot.successors) {
            walkChild(child, introduce(child));
            const std::optional<Incumbent> best = bestBefore(&child - snapshot.successors.data(), snapshot);
            if (child.meeting) {
                say(Statement::Meet, whereTheyMeet(child, best));
            } else if (makesNode(child.fate)) {
                const QString text = best ? tr("There is no cheaper meeting at %1.")
                                          : tr("The other side has not reached %1.");
                say(Statement::Meet, text.arg(nameOf(child)), false);
            }
        }
        say(Statement::Stop, snapshot.best ? whetherToStop() : tr("The sides have not met."), mayStop());
    }

    QString whichSide() const {
        const QString text =
            node().side == Side::Forward
                ? tr("The forward side expanded %1: nothing on either side was below its %2.")
                : tr("The backward side expanded %1: nothing on either side was below its %2.");
        return text.arg(nodeName(), priority());
    }

    /// The last successor that gave a new best, if any.
    const Successor* meeting() const {
        const auto last =
            std::ranges::find_if(snapshot.successors | std::views::reverse,
                                 [](const Successor& child) { return child.meeting.has_value(); });
        return last.base() == snapshot.successors.begin() ? nullptr : &*last;
    }

    QString whereTheyMeet(const Successor& child, const std::optional<Incumbent>& beaten) const {
        const double cost = child.meeting->cost;
        const double forward = node().side == Side::Forward ? child.node.g : cost - child.node.g;
        const QString sum =
            QString("%1 + %2 = %3").arg(format(forward), format(cost - forward), format(cost));
        return beaten ? tr("The sides meet at %1, at cost %2, which beats %3.")
                            .arg(nameOf(child), sum, format(beaten->cost))
                      : tr("The sides meet at %1, at cost %2.").arg(nameOf(child), sum);
    }

    bool mayStop() const {
        return snapshot.best && !isCheaper(snapshot.best->lowerBound, snapshot.best->cost);
    }

    QString whetherToStop() const {
        const Incumbent& best = *snapshot.best;
        if (std::isinf(best.lowerBound)) {
            return tr("It may stop: no other path is left.");
        }
        const QString byG =
            mayStop()
                ? tr("It may stop: the lowest g of each side add up to %1, so no other path can beat %2.")
                : tr("It goes on: the lowest g of each side add up to only %1, so a path may yet beat %2.");
        const QString byH =
            mayStop() ? tr("It may stop: by g and h, any other path costs at least %1, and cannot beat %2.")
                      : tr("It goes on: by g and h, another path may cost as little as %1, and beat %2.");
        return (rules.priority == Priority::G ? byG : byH).arg(format(best.lowerBound), format(best.cost));
    }
};

} // namespace

Wording bidirectionalWording() {
    return {.name = tr("bidirectional search"),
            .profile = {tr("Yes"), "O(√bᵏ)", "O(√bᵏ)"},
            .shortest = tr("Guaranteed shortest: both sides take nodes in order of cost, until no cheaper "
                           "meeting is possible."),
            .pseudocode = bidirectionalCode,
            .narrator = makeNarrator<BidirectionalNarrator>};
}

/// Without h, it is the search above.
Wording bidirectionalAStarWording() {
    Wording wording = bidirectionalWording();
    wording.name = tr("bidirectional A*");
    wording.advice = tr("Try a stronger heuristic, or IDA*, which needs almost no memory.");
    return wording;
}

} // namespace searchlab
