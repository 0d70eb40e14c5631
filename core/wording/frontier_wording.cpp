#include "core/wording/frontier_wording.hpp"

#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"
#include "core/wording/node_names.hpp"

namespace searchlab {
namespace {

QString letterOf(Priority priority) {
    return priority == Priority::G ? "g" : priority == Priority::H ? "h" : "f";
}

QString takingLine(const Rules& rules) {
    switch (rules.priority) {
    case Priority::Oldest: return tr("node ← take the oldest");
    case Priority::Deepest: return tr("node ← take the top of the stack");
    case Priority::F: return tr("node ← take the lowest %1").arg("f = " + formulaOf(rules));
    default: return tr("node ← take the lowest %1").arg(letterOf(rules.priority));
    }
}

FrontierNarrator::Choice choiceInTie(const Rules& rules) {
    // With no h to compare, or with h already equal, only age is left.
    const bool isDownToAge = rules.ties == Ties::LowH && rules.priority < Priority::F;
    switch (isDownToAge ? Ties::Lifo : rules.ties) {
    case Ties::Fifo:
        return {tr("Expanded %1: its %2 tied for lowest, and it had waited longest."),
                tr("Took %1: its %2 tied for lowest, and it had waited longest.")};
    case Ties::Lifo:
        return {tr("Expanded %1: its %2 tied for lowest, and it was the newest."),
                tr("Took %1: its %2 tied for lowest, and it was the newest.")};
    case Ties::Alphabetical:
        return {tr("Expanded %1: its %2 tied for lowest, and it comes first from A to Z."),
                tr("Took %1: its %2 tied for lowest, and it comes first from A to Z.")};
    case Ties::LowG:
        return {tr("Expanded %1: its %2 tied for lowest, and ties go to the lowest g, then the oldest."),
                tr("Took %1: its %2 tied for lowest, and ties go to the lowest g, then the oldest.")};
    case Ties::LowH: break;
    }
    return {tr("Expanded %1: its %2 tied for lowest, and ties go to the lowest h, then the newest."),
            tr("Took %1: its %2 tied for lowest, and ties go to the lowest h, then the newest.")};
}

} // namespace

std::vector<CodeLine> frontierCode(const Rules& rules) {
    std::vector<CodeLine> lines{{Statement::Begin, 0, tr("frontier ← { start }")},
                                {Statement::Loop, 0, tr("while frontier is not empty:")},
                                {Statement::Take, 1, takingLine(rules)}};
    if (rules.goalTest == GoalTest::Expand) {
        lines.push_back(goalTestLine());
    }
    return joined(
        {lines, childLoopOf(rules), addingLinesOf(rules), {{Statement::Fail, 0, tr("return no solution")}}});
}

FrontierNarrator::Choice FrontierNarrator::choice() const {
    const auto filled = [this](const Choice& text, const auto&... values) {
        return Choice{text.expanded.arg(nodeName(), values...), text.took.arg(nodeName(), values...)};
    };
    if (rules.isTraced) { // why it did is not known
        return isBestFirst(rules.algorithm)
                   ? filled({tr("Your code expanded %1, at %2."), tr("Your code took %1, at %2.")},
                            priority())
                   : filled({tr("Your code expanded %1."), tr("Your code took %1.")});
    }
    if (hasTwoSides(rules.algorithm)) {
        return filled({tr("Expanded %1: nothing on either side was below its %2."),
                       tr("Took %1: nothing on either side was below its %2.")},
                      priority());
    }
    if (node().parent == noParent) {
        return filled(
            {tr("Expanded %1: it was the only node waiting."), tr("Took %1: it was the only node waiting.")});
    }
    if (rules.priority == Priority::Oldest) {
        return filled({tr("Expanded %1: it had waited longest."), tr("Took %1: it had waited longest.")});
    }
    if (rules.priority == Priority::Deepest) {
        return filled(
            {tr("Expanded %1: it was on top of the stack."), tr("Took %1: it was on top of the stack.")});
    }
    const Choice lowest{tr("Expanded %1: its %2 was lowest."), tr("Took %1: its %2 was lowest.")};
    return filled(snapshot.wasTied ? choiceInTie(rules) : lowest, priority());
}

QString FrontierNarrator::priority() const {
    return letterOf(rules.priority) + " = " + fOf(node());
}

QString FrontierNarrator::start() const {
    if (!usesHeuristic(rules.algorithm)) {
        return tr("The frontier holds only %1.").arg(nameOfStart(problem));
    }
    return tr("The frontier holds only %1, with %2 = %3.")
        .arg(nameOfStart(problem), letterOf(rules.priority), writeF(0, snapshot.startH.value_or(0), rules));
}

QString FrontierNarrator::step() const {
    return joinSentences({choice().expanded, successors()});
}

void FrontierNarrator::walk() {
    say(Statement::Take, choice().took);
    if (rules.goalTest == GoalTest::Expand && walkGoalTest()) {
        return;
    }
    for (const Successor& child : snapshot.successors) {
        walkChild(child, introduce(child));
    }
}

QString FrontierNarrator::introduce(const Successor& child) const {
    const CostFormat cost({child.node.g, child.rival.value_or(child.node).g});
    return tr("The next child is %1, at g = %2 + %3 = %4.")
        .arg(nameOf(child), cost(node().g), cost(child.node.g - node().g), cost(child.node.g));
}

QString FrontierNarrator::successors() const {
    return snapshot.successors.empty() ? tr("It has no successors.")
                                       : narrateSuccessors(snapshot.successors, rules, problem);
}

Wording breadthFirstWording() {
    return {.name = tr("breadth-first search"),
            .profile = {tr("Yes"), "O(bᵈ)", "O(bᵈ)"},
            .shortest = tr("Guaranteed shortest: breadth-first search finds the fewest moves, and every move "
                           "costs the same."),
            .notShortest =
                tr("Not guaranteed shortest: breadth-first search finds the fewest moves, and here "
                   "moves differ in cost."),
            .pseudocode = frontierCode,
            .narrator = makeNarrator<FrontierNarrator>};
}

Wording depthFirstWording() {
    return {.name = tr("depth-first search"),
            .profile = {tr("No"), "O(bᵐ)", "O(bm)"},
            .notShortest =
                tr("Not guaranteed shortest: depth-first search keeps the first path that it finds."),
            .pseudocode = frontierCode,
            .narrator = makeNarrator<FrontierNarrator>};
}

Wording uniformCostWording() {
    return {.name = tr("uniform-cost search"),
            .profile = {tr("Yes"), "O(bᵏ)", "O(bᵏ)"},
            .shortest = tr("Guaranteed shortest: uniform-cost search takes nodes in order of cost."),
            .pseudocode = frontierCode,
            .narrator = makeNarrator<FrontierNarrator>};
}

Wording greedyWording() {
    return {.name = tr("greedy search"),
            .profile = {tr("No"), "O(bᵐ)", "O(bᵐ)"},
            .notShortest = tr("Not guaranteed shortest: greedy search ignores the cost so far."),
            .advice = tr("Try a stronger heuristic."),
            .pseudocode = frontierCode,
            .narrator = makeNarrator<FrontierNarrator>};
}

Wording aStarWording() {
    return {.name = tr("A*"),
            .profile = {tr("Yes"), "O(bᵏ)", "O(bᵏ)"},
            .shortest = tr("Guaranteed shortest: f is g alone, so a cheaper path is always tried first."),
            .advice = tr("Try a stronger heuristic, a higher weight, or IDA*, which needs almost no memory."),
            .pseudocode = frontierCode,
            .narrator = makeNarrator<FrontierNarrator>};
}

} // namespace searchlab
