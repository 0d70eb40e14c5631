#include "core/wording/glossary.hpp"

#include "core/text/tr.hpp"

namespace searchlab {
namespace {

/// The term comes first, and its other spellings after bars.
GlossaryEntry entryOf(const QString& spellings, const QString& meaning) {
    return {spellings.section('|', 0, 0), spellings.split('|'), meaning};
}

bool standsAlone(const QString& text, qsizetype start, qsizetype end) {
    const auto joins = [&](qsizetype index) {
        return index >= 0 && index < text.size() && (text[index].isLetter() || text[index] == u'’');
    };
    return !joins(start - 1) && !joins(end);
}

} // namespace

const std::vector<GlossaryEntry>& glossary() {
    static const std::vector<GlossaryEntry> entries{
        entryOf(tr("A*"), tr("Takes the node with the lowest f = g + h. With an admissible heuristic, and "
                             "reopening if that is not consistent, it finds a cheapest path.")),
        entryOf(tr("admissible|admissibility|inadmissible"),
                tr("Said of a heuristic that is never higher than the true cost of getting to a goal.")),
        entryOf(tr("audit"), tr("Checks a heuristic against the true distance of every state, or of a sample "
                                "if there are too many.")),
        entryOf(tr("b|branching factor"), tr("The branching factor: how many successors a node has.")),
        entryOf(tr("b*|effective branching factor"),
                tr("The effective branching factor: how many children each node would have in a full tree of "
                   "this depth and this many nodes. Nearer 1 is better.")),
        entryOf(tr("backed up|backed-up"), tr("When RBFS forgets a branch, it keeps the lowest f that it saw "
                                              "there as the f of the branch’s top node.")),
        entryOf(tr("beam search|beam|width"), tr("Keeps only the best few nodes of the frontier, as many as "
                                                 "its width. It saves memory, but may miss the solution.")),
        entryOf(tr("bidirectional search|bidirectional"),
                tr("Searches forward from the start and backward from the goal, until the two sides meet.")),
        entryOf(tr("bound|round|rounds"), tr("One round of iterative deepening or IDA* goes no further than "
                                             "its bound on depth or on f. The next round has a higher one.")),
        entryOf(tr("branch and bound"), tr("A depth-first search that remembers the best solution so far, "
                                           "and cuts off each path that cannot beat it.")),
        entryOf(tr("breadth-first search (BFS)|breadth-first search|breadth-first|BFS"),
                tr("Takes the oldest node of the frontier, and so goes level by level. It finds the fewest "
                   "moves.")),
        entryOf(tr("complete|completeness"),
                tr("Said of an algorithm that is sure to find a solution if there is one.")),
        entryOf(tr("consistent|consistency|inconsistent"),
                tr("Said of a heuristic that falls by no more than a move costs, on every move. Then f never "
                   "falls along a path, and A* reopens nothing.")),
        entryOf(
            tr("contour|contours"),
            tr("A line round the nodes whose f is at most some value. A* fills one contour after another.")),
        entryOf(tr("cost"), tr("The sum of the costs of a path’s moves. In a puzzle each move costs 1.")),
        entryOf(tr("cut off|cut"), tr("Left unexplored because of a limit, a bound or the width of a beam.")),
        entryOf(tr("d"), tr("The depth of the shallowest solution.")),
        entryOf(tr("depth"), tr("The number of moves from the start.")),
        entryOf(tr("depth-first search (DFS)|depth-first search|depth-first|DFS"),
                tr("Takes the newest node of the frontier, and so follows one path as far as it goes.")),
        entryOf(tr("depth-limited search (DLS)|depth-limited search|depth-limited|DLS|limit"),
                tr("A depth-first search that goes no deeper than its limit. In other searches, a limit is "
                   "the cost past which a path is given up.")),
        entryOf(tr("dominates|dominate|dominance|dominant"),
                tr("One heuristic dominates another if it is never lower and sometimes higher. If both are "
                   "consistent, A* needs no more work with it, apart from ties. It also dominates all that "
                   "the other does.")),
        entryOf(tr("dropped|drop|duplicate|duplicates"),
                tr("A successor is dropped when its state has been reached before, and the rules keep the "
                   "earlier path.")),
        entryOf(
            tr("Euclidean distance|Euclidean|straight-line distance|straight-line|straight line"),
            tr("The length of the straight line to the goal. On a board, the sum of that over the tiles.")),
        entryOf(tr("expanded|expand|expands|expansion|expansions"),
                tr("A node is expanded when it is taken from the frontier and its successors are made.")),
        entryOf(tr("f"), tr("The number that decides which node is taken next. For A* it is g + h: the "
                            "estimated cost of the whole path through the node.")),
        entryOf(tr("fine step"), tr("One line of the pseudocode.")),
        entryOf(tr("frontier|waiting|max frontier"),
                tr("The nodes that have been made but not yet expanded. The max frontier is the most that "
                   "waited at one time.")),
        entryOf(tr("g"), tr("The cost of the path from the start to this node.")),
        entryOf(tr("generated|generate|generates"),
                tr("A node is generated when it is made as a successor, even if it is then dropped. The "
                   "start is not counted.")),
        entryOf(tr("goal test"), tr("Asks whether a state is a goal: either when its node is made, or when "
                                    "it is taken. Only the second is safe when moves differ in cost.")),
        entryOf(tr("graph search"), tr("Remembers the states that it has reached, and drops a path to one of "
                                       "them unless the rules call it better.")),
        entryOf(tr("greedy search|greedy"), tr("Takes the node with the lowest h, and ignores the cost so "
                                               "far. It is often quick, and promises no cheapest path.")),
        entryOf(tr("h|estimate|estimates"),
                tr("The heuristic’s estimate of the cost from this node to a goal.")),
        entryOf(tr("Hamming distance|Hamming|misplaced tiles"),
                tr("The number of tiles that are not in their place.")),
        entryOf(tr("held"),
                tr("The nodes that RBFS keeps in memory: its path, and the successors beside it.")),
        entryOf(tr("heuristic|heuristics"),
                tr("A rule that estimates how far a state is from a goal, without searching.")),
        entryOf(tr("hill climbing|local minimum"),
                tr("Keeps one node, and moves only to a neighbour with a lower h. It is stuck at a local "
                   "minimum, where there is none.")),
        entryOf(tr("IDA*"), tr("Iterative deepening with a bound on f in place of depth. It finds a path as "
                               "cheap as A* does, and keeps only a path.")),
        entryOf(tr("iterative deepening (IDS)|iterative deepening|IDS"),
                tr("Depth-limited search, again and again with a limit that is one deeper.")),
        entryOf(tr("linear conflict"), tr("Manhattan distance, plus 2 for each tile that must step out of "
                                          "its own row or column to let others pass.")),
        entryOf(
            tr("logarithmic scale|log"),
            tr("Equal distances stand for equal factors, so that 10 and 100,000 can be read in one chart.")),
        entryOf(tr("m"), tr("The depth of the deepest node, which may be infinite.")),
        entryOf(tr("Manhattan distance|Manhattan"),
                tr("Rows plus columns to the goal. On a board, the sum of that over the tiles.")),
        entryOf(tr("Manhattan ÷ 4"), tr("Twiddle’s heuristic: the rows plus columns that the numbers are "
                                        "from home, divided by 4, since one turn moves four numbers.")),
        entryOf(tr("naive linear conflict"),
                tr("A common mistake: it adds 2 for every later tile that belongs before this one, in its "
                   "line or not, and so can overestimate.")),
        entryOf(tr("next first"), tr("The node that will be taken next is at the top of the list.")),
        entryOf(tr("node|nodes"),
                tr("A state together with the path that reached it. Two nodes can hold the same state.")),
        entryOf(tr("octile distance|octile"),
                tr("The distance on an open grid where a diagonal step costs √2.")),
        entryOf(tr("optimal|optimality|optimum|shortest"),
                tr("A solution is optimal if none costs less, and an algorithm is if it always finds such a "
                   "one.")),
        entryOf(
            tr("overestimate|overestimates|overestimated"),
            tr("An h that is higher than the true distance. A single one can cost A* the cheapest path.")),
        entryOf(tr("pattern database|pattern databases"),
                tr("A table of the fewest moves that bring one group of tiles home, worked out once and used "
                   "as a heuristic.")),
        entryOf(tr("RBFS|recursive best-first"),
                tr("Recursive best-first search follows the best path until another looks better, and then "
                   "forgets it but for its lowest f.")),
        entryOf(tr("reopen|reopens|reopened|reopening"),
                tr("To put an expanded state back into the frontier, because a cheaper path to it has turned "
                   "up.")),
        entryOf(tr("replaced|replace"),
                tr("A cheaper path to a state that is still waiting takes the place of the dearer one.")),
        entryOf(tr("seed"), tr("A number that fixes all random choices, so that the same seed gives the same "
                               "problem to everyone.")),
        entryOf(tr("solvable"), tr("Some sequence of moves leads from this board to the goal. Of all the "
                                   "ways to lay out sliding tiles, half have none.")),
        entryOf(tr("state|states"),
                tr("One situation of the problem: a city, or an arrangement of the tiles.")),
        entryOf(tr("stops"), tr("The steps of a scene at which a clicker halts while presenting.")),
        entryOf(tr("successor|successors|child|children"), tr("What one move leads to.")),
        entryOf(tr("tie|ties|tied|ties low h"),
                tr("Two nodes are tied if the algorithm ranks them the same. The tie rule "
                   "says which goes first.")),
        entryOf(tr("tree search"),
                tr("Remembers no states, so it may reach and expand the same one by many paths.")),
        entryOf(tr("true distance|h*"), tr("The cost of a cheapest path from this state to a goal.")),
        entryOf(tr("turning"), tr("A move in Twiddle. A turns the four numbers round pivot A a quarter "
                                  "clockwise, and A′ turns them back.")),
        entryOf(tr("uniform-cost search (UCS)|uniform-cost search|uniform-cost|UCS"),
                tr("Takes the node with the lowest g. It finds a cheapest path, and uses no heuristic.")),
        entryOf(tr("w|weight|weighted"),
                tr("The weight of h in f = g + w × h. Above 1, A* is often quicker, and with an admissible h "
                   "its answer costs at most w times the best.")),
    };
    return entries;
}

const GlossaryEntry* glossaryEntryAt(const QString& text, qsizetype letter) {
    const GlossaryEntry* found = nullptr;
    qsizetype longest = 0;
    for (const GlossaryEntry& entry : glossary()) {
        for (const QString& spelling : entry.spellings) {
            const qsizetype length = spelling.size();
            const qsizetype start =
                text.lastIndexOf(spelling, letter, length == 1 ? Qt::CaseSensitive : Qt::CaseInsensitive);
            if (start >= 0 && letter < start + length && length > longest &&
                standsAlone(text, start, start + length)) {
                found = &entry;
                longest = length;
            }
        }
    }
    return found;
}

} // namespace searchlab
