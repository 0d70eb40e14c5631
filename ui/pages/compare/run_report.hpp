#pragma once

#include "core/io/table.hpp"
#include "core/playback/frame.hpp"
#include "ui/widgets/theme/theme.hpp"

namespace searchlab {

/// How one run stands at the step on show, in words. Some of it only the other runs can tell.
struct RunReport {
    QString title;
    QString startH;
    QString expanded;
    QString maxFrontier;
    double share = 0; ///< of the full length of a bar, for the nodes expanded
    bool hasEnded = false;

    // Empty until they are known.
    QString cost;
    QString time;
    QString verdict; ///< "shortest", "gave up"
    QString brief;   ///< "cost 418", "cost 450, not shortest: +32", "best so far 450"
    QString briefer; ///< "cost 450 (+32)"
    QColor Theme::* colour = &Theme::muted;

    QString spoken; ///< for a screen reader
};

/// One for each run, with only its title until the frame has snapshots.
std::vector<RunReport> reportsOf(const Job& job, const Frame& frame);

} // namespace searchlab
