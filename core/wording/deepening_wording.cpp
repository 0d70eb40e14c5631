#include "core/wording/deepening_wording.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"
#include "core/wording/node_names.hpp"

namespace searchlab {

std::vector<CodeLine> visitCode(const Rules& rules, const std::vector<CodeLine>& tests) {
    return joined({{{Statement::DefineVisit, 0, tr("visit(node):")}},
                   tests,
                   childLoopOf(rules),
                   {{Statement::Descend, 2, tr("visit(child)")}}});
}

QString DeepeningNarrator::step() const {
    return joinSentences(
        {problem.traits().namesStates ? narrateSuccessors(snapshot.successors, rules, problem) : "",
         round().depth == 0 ? opening() : "", verdict()});
}

void DeepeningNarrator::walk() {
    for (const Successor& child : snapshot.successors) {
        walkChild(child, child.parent.empty() || !problem.traits().namesStates
                             ? tr("The next child is %1.").arg(nameOf(child))
                             : tr("Back at %1, the next child is %2.")
                                   .arg(nameOfNode({.state = child.parent}, problem), nameOf(child)));
    }
    wereOnTheWay(0);
    if (round().depth > 0) {
        say(Statement::Descend, tr("The next child to visit is %1.").arg(nodeName()));
    } else if (!hasRounds(rules.bound)) {
        say(Statement::BeginRound, tr("The first visit is to %1.").arg(nodeName()));
    } else {
        if (round().number > 1) {
            say(Statement::RaiseBound, tr("The bound rises to %1.").arg(bound()));
        }
        say(Statement::BeginRound, tr("Round %1 begins.").arg(formatCount(round().number)));
    }
    if (walkTests()) {
        say(Statement::NextChild, tr("Its children come next, one at a time."));
    }
}

namespace {

std::vector<CodeLine> roundsCode(const QString& firstBound, const QString& nextBound) {
    return {{Statement::Begin, 0, firstBound},
            {Statement::BeginRound, 0, tr("repeat: visit(start)")},
            {Statement::Fail, 1, tr("if nothing was cut off: return no solution")},
            {Statement::RaiseBound, 1, nextBound}};
}

std::vector<CodeLine> iterativeDeepeningCode(const Rules& rules) {
    return joined(
        {roundsCode(tr("bound ← 0"), tr("bound ← bound + 1")),
         visitCode(rules, {goalTestLine(), {Statement::CutOff, 1, tr("if depth = bound: cut off")}})});
}

class IterativeDeepeningNarrator : public DeepeningNarrator {
public:
    using DeepeningNarrator::DeepeningNarrator;

private:
    QString start() const override {
        return tr("The first round begins at %1, with a depth bound of 0.").arg(nameOfStart(problem));
    }

    QString opening() const override {
        return tr("Round %1 begins, with depth bound %2.").arg(formatCount(round().number), bound());
    }

    QString verdict() const override {
        return (isCutOff() ? tr("Cut off %1: its depth, %2, has reached the bound of %3.")
                           : tr("Expanded %1: its depth, %2, is below the bound of %3."))
            .arg(nodeName(), formatCount(round().depth), bound());
    }

    bool walkTests() override {
        if (walkGoalTest()) {
            return false;
        }
        const QString test = isCutOff() ? tr("Its depth is %1, against a bound of %2: cut off.")
                                        : tr("Its depth is %1, against a bound of %2: go on.");
        say(Statement::CutOff, test.arg(formatCount(round().depth), bound()), isCutOff());
        return !isCutOff();
    }
};

std::vector<CodeLine> idaStarCode(const Rules& rules) {
    const CodeLine cutOff{Statement::CutOff, 1, tr("if f = %1 > bound: cut off").arg(formulaOf(rules))};
    return joined({roundsCode(tr("bound ← f of start"), tr("bound ← the lowest f cut off")),
                   visitCode(rules, {cutOff, goalTestLine()})});
}

class IdaStarNarrator : public DeepeningNarrator {
public:
    using DeepeningNarrator::DeepeningNarrator;

private:
    QString start() const override {
        return tr("The first round begins at %1, whose f = %2 is the bound.")
            .arg(nameOfStart(problem), writeF(0, snapshot.startH.value_or(0), rules));
    }

    QString opening() const override {
        return tr("Round %1 begins, with f bound %2.").arg(formatCount(round().number), bound());
    }

    QString verdict() const override {
        return (isCutOff() ? tr("Cut off %1: its f = %2 is over the bound of %3.")
                           : tr("Expanded %1: its f = %2 is within the bound of %3."))
            .arg(nodeName(), fOf(node()), bound());
    }

    bool walkTests() override {
        const QString test = isCutOff() ? tr("Its f = %1, against a bound of %2: cut off.")
                                        : tr("Its f = %1, against a bound of %2: go on.");
        say(Statement::CutOff, test.arg(fOf(node()), bound()), isCutOff());
        return !isCutOff() && !walkGoalTest();
    }
};

} // namespace

Wording iterativeDeepeningWording() {
    return {.name = tr("iterative deepening"),
            .profile = {tr("Yes"), "O(bᵈ)", "O(bd)"},
            .shortest = tr("Guaranteed shortest: iterative deepening finds the fewest moves, and every move "
                           "costs the same."),
            .notShortest = tr("Not guaranteed shortest: iterative deepening finds the fewest moves, and here "
                              "moves differ in cost."),
            .pseudocode = iterativeDeepeningCode,
            .narrator = makeNarrator<IterativeDeepeningNarrator>};
}

Wording idaStarWording() {
    return {.name = tr("IDA*"),
            .profile = {tr("Yes"), tr("O(bᵏ) a round"), "O(bk)"},
            .shortest = tr("Guaranteed shortest: f is g alone, so a cheaper path is always tried first."),
            .advice = tr("Try a stronger heuristic or a higher weight."),
            .pseudocode = idaStarCode,
            .narrator = makeNarrator<IdaStarNarrator>};
}

} // namespace searchlab
