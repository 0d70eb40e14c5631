#include "core/text/tr.hpp"
#include "core/wording/node_names.hpp"
#include "core/wording/wording.hpp"

#include <algorithm>

namespace searchlab {
namespace {

std::vector<CodeLine> hillClimbingCode(const Rules& rules) {
    return joined(
        {{{Statement::Begin, 0, tr("node ← start")}, {Statement::Loop, 0, tr("repeat:")}, goalTestLine()},
         childLoopOf(rules),
         {{Statement::Add, 2, tr("work out its h")},
          {Statement::Trim, 1, tr("best ← the first child of lowest h")},
          {Statement::GiveUp, 1, tr("if no child is lower than node: give up")},
          {Statement::Take, 1, tr("node ← best; forget the others")}}});
}

class HillClimbingNarrator : public Narrator {
public:
    using Narrator::Narrator;

private:
    QString start() const override {
        return tr("The climber starts at %1, with h = %2, and will move only to a lower h.")
            .arg(nameOfStart(problem), format(snapshot.startH.value_or(0)));
    }

    QString step() const override {
        if (snapshot.successors.empty()) {
            return tr("Stuck at %1: it has no successors.").arg(nodeName());
        }
        return (isStuck()
                    ? tr("Stuck at %1, where h = %2: its best successor, %3, has h = %4, which is no lower.")
                    : tr("At %1, h = %2. Its best successor, %3, has h = %4, so the climber moves there and "
                         "forgets the rest."))
            .arg(nodeName(), format(node().h), nameOf(best()), format(best().node.h));
    }

    QString lastStep() const override {
        if (snapshot.outcome->result.status != Status::GaveUp) {
            return {};
        }
        return joinSentences(
            {step(), node().h == 0
                         ? tr("No h is lower than 0, so it needs a heuristic that is 0 only at a goal.")
                         : ""});
    }

    void walk() override {
        if (walkGoalTest()) {
            return;
        }
        for (const Successor& child : snapshot.successors) {
            walkChild(child, tr("The next child is %1.").arg(nameOf(child)),
                      tr("Its h = %1.").arg(format(child.node.h)));
        }
        if (!snapshot.successors.empty()) {
            say(Statement::Trim,
                tr("The best is %1, with h = %2.").arg(nameOf(best()), format(best().node.h)));
        }
        if (isStuck()) {
            say(Statement::GiveUp, step());
            return;
        }
        say(Statement::GiveUp,
            tr("%1 is lower than %2, so it goes on.").arg(format(best().node.h), format(node().h)), false);
        say(Statement::Take, tr("The climber moves to %1, and forgets the rest.").arg(nameOf(best())));
    }

    const Successor& best() const {
        return *std::ranges::min_element(
            snapshot.successors, [](double a, double b) { return isCheaper(a, b); },
            [](const Successor& child) { return child.node.h; });
    }

    bool isStuck() const { return snapshot.successors.empty() || !isCheaper(best().node.h, node().h); }
};

} // namespace

Wording hillClimbingWording() {
    return {.name = tr("hill climbing"),
            .profile = {tr("No"), "O(bm)", "O(b)"},
            .notShortest = tr("Not guaranteed shortest: hill climbing looks only one move ahead."),
            .advice = tr("Allow it more expansions, time or memory."),
            .gaveUp =
                tr("Hill climbing moves only to a lower h, and never goes back. Try greedy search or A*."),
            .pseudocode = hillClimbingCode,
            .narrator = makeNarrator<HillClimbingNarrator>};
}

} // namespace searchlab
