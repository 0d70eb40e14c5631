#pragma once

#include "core/wording/narrator.hpp"
#include "core/wording/profile.hpp"

// Each algorithm has one Wording, in a file of its own or of its family. The other headers here look it up.
namespace searchlab {

/// All that is said of one algorithm.
struct Wording {
    QString name;        ///< inside a sentence: "greedy search"
    Profile profile;     ///< but for `optimal`, which its row decides
    QString shortest;    ///< why its solution is a shortest one, where that owes nothing to h
    QString notShortest; ///< why it may not be, where that is the algorithm's own doing
    QString advice;      ///< what to try after it has stopped at a limit, if it uses h
    QString gaveUp;      ///< why it may end without a solution although there is one, and what to try
    std::vector<CodeLine> (*pseudocode)(const Rules&) = nullptr;
    std::unique_ptr<Narrator> (*narrator)(const Snapshot&, const Problem&) = nullptr;
};

Wording wordingOf(Algorithm algorithm);

template <class Kind>
std::unique_ptr<Narrator> makeNarrator(const Snapshot& snapshot, const Problem& problem) {
    return std::make_unique<Kind>(snapshot, problem);
}

Wording breadthFirstWording();
Wording depthFirstWording();
Wording uniformCostWording();
Wording greedyWording();
Wording aStarWording();
Wording iterativeDeepeningWording();
Wording idaStarWording();
Wording depthLimitedWording();
Wording rbfsWording();
Wording beamWording();
Wording hillClimbingWording();
Wording branchAndBoundWording();
Wording bidirectionalWording();
Wording bidirectionalAStarWording();

} // namespace searchlab
