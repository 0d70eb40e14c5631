#pragma once

#include "ui/document/document.hpp"
#include "ui/widgets/button.hpp"

// The controls that edit one run. Each page lays them out in its own way.
namespace searchlab {

/// One of the document's runs.
struct RunHandle {
    /// The one that is chosen, whichever that is at the time.
    static RunHandle chosen(Document& document);
    static RunHandle at(Document& document, std::size_t index);

    /// A card's run may have been removed just before the card is.
    std::size_t safeIndex() const { return std::min(index(), document->runs().size() - 1); }
    /// As the page uses it: Practice is on our search, and never on the student's.
    RunSpec run() const;
    void change(const std::function<void(RunSpec&)>& edit) const;

    Document* document;
    std::function<std::size_t()> index;
};

/// The algorithms in their groups.
QWidget* makeAlgorithmChooser(const RunHandle& handle, bool usesShortTitles);
/// Off while the algorithm uses no heuristic, unless it `isAlwaysOn`.
QWidget* makeHeuristicChooser(const RunHandle& handle, bool isAlwaysOn = false);
/// Weight, limit and width, each only while the algorithm takes it.
QWidget* makeParameterFields(const RunHandle& handle);
/// Says which rules are in force, and opens the menu that changes them.
QWidget* makeRulesButton(const RunHandle& handle);
/// The same for one of several runs, with its numbers in the menu too. It names only what is unusual.
QWidget* makeBriefRulesButton(const RunHandle& handle);
/// The rules that are not its algorithm's usual ones, or that tell it from another run of that algorithm.
QStringList notableRules(const RunHandle& handle);

/// All four in a row, for a page that shows one run.
QWidget* makeRunControls(Document& document);

} // namespace searchlab
