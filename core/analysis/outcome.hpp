#pragma once

#include "core/analysis/guarantee.hpp"
#include "core/engine/solve.hpp"
#include "core/text/format.hpp"

namespace searchlab {

/// How a run ended, and what may be said of that.
struct Outcome {
    Result result;
    Guarantee guarantee;
    std::vector<Working> workings; ///< along a solution, if it is short and the search informed
    bool isTimeTooLong = false;    ///< it includes recording the steps

    QString timeText() const { return (isTimeTooLong ? "~" : "") + formatSeconds(result.seconds); }
};

} // namespace searchlab
