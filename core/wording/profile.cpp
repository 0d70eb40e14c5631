#include "core/wording/profile.hpp"

#include "core/text/tr.hpp"
#include "core/wording/wording.hpp"

namespace searchlab {

Profile profileOf(Algorithm algorithm) {
    Profile profile = wordingOf(algorithm).profile;
    switch (rowOf(algorithm).optimality) {
    case Optimality::Never: profile.optimal = tr("No"); break;
    case Optimality::FewestMoves: profile.optimal = tr("If costs are equal"); break;
    case Optimality::LowestCost: profile.optimal = tr("Yes"); break;
    case Optimality::IfAdmissible: profile.optimal = tr("If h is admissible"); break;
    }
    return profile;
}

QStringList profileHeadings() {
    return {tr("complete?"), tr("optimal?"), tr("time"), tr("space")};
}

QString profileLegend() {
    return tr("The worst case, on a tree that may have no end. b is the branching factor, d the depth of the "
              "shallowest goal, m the greatest depth, ℓ the limit, n the width, and k is 1 + the shortest "
              "solution’s cost ÷ the lowest cost of a move.");
}

} // namespace searchlab
