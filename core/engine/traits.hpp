#pragma once

#include "core/search/rules.hpp"

#include <QString>

// What a problem tells of itself, so that nobody needs to ask which one it is.
namespace searchlab {

/// What its states are called when they are counted.
enum class Noun { States, Boards, Cities, Cells, GraphNodes };

/// How a state reaches a Python heuristic.
enum class PythonForm {
    Numbers, ///< [3, 0]
    Cells,   ///< a board's numbers, with its width and goal at hand
    Digits,  ///< '123456789'
    Name,    ///< 'Arad'
    Point,   ///< (3, 4)
    Literal, ///< whatever its text is in Python
};

struct Traits {
    Noun noun = Noun::States;
    /// A label can stand in a sentence: "Arad", "3,0". If not, states are boards, called by their moves.
    bool namesStates = true;
    /// A solution is told by its moves: "fill 5", "up". If not, by the states that it passes.
    bool namesMoves = true;
    /// Every move costs 1, so a cost is a number of moves.
    bool countsMoves = false;
    /// A state is an order of 0 to n − 1 or 1 to n, and a move, of cost 1, rearranges it in a way that
    /// depends only on where the 0 is.
    bool movesRearrange = false;
    /// One path leads to each state, so no search meets a duplicate.
    bool isTree = false;
    /// Two moves come in the same order wherever both can be made.
    bool hasOneOrderOfMoves = true;
    /// If not, `hasEqualCosts` is false because nobody has looked at all the moves.
    bool knowsItsCosts = true;

    Order ownOrder = Order::Forward; ///< a further order that it has, with its opposite: Listed or Compass
    Ties ties = Ties::LowH;
    Duplicates deepeningDuplicates = Duplicates::Path; ///< for searches that keep only a path

    bool hasExperiments = true; ///< by depth, on its scrambles
    /// Depths for an experiment that even breadth-first search gets through in seconds.
    const char* usualDepths = "1-3";

    PythonForm pythonForm = PythonForm::Numbers;
    const char* pythonExamples = "plain"; ///< a folder of resources/heuristics
    std::size_t bytesPerState = 0; ///< that the problem itself comes to hold for each state that is met
    int columns = 0;               ///< of a board
};

struct ProblemDescription {
    QString title;         ///< all but its start and goal: "Jugs of 5 and 3 litres"
    QString goal;          ///< "4 litres in any jug"
    QString rules;         ///< sentences on how to read a state and on the moves in their order; may be empty
    QString backwardRules; ///< what only a search from the goals needs to know
};

/// What the kind's row reads as this problem, but for its start.
struct Instance {
    QString subject; ///< "5,3"
    QString goal;    ///< the value of the option `goal`, if it has one
};

/// A large part of a problem, such as its graph, that edits share.
struct SharedData {
    const void* address = nullptr;
    std::size_t bytes = 0;
};

} // namespace searchlab
