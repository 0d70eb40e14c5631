#include "core/wording/pseudocode.hpp"

#include "core/text/format.hpp"

namespace searchlab {
namespace {

QString formulaOf(const Rules& rules) {
    return rules.weight == 1 ? "g + h" : "g + " + formatCost(rules.weight) + " × h";
}

QString nodeToTake(const Rules& rules) {
    switch (rules.algorithm) {
    case Algorithm::Bfs: return "the oldest";
    case Algorithm::Dfs: return "the top of the stack";
    case Algorithm::Ucs: return "the lowest g";
    case Algorithm::Greedy: return "the lowest h";
    default: return "the lowest f = " + formulaOf(rules);
    }
}

CodeLine skipBackLine() {
    return {Statement::SkipBack, 2, "if it is the move back: skip it"};
}

CodeLine dropCycleLine() {
    return {Statement::DropCycle, 2, "if child is on its own path: drop it"};
}

void addTableLines(const Rules& rules, std::vector<CodeLine>& lines) {
    lines.push_back({Statement::Add, 2, "if child is new: add it to frontier"});
    if (rules.algorithm == Algorithm::Dfs) {
        lines.push_back({Statement::Replace, 2, "else if waiting: replace it"});
    } else if (rules.keepsDearerNodes()) {
        lines.push_back({Statement::Reopen, 2, "else if reached at a higher g: add it again"});
    } else if (isBestFirst(rules.algorithm)) {
        lines.push_back({Statement::Replace, 2, "else if waiting at a higher g: replace it"});
        if (rules.duplicates == Duplicates::Reopen) {
            lines.push_back({Statement::Reopen, 2, "else if expanded at a higher g: reopen it"});
        }
    }
    lines.push_back({Statement::Drop, 2, "else: drop it"});
}

std::vector<CodeLine> frontierCode(const Rules& rules) {
    std::vector<CodeLine> lines{{Statement::Begin, 0, "frontier ← { start }"},
                                {Statement::Loop, 0, "while frontier is not empty:"},
                                {Statement::Take, 1, "node ← take " + nodeToTake(rules)}};
    if (rules.goalTest == GoalTest::Expand) {
        lines.push_back({Statement::TestNode, 1, "if node is a goal: return its path"});
    }
    lines.push_back({Statement::NextChild, 1, "for each child of node:"});
    if (rules.duplicates == Duplicates::Parent) {
        lines.push_back(skipBackLine());
    }
    if (rules.goalTest == GoalTest::Generate) {
        lines.push_back({Statement::TestChild, 2, "if child is a goal: return its path"});
    }
    if (rules.duplicates == Duplicates::Path) {
        lines.push_back(dropCycleLine());
    }
    if (keepsTable(rules.duplicates)) {
        addTableLines(rules, lines);
    } else {
        lines.push_back({Statement::Add, 2, "add child to frontier"});
    }
    lines.push_back({Statement::Fail, 0, "return no solution"});
    return lines;
}

std::vector<CodeLine> deepeningCode(const Rules& rules) {
    const bool byDepth = rules.algorithm == Algorithm::Ids;
    std::vector<CodeLine> lines{
        {Statement::Begin, 0, byDepth ? "bound ← 0" : "bound ← f of start"},
        {Statement::BeginRound, 0, "repeat: visit(start)"},
        {Statement::Fail, 1, "if nothing was cut off: return no solution"},
        {Statement::RaiseBound, 1, byDepth ? "bound ← bound + 1" : "bound ← the lowest f cut off"},
        {Statement::DefineVisit, 0, "visit(node):"}};
    if (!byDepth) {
        lines.push_back({Statement::CutOff, 1, "if f = " + formulaOf(rules) + " > bound: cut off"});
    }
    lines.push_back({Statement::TestNode, 1, "if node is a goal: return its path"});
    if (byDepth) {
        lines.push_back({Statement::CutOff, 1, "if depth = bound: cut off"});
    }
    lines.push_back({Statement::NextChild, 1, "for each child of node:"});
    if (rules.duplicates != Duplicates::None) {
        lines.push_back(rules.duplicates == Duplicates::Parent ? skipBackLine() : dropCycleLine());
    }
    lines.push_back({Statement::Descend, 2, "visit(child)"});
    return lines;
}

} // namespace

std::vector<CodeLine> pseudocodeOf(const Rules& rules) {
    return keepsOnlyPath(rules.algorithm) ? deepeningCode(rules) : frontierCode(rules);
}

} // namespace searchlab
