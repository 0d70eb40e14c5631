#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/deepening_wording.hpp"
#include "core/wording/node_names.hpp"

#include <cmath>

namespace searchlab {
namespace {

std::vector<CodeLine> depthLimitedCode(const Rules& rules) {
    return joined(
        {{{Statement::Begin, 0, tr("limit ← %1").arg(formatCost(std::floor(rules.limit)))},
          {Statement::BeginRound, 0, tr("visit(start)")},
          {Statement::GiveUp, 0, tr("if anything was cut off: give up")},
          {Statement::Fail, 0, tr("return no solution")}},
         visitCode(rules, {goalTestLine(), {Statement::CutOff, 1, tr("if depth = limit: cut off")}})});
}

class DepthLimitedNarrator : public DeepeningNarrator {
public:
    using DeepeningNarrator::DeepeningNarrator;

private:
    QString start() const override {
        return tr("The search begins at %1, and will go no deeper than %2.")
            .arg(nameOfStart(problem), formatCost(std::floor(rules.limit)));
    }

    QString verdict() const override {
        return (isCutOff() ? tr("Cut off %1: its depth, %2, has reached the limit of %3.")
                           : tr("Expanded %1: its depth, %2, is below the limit of %3."))
            .arg(nodeName(), formatCount(round().depth), bound());
    }

    bool walkTests() override {
        if (walkGoalTest()) {
            return false;
        }
        say(Statement::CutOff, verdict(), isCutOff());
        return !isCutOff();
    }
};

} // namespace

Wording depthLimitedWording() {
    return {
        .name = tr("depth-limited search"),
        .profile = {tr("No"), "O(bˡ)", "O(bℓ)"},
        .notShortest = tr("Not guaranteed shortest: depth-limited search keeps the first path that it finds "
                          "within its limit."),
        .gaveUp = tr("The depth limit cut paths off, so a solution may lie deeper. Try a higher limit, or "
                     "iterative deepening."),
        .pseudocode = depthLimitedCode,
        .narrator = makeNarrator<DepthLimitedNarrator>};
}

} // namespace searchlab
