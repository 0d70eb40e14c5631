#include "tests/benchmarks/boards.hpp"

#include "core/engine/solve.hpp"
#include "core/io/problem_reader.hpp"
#include "core/search/random.hpp"
#include "tests/support/fixtures.hpp"

namespace searchlab::bench {
namespace {

BoardProblemPtr fifteenPuzzle() {
    return testing::boardFrom("tiles 4x4 --goal blank-first");
}

} // namespace

std::vector<State> hundredBoards(const Inputs& inputs) {
    const BoardProblemPtr puzzle = fifteenPuzzle();
    std::vector<State> boards;
    if (inputs.korf.isEmpty()) {
        for (Random random(1985); boards.size() < 100;) {
            boards.push_back(puzzle->randomState(random));
        }
        return boards;
    }
    for (const ProblemPtr& problem : readStarts(inputs.korf, *puzzle)) {
        boards.push_back(problem->start());
    }
    require(boards.size() == 100, inputs.korf + " has 100 boards");
    return boards;
}

std::vector<State> boardsNumbered(const Inputs& inputs, const std::vector<int>& numbers) {
    const std::vector<State> all = hundredBoards(inputs);
    std::vector<State> boards;
    if (!inputs.korf.isEmpty()) {
        for (const int number : numbers) {
            boards.push_back(all[number - 1]);
        }
        return boards;
    }
    for (auto board = all.begin(); board != all.end() && boards.size() < numbers.size(); ++board) {
        const Result result = solve(*fifteenPuzzle()->withStart(*board), RunSpec{Algorithm::IdaStar},
                                    {.maxExpanded = 12'000'000});
        if (result.status == Status::Solved && result.counters.expanded > 3'000'000) {
            boards.push_back(*board);
        }
    }
    return boards;
}

} // namespace searchlab::bench
