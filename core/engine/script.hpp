#pragma once

#include <QString>

namespace searchlab {

/// A heuristic written in Python. It carries its text, so a run needs no file.
struct Script {
    QString name; ///< a file's name, without its folder: "mine.py"
    QString source;
    QString function; ///< empty for `heuristic`, `getHeuristic` or the only one
    QString path;     ///< the file that it was read from, if any
    /// Code runs only if the user wrote it, named it or agreed to it. No file may store or set this.
    bool isAllowed = false;

    /// "mine.py", or "mine.py:manhattan"
    QString title() const { return function.isEmpty() ? name : name + ':' + function; }

    bool operator==(const Script&) const = default;
};

struct HeuristicEntry;

/// The script as a row among a problem's heuristics. The engine knows no language: whatever runs scripts
/// defines this.
HeuristicEntry scriptEntry(const Script& script);

} // namespace searchlab
