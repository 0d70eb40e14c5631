#pragma once

#include "core/engine/run_spec.hpp"
#include "core/teaching/practice/question.hpp"

// Asking for g, h and f, and explaining a wrong number.
namespace searchlab {

class BlankMaker {
public:
    /// Without `asksH`, h is given.
    BlankMaker(const Problem& problem, const RunSpec& run, bool asksH, const Task& task);

    const Heuristic& heuristic() const { return *heuristic_; }
    BlankRow rowForSuccessor(const NodeView& node, const NodeView& parent) const;
    BlankRow rowForEstimate(const State& state) const;

private:
    Blank blankForH(const State& state) const;
    Blank blankForF(const NodeView& node, const NodeView& parent) const;

    const Problem& problem_;
    std::unique_ptr<TeachingKit> kit_;
    Rules rules_;
    HeuristicEntry entry_;
    HeuristicPtr heuristic_;
    bool asksH_;
    std::vector<std::pair<QString, HeuristicPtr>> others_; ///< by title
};

/// Whether there is anything in it for a student to work out.
bool isWorthAsking(const HeuristicEntry& heuristic);

/// Beside its picture, a board is called by the move that made it.
QString nameOfRow(const NodeView& node, const Problem& problem);

QString letterOf(NodeValue quantity);

/// Reads "413", "1,200", "0,75", "3/4", "220 + 193" and "220 + 193 = 413". Empty for anything else.
std::optional<double> readTypedNumber(const QString& text);

/// Why the number is wrong; empty if it is right. A value with endless decimals may be rounded to one.
QString faultOf(const Blank& blank, double typed);

} // namespace searchlab
