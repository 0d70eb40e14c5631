#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"
#include "core/wording/wording.hpp"

#include <cmath>

namespace searchlab {
namespace {

std::vector<CodeLine> rbfsCode(const Rules& rules) {
    return joined({{{Statement::Begin, 0, tr("visit(start, ∞)")},
                    {Statement::Fail, 0, tr("return failure")},
                    {Statement::DefineVisit, 0, tr("visit(node, limit):")},
                    goalTestLine()},
                   childLoopOf(rules),
                   {{Statement::Add, 2, tr("its f ← max(%1, f of node)").arg(formulaOf(rules))},
                    {Statement::Loop, 1, tr("while best child’s f ≤ limit, and finite:")},
                    {Statement::Descend, 2, tr("visit(best, min(limit, second-best f))")},
                    {Statement::BackUp, 1, tr("f of node ← best f; forget its children")}}});
}

class RbfsNarrator : public Narrator {
public:
    using Narrator::Narrator;

private:
    QString start() const override {
        return tr("The search begins at %1, with f = %2 and no limit.")
            .arg(nameOfStart(problem), writeF(0, snapshot.startH.value_or(0), rules));
    }

    QString step() const override {
        if (node().parent == noParent) {
            return joinSentences({tr("Expanded %1, with no limit.").arg(nodeName()), children()});
        }
        const QString expanded =
            node().isBackedUp
                ? tr("Expanded %1: its f, raised to %2, is lowest.").arg(nodeName(), format(node().f))
                : tr("Expanded %1: its f = %2 is lowest.").arg(nodeName(), fOf(node()));
        return joinSentences({backUps(), expanded, limit(), children()});
    }

    QString lastStep() const override { return backUps(); }

    void walk() override {
        std::size_t done = 0;
        for (const NodeView& left : snapshot.backedUp) {
            say(Statement::Loop, whyLeft(left), false);
            wereOnTheWay(done);
            say(Statement::BackUp,
                tr("The children of %1 are forgotten, but their lowest f, %2, is backed up as its own.")
                    .arg(nameOfNode(left, problem), format(left.f)));
            wereOnTheWay(++done);
        }
        if (node().parent == noParent) {
            say(Statement::Begin, tr("The first call is at %1, with no limit.").arg(nodeName()));
        } else {
            say(Statement::Loop, tr("The best child is %1, and its f of %2 is within the limit.")
                                     .arg(nodeName(), format(node().f)));
            wereOnTheWay(done);
            say(Statement::Descend, joinSentences({tr("The next call is at %1.").arg(nodeName()), limit()}));
        }
        if (walkGoalTest()) {
            return;
        }
        for (const Successor& child : snapshot.successors) {
            walkChild(child, tr("The next child is %1.").arg(nameOf(child)),
                      makesNode(child.fate) ? valueOf(child.node) : "");
        }
    }

    QString whyLeft(const NodeView& left) const {
        const QString name = nameOfNode(left, problem);
        return std::isinf(left.f) ? tr("No path below %1 is left to try.").arg(name)
                                  : tr("The lowest f below %1 is %2, over its limit of %3.")
                                        .arg(name, format(left.f), format(left.limit.value_or(infinity)));
    }

    /// The last one stands for all, as it has the lowest f of the others.
    QString backUps() const {
        if (snapshot.backedUp.empty()) {
            return {};
        }
        const NodeView& left = snapshot.backedUp.back();
        return joinSentences({whyLeft(left), tr("So %1 is backed up as its f.").arg(format(left.f))});
    }

    QString limit() const {
        return std::isinf(snapshot.round->bound)
                   ? tr("It has no limit, as there is no alternative.")
                   : tr("Its limit is %1, the best alternative.").arg(format(snapshot.round->bound));
    }

    QString valueOf(const NodeView& child) const {
        return child.isBackedUp ? tr("Its own f = %1 is below its parent’s, so it is raised to %2.")
                                      .arg(fOf(child), format(child.f))
                                : tr("Its f = %1.").arg(fOf(child));
    }

    QString children() const {
        constexpr qsizetype mostListed = 5;
        QStringList made;
        for (const Successor& child : snapshot.successors) {
            if (makesNode(child.fate)) {
                made << tr("%1 at f = %2")
                            .arg(nameOfChild(child.node, problem, Part::Waiting), format(child.node.f));
            }
        }
        return made.isEmpty() ? tr("It is a dead end.") : tr("Made %1.").arg(joinWords(made, mostListed));
    }
};

} // namespace

Wording rbfsWording() {
    return {.name = tr("recursive best-first search"),
            .profile = {tr("Yes"), tr("O(bᵏ) and more"), "O(bk)"},
            .shortest = tr("Guaranteed shortest: f is g alone, so a cheaper path is always tried first."),
            .advice = tr("Try a stronger heuristic, a higher weight, or A*, which forgets nothing."),
            .gaveUp = tr(
                "Where h is infinite, RBFS did not look, and there was no other way. Try another heuristic."),
            .pseudocode = rbfsCode,
            .narrator = makeNarrator<RbfsNarrator>};
}

} // namespace searchlab
