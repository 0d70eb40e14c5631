#pragma once

#include "core/io/lesson/lesson.hpp"
#include "core/text/tr.hpp"
#include "ui/problems/default_kit.hpp"
#include "ui/views/search_view.hpp"
#include "ui/views/state_picture.hpp"

namespace searchlab {

struct Audit;
struct Ranges;

/// The audit of a heuristic, drawn on the problem itself.
struct AuditView {
    QWidget* widget = nullptr;
    QString title;
    /// The audit is null until there is one.
    std::function<void(const ProblemPtr&, const std::shared_ptr<const Audit>&)> present;
    /// Marks a node and the edges that bound its h; null for none. Empty where h is not looked up.
    std::function<void(const Ranges*)> mark;
};

/// All that the window knows of one kind of problem. The defaults suit any problem, so a kind needs no kit;
/// one that wants more sets some fields in its own folder, and is listed in problem_kit.cpp.
struct ProblemKit {
    // Its tab
    QString kind;  ///< as Problem::kind has it
    QString title; ///< filled in from the kind's row in core
    bool isUnderMore = true;
    Scene (*firstScene)(const QString& kind) = exampleScene;

    // Editing
    QString untitledName = tr("the lesson"); ///< for "Save the changes to %1?"
    /// For the left of a page's control bar.
    QWidget* (*makeControls)(Document&) = makeSubjectFields;
    /// For pages that look at all states at once; null if the controls say it all.
    QWidget* (*makeSizeControls)(Document&) = nullptr;
    /// The start and the goal, edited beside the runs on Compare in place of the controls. May be null.
    QWidget* (*makeEndsEditor)(Document&) = nullptr;
    /// What the Edit menu copies, given the state on show and the widget that has the focus, if any.
    QString (*copy)(const Problem&, const State& shown, const QWidget* focus) = copyWhole;
    /// The problem after pasting; null for text that should be opened as a file. Throws an InputError.
    ProblemPtr (*paste)(const Problem&, const QString& text, const QWidget* focus) = pasteSubject;

    // Showing
    StatePictureSource statePicture = StatePicture::ofLabels;
    StateWidget* (*makeStateWidget)(const QString& name) = makePictureWidget;
    /// The large part of the Explore page, where the problem may also be edited.
    SearchView* (*makeStage)(Document&, Player&) = makeStateStage;
    /// The problem alone, only to be looked at: in full, or as a miniature.
    SearchView* (*makePicture)(bool isMiniature) = makePictureOfStep;
    /// That picture shows the whole search and not one state, so it needs no tree beside it.
    bool showsWholeSearch = false;
    /// Compare opens with the textbook's formulas beside the counts.
    bool showsTextbookTable = false;
    /// How many moves or places of a solution fit into one line.
    int mostStepsListed = 8;
    /// `pick` gets a state that is clicked. Null if the plot says it all.
    AuditView (*makeAuditView)(const std::function<void(const State&)>& pick) = nullptr;

    // Exporting
    QSize figureSize{420, 440}; ///< of the picture
    /// Throws an InputError for a problem too large for TeX's memory.
    TikzPicture (*tikzPicture)(const Moment&) = stateTikz;
    TikzNode (*tikzNode)(const Problem&, StateView) = labelTikz;
};

/// One for each kind that core has, in the order of the tabs.
const std::vector<ProblemKit>& problemKits();
/// The default kit for a kind that has no other.
const ProblemKit& kitOf(const Problem& problem);

inline StatePicture statePictureOf(const ProblemPtr& problem) {
    return kitOf(*problem).statePicture(problem);
}

} // namespace searchlab
