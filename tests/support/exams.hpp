#pragma once

#include "core/teaching/exam/blocks.hpp"
#include "tests/support/graph_text.hpp"

namespace searchlab::testing {

inline ExamQuestion worksheetOn(const ProblemPtr& problem, const RunSpec& run) {
    return {"Sheet", problem, {run}, parseParts({"trace", "path"})};
}

inline QString textOfPaper(const Exam& exam, Copy copy) {
    QStringList lines;
    for (const Block& block : blocksOf(exam, copy)) {
        lines << block.text << block.table.toText();
    }
    return lines.join('\n');
}

/// Worked by hand: breadth-first search returns S A C G at 13, greedy search S B E G at 16, and the cheapest
/// path is S A B C D G at 10. Its h is consistent.
inline constexpr const char* examGraph =
    "from,to,cost\nS,A,1\nS,B,4\nA,B,2\nA,C,5\nA,D,12\nB,C,2\nC,G,7\nC,D,3\nD,G,2\n"
    "B,E,3\nE,G,9\n\nnode,h\nS,7\nA,6\nB,5\nC,4\nD,1\nE,3\nG,0\n";

/// The standard question: one graph, five algorithms.
inline ExamQuestion standardQuestion(const QString& graph = examGraph,
                                     const QStringList& parts = {"order", "path"}) {
    using enum Algorithm;
    return {"Week 3", graphIn(graph), {{Bfs}, {Dfs}, {Ucs}, {Greedy}, {AStar}}, parseParts(parts)};
}

} // namespace searchlab::testing
