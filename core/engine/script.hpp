#pragma once

#include <QString>

#include <memory>

namespace searchlab {

class Sandbox;

/// A heuristic, a search or a problem written in Python. It carries its text, so a run needs no file.
struct Script {
    QString name; ///< a file's name, without its folder: "mine.py"
    QString source;
    QString function; ///< empty for the one that its name or its being alone suggests
    QString path;     ///< the file that it was read from, if any
    /// Code runs only if the user wrote it, named it or agreed to it. No file may store or set this.
    bool isAllowed = false;
    // How a heuristic gets a board. What is left empty is found by trying.
    QString form;  ///< one of stateFormNames()
    QString blank; ///< "0", "_", "None"

    // A stranger's file that is being marked.
    bool isSubmission = false;              ///< so what it prints is dropped, and nothing is remembered of it
    std::shared_ptr<const Sandbox> sandbox; ///< in which it runs, and sees only the folder of its `path`

    /// "mine.py", or "mine.py:manhattan"
    QString title() const { return function.isEmpty() ? name : name + ':' + function; }

    bool operator==(const Script&) const = default;
};

struct HeuristicEntry;
class Tracer;
struct Rules;
struct Task;

// The engine knows no language: whatever runs scripts defines these.

/// The script as a row among a problem's heuristics.
HeuristicEntry scriptEntry(const Script& script);
/// The script as a search. Throws an InputError.
std::shared_ptr<const Tracer> scriptTracer(const Script& script, const Rules& rules, const Task& task);

} // namespace searchlab
