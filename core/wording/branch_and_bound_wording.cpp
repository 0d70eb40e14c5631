#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/deepening_wording.hpp"
#include "core/wording/node_names.hpp"

#include <cmath>

namespace searchlab {
namespace {

std::vector<CodeLine> branchAndBoundCode(const Rules& rules) {
    return joined(
        {{{Statement::Begin, 0, tr("bound ← %1").arg(formatCost(rules.limit))},
          {Statement::BeginRound, 0, tr("visit(start)")},
          {Statement::ReturnBest, 0, tr("if there is a best: return its path")},
          {Statement::GiveUp, 0, tr("if anything was cut off: give up")},
          {Statement::Fail, 0, tr("return no solution")}},
         visitCode(rules, {{Statement::CutOff, 1, tr("if f = %1 ≥ bound: cut off").arg(formulaOf(rules))},
                           {Statement::TestNode, 1, tr("if a goal: best ← node; bound ← g; return")}})});
}

class BranchAndBoundNarrator : public DeepeningNarrator {
public:
    using DeepeningNarrator::DeepeningNarrator;

private:
    QString start() const override {
        return std::isinf(rules.limit)
                   ? tr("The search begins at %1. It has no bound until it finds a first solution.")
                         .arg(nameOfStart(problem))
                   : tr("The search begins at %1, and looks for a solution that costs less than %2.")
                         .arg(nameOfStart(problem), format(rules.limit));
    }

    QString step() const override {
        constexpr std::uint64_t deep = 100;
        const bool dives = round().depth >= deep && std::isinf(rules.limit) && !isGoal();
        return joinSentences({DeepeningNarrator::step(),
                              dives ? tr("If you expect a much shorter solution, set a limit.") : ""});
    }

    QString verdict() const override {
        if (isGoal() && snapshot.formerBest) {
            return tr("Reached %1 at cost %2, which beats %3: a new best, and a tighter bound.")
                .arg(nodeName(), format(node().g), format(snapshot.formerBest->cost));
        }
        if (isGoal()) {
            return tr("Reached %1, a goal, at cost %2. That is the best so far, and the bound that other "
                      "paths must beat.")
                .arg(nodeName(), format(node().g));
        }
        if (!isCutOff() && std::isinf(round().bound)) {
            return tr("Expanded %1: there is no solution yet for its f = %2 to beat.")
                .arg(nodeName(), fOf(node()));
        }
        const QString againstBest = isCutOff()
                                        ? tr("Cut off %1: its f = %2 is not below the best so far, %3.")
                                        : tr("Expanded %1: its f = %2 is below the best so far, %3.");
        const QString againstLimit = isCutOff() ? tr("Cut off %1: its f = %2 is not below the limit of %3.")
                                                : tr("Expanded %1: its f = %2 is below the limit of %3.");
        return (snapshot.best ? againstBest : againstLimit).arg(nodeName(), fOf(node()), bound());
    }

    QString lastStep() const override {
        if (!isLimit(snapshot.outcome->result.status)) {
            return joinSentences({verdict(), tr("No path is left to try.")});
        }
        return snapshot.best ? tr("The best so far costs %1.").arg(format(snapshot.best->cost)) : "";
    }

    bool walkTests() override {
        // A goal was tested against the bound that it has since replaced.
        const double earlier = snapshot.formerBest ? snapshot.formerBest->cost : rules.limit;
        const QString test = isCutOff() ? tr("Its f = %1, against a bound of %2: cut off.")
                                        : tr("Its f = %1, against a bound of %2: go on.");
        say(Statement::CutOff, test.arg(fOf(node()), isGoal() ? format(earlier) : bound()), isCutOff());
        if (isGoal()) {
            say(Statement::TestNode, verdict());
            return false;
        }
        return !isCutOff() && !walkGoalTest();
    }

    bool isGoal() const { return round().visit == Visit::Goal; }
};

} // namespace

Wording branchAndBoundWording() {
    return {
        .name = tr("branch and bound"),
        .profile = {tr("With a limit"), "O(bᵐ)", "O(bm)"},
        .shortest =
            tr("Guaranteed shortest: f is g alone, so only paths that already cost too much are cut off."),
        .advice = tr("Try a limit just above the cost that you expect, or IDA*, which finds its own bound."),
        .gaveUp = tr("The bound cut paths off before any had reached a goal. Try a higher limit, or another "
                     "heuristic if h is infinite."),
        .pseudocode = branchAndBoundCode,
        .narrator = makeNarrator<BranchAndBoundNarrator>};
}

} // namespace searchlab
