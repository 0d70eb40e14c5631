#pragma once

#include "core/analysis/guarantee.hpp"
#include "core/engine/solve.hpp"

namespace searchlab {

/// How a run ended, and what may be said of that.
struct Outcome {
    Result result;
    Guarantee guarantee;
    std::vector<Working> workings; ///< along a solution, if it is short and the search informed
};

} // namespace searchlab
