#include "core/engine/problem.hpp"

#include "core/text/names.hpp"

#include <algorithm>

namespace searchlab {

QString Problem::moveBetween(StateView from, StateView to) const {
    for (const Transition& transition : successors(from, Order::Forward)) {
        if (std::ranges::equal(transition.state, to)) {
            return transition.move;
        }
    }
    return {};
}

HeuristicEntry Problem::heuristicNamed(const QString& name) const {
    const std::vector<HeuristicEntry> entries = heuristics();
    QStringList names;
    for (const HeuristicEntry& entry : entries) {
        names << entry.name;
    }
    return entries[indexOfName(name.isEmpty() ? defaultHeuristic() : name, names, "heuristic")];
}

} // namespace searchlab
