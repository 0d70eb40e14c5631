#pragma once

#include "tests/benchmarks/bench.hpp"

namespace searchlab::bench {

/// 15-puzzles with the blank first in their goal: Korf's boards of these numbers if his table was given, and
/// otherwise as many seeded ones that take IDA* with Manhattan distance a few million expansions.
std::vector<State> boardsNumbered(const Inputs& inputs, const std::vector<int>& numbers);

/// All of Korf's, or a hundred seeded ones.
std::vector<State> hundredBoards(const Inputs& inputs);

/// So far from its goal that a search of it with Manhattan distance ends only at a limit.
inline const QString endlessPuzzle = "tiles 15,14,13,12,10,11,8,9,2,6,5,1,3,7,4,0 --goal blank-first";

/// The first of Korf and Taylor's (1996).
inline const QString endlessFiveByFive =
    "tiles 17,1,20,9,16,2,22,19,14,5,15,21,0,3,24,23,18,13,12,7,10,8,6,4,11 --goal blank-first";

} // namespace searchlab::bench
