#pragma once

#include "core/teaching/check/ruling.hpp"

namespace searchlab {

/// A fault that many students make.
struct Fault {
    QString name;   ///< for scripts: "seen-when-pushed"; empty if it is none of the classics
    QString title;  ///< to follow a colon: "it marks a state as seen when it is pushed"
    QString advice; ///< what to change
    int line = 0;   ///< if known
};

/// A wrong order is put down to the faulty discipline that explains the counterexample and nearly all of the
/// other trials. `markingLine` is as ScriptSearch gives it.
Fault nameFault(const Trial& counterexample, const Ruling& ruling, std::span<const Trial> others,
                Algorithm algorithm, int markingLine);

} // namespace searchlab
