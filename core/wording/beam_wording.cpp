#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/frontier_wording.hpp"
#include "core/wording/node_names.hpp"

#include <algorithm>

namespace searchlab {
namespace {

std::vector<CodeLine> beamCode(const Rules& rules) {
    std::vector<CodeLine> lines = frontierCode(rules);
    lines.insert(lines.end() - 1,
                 {{Statement::Trim, 1, tr("cut frontier to its first %1").arg(formatCount(rules.width))},
                  {Statement::GiveUp, 0, tr("if anything was cut: give up")}});
    return lines;
}

class BeamNarrator : public FrontierNarrator {
public:
    using FrontierNarrator::FrontierNarrator;

private:
    QString start() const override {
        return joinSentences(
            {FrontierNarrator::start(), trn("It will never keep more than %n node.",
                                            "It will never keep more than %n nodes.", rules.width)});
    }

    QString step() const override { return joinSentences({FrontierNarrator::step(), cuts()}); }

    void walk() override {
        FrontierNarrator::walk();
        if (node().role == Role::Goal ||
            std::ranges::count(snapshot.successors, Fate::Goal, &Successor::fate) > 0) {
            return;
        }
        const bool fits = snapshot.cut.empty();
        say(Statement::Trim, fits ? tr("The frontier fits in the beam, so nothing is cut.") : cuts(), !fits);
    }

    QString cuts() const {
        constexpr std::size_t mostNamed = 6;
        if (snapshot.cut.empty()) {
            return {};
        }
        if (!problem.traits().namesStates || snapshot.cut.size() > mostNamed) {
            return tr("The beam keeps only the best %1, so it cut the rest, from f = %2 up.")
                .arg(formatCount(rules.width), format(std::ranges::min(snapshot.cut, {}, &NodeView::f).f));
        }
        QStringList names;
        for (const NodeView& lost : snapshot.cut) {
            names << tr("%1 at f = %2").arg(nameOfNode(lost, problem, Part::Dropped), format(lost.f));
        }
        return tr("The beam keeps only the best %1, so it cut %2.")
            .arg(formatCount(rules.width), joinWords(names));
    }
};

} // namespace

Wording beamWording() {
    return {.name = tr("beam search"),
            .profile = {tr("No"), tr("O(b) a step"), tr("O(n) waiting")},
            .notShortest = tr("Not guaranteed shortest: the beam may cut a node of the shortest path."),
            .advice = tr("Try a stronger heuristic, a higher weight or another width."),
            .gaveUp = tr(
                "The beam ran dry, and a node that it cut may have led to a goal. Try a wider beam, or A*."),
            .pseudocode = beamCode,
            .narrator = makeNarrator<BeamNarrator>};
}

} // namespace searchlab
