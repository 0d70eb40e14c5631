"""3x3 Twiddle in plain Python, by Search Lab's rules: plain_twiddle.py astar|bfs|calls BOARD."""

import heapq
import json
import sys
import time
from collections import deque

from twiddle_heuristic import heuristic

GOAL = tuple(range(1, 10))


def successors(board):
    for a in (0, 1, 3, 4):
        b, c, d = a + 1, a + 4, a + 3
        for sources in ((d, a, b, c), (b, c, d, a)):
            turned = list(board)
            turned[a], turned[b], turned[c], turned[d] = (board[cell] for cell in sources)
            yield tuple(turned)


def astar(start, manhattan=heuristic):
    best = {start: (0, None)}
    frontier = [(manhattan(start), manhattan(start), 0, 0, start)]
    expanded = age = 0
    while frontier:
        _, _, _, g, board = heapq.heappop(frontier)
        if g > best[board][0]:
            continue
        if board == GOAL:
            return g, expanded
        expanded += 1
        for child in successors(board):
            if child not in best or g + 1 < best[child][0]:
                best[child] = (g + 1, board)
                h = manhattan(child)
                age -= 1
                heapq.heappush(frontier, (g + 1 + h, h, age, g + 1, child))


def bfs(start):
    reached = {start: (0, None)}
    frontier = deque([start])
    expanded = 0
    while frontier:
        board = frontier.popleft()
        g = reached[board][0] + 1
        expanded += 1
        for child in successors(board):
            if child == GOAL:
                return g, expanded
            if child not in reached:
                reached[child] = (g, board)
                frontier.append(child)


def timed(search, start):
    began = time.perf_counter()
    cost, expanded = search(start)
    return {"cost": cost, "expanded": expanded, "seconds": time.perf_counter() - began}


def calls_alone(start):
    """The time of the heuristic on each board that A* asks about."""
    values = {}
    cost, _ = astar(start, lambda board: values.setdefault(board, heuristic(board)))
    began = time.perf_counter()
    for board in values:
        heuristic(board)
    return {"cost": cost, "seconds": time.perf_counter() - began}


if __name__ == "__main__":
    name, first = sys.argv[1], tuple(map(int, sys.argv[2]))
    print(json.dumps(calls_alone(first) if name == "calls" else timed(globals()[name], first)))
