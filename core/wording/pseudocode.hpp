#pragma once

#include "core/search/rules.hpp"

#include <QString>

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
    Fail,
    // Only in deepening searches:
    BeginRound,
    RaiseBound,
    DefineVisit,
    CutOff,
    Descend,
};

struct CodeLine {
    Statement statement;
    int indent = 0;
    QString text;
};

/// The algorithm under exactly these rules: a line that they make idle is left out.
std::vector<CodeLine> pseudocodeOf(const Rules& rules);

} // namespace searchlab
