#pragma once

#include "core/search/state.hpp"

#include <QStringList>

// Every solver runs as a process of its own, so that time and memory are measured alike.
namespace searchlab::bench {

struct Measurement {
    double searchSeconds = 0; ///< by the program's own clock, where it has one
    double wallSeconds = 0;
    double peakMegabytes = 0;
    double expanded = 0;
    double generated = 0;
    std::vector<int> costs;
};

/// `searchlab-cli solve WORDS`, for each of the boards if there are any.
Measurement runSearchLab(const QString& words, const std::vector<State>& boards = {});

/// The whole of a command, for its time and its memory.
Measurement runCommandLine(const QStringList& arguments);
/// A* on a MovingAI scenario, on one thread.
Measurement runScenario(const QString& map);
Measurement runWarthog(const QString& program, const QString& map);

// The 15-puzzles given to these have the blank first in their goal.
Measurement runSsearch(const QString& program, const QString& algorithm, const std::vector<State>& boards);
Measurement runSlidy(const QString& program, const std::vector<State>& boards);
Measurement runPlainPython(const QString& algorithm, const QString& twiddleBoard);

} // namespace searchlab::bench
