#pragma once

#include "core/python/script_search.hpp"
#include "core/teaching/check/faults.hpp"

namespace searchlab {

/// A search, tried on the same small graphs every time.
struct Hunt {
    struct Counterexample {
        Trial trial;
        Ruling ruling;
        Fault fault;
        bool isResultWrong = false;
    };

    std::vector<Trial> trials;
    /// Shrunk until no one change leaves it wrong in the same way.
    std::optional<Counterexample> counterexample;
    QStringList notes; ///< on what is no fault, but worth knowing
};

/// Throws a ScriptError if Python ends.
Hunt huntForFault(const ScriptSearch& search, Algorithm algorithm, const Task& task = {});

} // namespace searchlab
