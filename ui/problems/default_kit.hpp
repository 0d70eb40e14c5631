#pragma once

#include "ui/document/document.hpp"
#include "ui/document/player.hpp"
#include "ui/problems/state_widget.hpp"
#include "ui/problems/tikz_picture.hpp"
#include "ui/views/search_view.hpp"

// The defaults of a ProblemKit, which ask nothing of a problem that not every problem has.
namespace searchlab {

/// The kind's example, to be solved by A*.
Scene exampleScene(const QString& kind);

/// Fields for the problem's subject, and for its goal and its start if its row in core takes them.
QWidget* makeSubjectFields(Document& document);
/// The same with captions for the subject: one for the whole, or one for each of its numbers.
QWidget* makeFields(Document& document, const QStringList& captions);
QString copyWhole(const Problem& problem, const State& shown, const QWidget* focus);
/// One line of text is a new subject, for a kind that has no files.
ProblemPtr pasteSubject(const Problem& problem, const QString& text, const QWidget* focus);

/// The kit's small picture, enlarged.
StateWidget* makePictureWidget(const QString& name);
/// Shows the state in the limelight in that widget, and unless it is a miniature its h.
SearchView* makeStateOfStep(StateWidget* widget, bool isMiniature);
SearchView* makePictureOfStep(bool isMiniature);
/// That picture with the goal and the rules, beside the search tree.
SearchView* makeStateStage(Document& document, Player& player);

SearchView* makeTreeCard();
/// A card with one state, beside the search tree. While the solution plays, the state has the larger part.
SearchView* makeStateBesideTree(QWidget* state);
/// Which state is in the limelight: "Start", "Step 3".
QString titleOfState(const Moment& moment);

} // namespace searchlab
