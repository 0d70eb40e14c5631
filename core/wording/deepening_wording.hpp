#pragma once

#include "core/wording/wording.hpp"

// What is said alike of every search that visits nodes depth-first and cuts them off at a bound.
namespace searchlab {

/// visit(node), with the lines that come before its loop over the children.
std::vector<CodeLine> visitCode(const Rules& rules, const std::vector<CodeLine>& tests);

class DeepeningNarrator : public Narrator {
public:
    using Narrator::Narrator;

protected:
    QString step() const override;
    void walk() override;

    /// What is said as a round begins.
    virtual QString opening() const { return {}; }
    /// Whether the node was expanded, and why.
    virtual QString verdict() const = 0;
    /// Whether the node passed the lines before the loop over its children.
    virtual bool walkTests() = 0;

    const Round& round() const { return *snapshot.round; }
    QString bound() const { return format(round().bound); }
    bool isCutOff() const { return round().visit == Visit::CutOff; }
};

} // namespace searchlab
