# graph[state] has the neighbours, with their costs.
# Return the path as a list of states, or None.
from heapq import heappop, heappush
from typing import Any


def astar(graph: Any, start: Any, goal: Any,
          h: Any) -> Any:
    frontier = [(h(start), 0, [start])]
    expanded = set()
    while frontier:
        f, g, path = heappop(frontier)
        state = path[-1]
        if state == goal:
            return path
        if state in expanded:
            continue
        expanded.add(state)
        for child, cost in graph[state].items():
            f = g + cost + h(child)
            entry = (f, g + cost, path + [child])
            heappush(frontier, entry)
    return None
