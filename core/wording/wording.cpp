#include "core/wording/wording.hpp"

namespace searchlab {

Wording wordingOf(Algorithm algorithm) {
    switch (algorithm) {
    case Algorithm::Bfs: return breadthFirstWording();
    case Algorithm::Dfs: return depthFirstWording();
    case Algorithm::Ids: return iterativeDeepeningWording();
    case Algorithm::Ucs: return uniformCostWording();
    case Algorithm::Greedy: return greedyWording();
    case Algorithm::AStar: return aStarWording();
    case Algorithm::IdaStar: return idaStarWording();
    case Algorithm::Dls: return depthLimitedWording();
    case Algorithm::Rbfs: return rbfsWording();
    case Algorithm::Beam: return beamWording();
    case Algorithm::HillClimbing: return hillClimbingWording();
    case Algorithm::BranchAndBound: return branchAndBoundWording();
    case Algorithm::Bidirectional: return bidirectionalWording();
    case Algorithm::BidirectionalAStar: break;
    }
    return bidirectionalAStarWording();
}

} // namespace searchlab
