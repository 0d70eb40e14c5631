#include "core/wording/pseudocode.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/wording.hpp"

namespace searchlab {

std::vector<CodeLine> pseudocodeOf(const Rules& rules) {
    return wordingOf(rules.algorithm).pseudocode(rules);
}

QString formulaOf(const Rules& rules) {
    if (rules.priority == Priority::MeetInMiddle) {
        return "max(g + h, 2g)";
    }
    return rules.weight == 1 ? "g + h" : QString("g + %1 × h").arg(formatCost(rules.weight));
}

std::vector<CodeLine> childLoopOf(const Rules& rules) {
    std::vector<CodeLine> lines{{Statement::NextChild, 1, tr("for each child of node:")}};
    if (rules.duplicates == Duplicates::Parent) {
        lines.push_back({Statement::SkipBack, 2, tr("if it is the move back: skip it")});
    }
    if (rules.goalTest == GoalTest::Generate) {
        lines.push_back({Statement::TestChild, 2, tr("if child is a goal: return its path")});
    }
    if (rules.duplicates == Duplicates::Path) {
        lines.push_back({Statement::DropCycle, 2, tr("if child is on its own path: drop it")});
    }
    return lines;
}

std::vector<CodeLine> addingLinesOf(const Rules& rules) {
    if (!keepsTable(rules.duplicates)) {
        return {{Statement::Add, 2, tr("add child to frontier")}};
    }
    std::vector<CodeLine> lines{{Statement::Add, 2, tr("if child is new: add it to frontier")}};
    if (rules.priority == Priority::Deepest) {
        lines.push_back({Statement::Replace, 2, tr("else if waiting: replace it")});
    } else if (rules.keepsDearerNodes()) {
        lines.push_back({Statement::Reopen, 2, tr("else if reached at a higher g: add it again")});
    } else if (isBestFirst(rules.algorithm)) {
        lines.push_back({Statement::Replace, 2, tr("else if waiting at a higher g: replace it")});
        if (rules.duplicates == Duplicates::Reopen) {
            lines.push_back({Statement::Reopen, 2, tr("else if expanded at a higher g: reopen it")});
        }
    }
    lines.push_back({Statement::Drop, 2, tr("else: drop it")});
    return lines;
}

CodeLine goalTestLine() {
    return {Statement::TestNode, 1, tr("if node is a goal: return its path")};
}

std::vector<CodeLine> joined(std::initializer_list<std::vector<CodeLine>> parts) {
    std::vector<CodeLine> lines;
    for (const std::vector<CodeLine>& part : parts) {
        lines.insert(lines.end(), part.begin(), part.end());
    }
    return lines;
}

} // namespace searchlab
