#pragma once

#include "core/teaching/kinds/teaching_kit.hpp"
#include "core/teaching/practice/judgement.hpp"

#include <array>

namespace searchlab {

/// A node that may be picked, or with no state, an answer in words.
struct NodeChoice {
    State state;
    std::optional<std::uint64_t> node; ///< on a frontier, its id; in a decision, the card's own
    QString name;
    QString note;        ///< what is known of it, short of the answer
    Judgement judgement; ///< only in a decision
    Side side = Side::Forward;
};

enum class NodeValue { G, H, F, Limit, Cost };
inline constexpr std::array allQuantities{NodeValue::G, NodeValue::H, NodeValue::F, NodeValue::Limit,
                                          NodeValue::Cost};

/// One number of one node.
struct Blank {
    enum class Use { Absent, Given, Asked };

    Use use = Use::Absent;
    double value = 0;
    QString working;         ///< how to get the value, for any other wrong number
    std::vector<Slip> slips; ///< the working follows their reasons
};

/// A node whose numbers are asked for.
struct BlankRow {
    State state;
    QString name;
    std::array<Blank, allQuantities.size()> blanks;

    Blank& operator[](NodeValue quantity) { return blanks[static_cast<std::size_t>(quantity)]; }
    const Blank& operator[](NodeValue quantity) const { return blanks[static_cast<std::size_t>(quantity)]; }
};

struct Question {
    enum class Kind {
        NextNode, ///< has choices
        Values,   ///< has rows
        Estimate, ///< has one row, and neither a step nor a picture
        Decision, ///< has choices, each with its judgement
        Bound,    ///< has rows
    };

    Kind kind = Kind::NextNode;
    std::size_t step = 0;
    QString prompt;
    QString given;                           ///< what else one needs to know
    QString afterword;                       ///< for once it is answered
    std::shared_ptr<const Snapshot> picture; ///< the search so far, without anything that tells the answer
    std::vector<NodeChoice> choices;         ///< nodes are shuffled
    std::vector<BlankRow> rows;
};

} // namespace searchlab
