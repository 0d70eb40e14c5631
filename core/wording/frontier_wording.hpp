#pragma once

#include "core/wording/wording.hpp"

// What is said alike of every search that takes its next node from a frontier.
namespace searchlab {

std::vector<CodeLine> frontierCode(const Rules& rules);

class FrontierNarrator : public Narrator {
public:
    using Narrator::Narrator;

    /// Why this node was next, said of the whole step and of its first line.
    struct Choice {
        QString expanded;
        QString took;
    };
    Choice choice() const;

protected:
    QString start() const override;
    QString step() const override;
    void walk() override;

    /// "g = 75", "f = 140 + 253 = 393"
    QString priority() const;
    QString introduce(const Successor& child) const;
    QString successors() const;
};

} // namespace searchlab
