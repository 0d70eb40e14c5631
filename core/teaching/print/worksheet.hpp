#pragma once

#include "core/teaching/print/trace.hpp"

namespace searchlab {

/// One problem to be traced by hand, with its key.
struct Exercise {
    ProblemPtr problem; ///< as it is drawn
    QString task;
    QStringList rules; ///< all that is needed to get exactly the key's answer
    QString estimates; ///< h of each place where it is looked up, and how it goes backward
    Trace trace;
    std::shared_ptr<const Snapshot> lastStep;
    QString path; ///< empty unless the trace reaches a goal
};

inline constexpr std::uint64_t mostExerciseSteps = 30;
inline constexpr int mostVariants = 200;

/// The problem itself, then seeded variants of it, all different as far as there are enough of them.
std::vector<Exercise> exercisesOf(const ProblemPtr& problem, RunSpec run, int count, std::uint64_t seed,
                                  const Task& task = {}, std::size_t maxBytes = defaultMaxBytes);

} // namespace searchlab
