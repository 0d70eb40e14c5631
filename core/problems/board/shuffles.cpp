#include "core/problems/board/shuffles.hpp"

namespace searchlab {

std::vector<std::vector<Shuffle>> shufflesByLowestCell(const BoardProblem& problem) {
    const int cellCount = problem.shape().cells();
    std::vector<std::vector<Shuffle>> all(cellCount);
    for (int lowestCell = 0; lowestCell < cellCount; ++lowestCell) {
        State sample = problem.goal().cells;
        std::swap(sample[lowestCell], sample[problem.goal().home(problem.lowestNumber())]);
        const BoardGoal cellsOf(problem.shape(), sample);
        for (const Transition& back : problem.predecessors(sample)) {
            Shuffle& shuffle = all[lowestCell].emplace_back();
            for (int cell = 0; cell < cellCount; ++cell) {
                if (back.state[cell] != sample[cell]) {
                    shuffle.emplace_back(cell, cellsOf.home(back.state[cell]));
                }
            }
        }
    }
    return all;
}

} // namespace searchlab
