#pragma once

#include "core/search/rules.hpp"

#include <QString>

#include <initializer_list>
#include <vector>

namespace searchlab {

/// What a line of pseudocode does.
enum class Statement {
    Begin,
    Loop,
    Take,
    TestNode,
    NextChild,
    SkipBack,
    TestChild,
    DropCycle,
    Add,
    Replace,
    Reopen,
    Drop,
    Trim,
    Meet,
    Stop,
    ReturnBest,
    GiveUp,
    Fail,
    // Only in searches that keep a path:
    BeginRound,
    RaiseBound,
    DefineVisit,
    CutOff,
    Descend,
    BackUp,
};

struct CodeLine {
    Statement statement;
    int indent = 0;
    QString text;
};

/// The algorithm under exactly these rules: a line that they make idle is left out.
std::vector<CodeLine> pseudocodeOf(const Rules& rules);

/// "g + 2 × h"
QString formulaOf(const Rules& rules);
/// The head of the loop over a node's children, with the lines that keep a child out before it is added.
std::vector<CodeLine> childLoopOf(const Rules& rules);
/// The lines that put a child on the frontier, or decide against that.
std::vector<CodeLine> addingLinesOf(const Rules& rules);
CodeLine goalTestLine();

std::vector<CodeLine> joined(std::initializer_list<std::vector<CodeLine>> parts);

} // namespace searchlab
