# Breadth-first search with the early goal test.
from collections import deque
from typing import Any


def bfs(graph: Any, start: Any, goal: Any) -> Any:
    if start == goal:
        return [start]
    frontier = deque([[start]])
    reached = {start}
    while frontier:
        path = frontier.popleft()
        for child in graph[path[-1]]:
            if child == goal:
                return path + [child]
            if child not in reached:
                reached.add(child)
                frontier.append(path + [child])
    return None
