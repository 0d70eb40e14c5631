#pragma once

#include "core/analysis/audit/ranges.hpp"

// Answers as students type them. Rather than guess, each reader throws an InputError.
namespace searchlab {

/// "none", "empty", "{}"
bool meansNothing(const QString& text);

/// At least one. They may come in pairs with their values: "(A, 5), (B, 7)".
std::vector<State> readNodes(const QString& text, const Problem& problem);

/// "366, 393; 413", "5 -> 7"
std::vector<double> readNumberList(const QString& text);

struct WrittenVerdict {
    bool holds = false;
    std::vector<State> where;
};

/// "yes", "No: at B", "not consistent on A -> B"
WrittenVerdict readVerdict(const QString& text, const Problem& problem);

/// "2 to 5", "[2, 5]", "2 <= h(B) <= 5", "at most 5", "2 or more", "only 3", "none"
Interval readInterval(const QString& text);

} // namespace searchlab
