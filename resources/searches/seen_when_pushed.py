# An A* with a classic fault, in the manner of CS188.
from heapq import heappop, heappush
from typing import Any


def aStarSearch(problem: Any, heuristic: Any) -> Any:
    start = problem.getStartState()
    frontier: Any = [(0, 0, start, [])]
    seen = {start}
    while frontier:
        f, g, state, moves = heappop(frontier)
        if problem.isGoalState(state):
            return moves
        children = problem.getSuccessors(state)
        for child, move, cost in children:
            if child not in seen:
                seen.add(child)
                g2 = g + cost
                f2 = g2 + heuristic(child, problem)
                node = (f2, g2, child, moves + [move])
                heappush(frontier, node)
    return None
