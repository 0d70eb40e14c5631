"""3x3 Twiddle in plain Python, under Search Lab's default rules: plain_twiddle.py astar|bfs BOARD."""

import heapq
import json
import sys
import time
from collections import deque

GOAL = tuple(range(1, 10))


def successors(board):
    for a in (0, 1, 3, 4):
        b, c, d = a + 1, a + 4, a + 3
        for sources in ((d, a, b, c), (b, c, d, a)):
            turned = list(board)
            turned[a], turned[b], turned[c], turned[d] = (board[cell] for cell in sources)
            yield tuple(turned)


def manhattan(board):
    return sum(abs(cell // 3 - (n - 1) // 3) + abs(cell % 3 - (n - 1) % 3)
               for cell, n in enumerate(board)) / 4


def astar(start):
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


if __name__ == "__main__":
    began = time.perf_counter()
    cost, expanded = {"astar": astar, "bfs": bfs}[sys.argv[1]](tuple(map(int, sys.argv[2])))
    print(json.dumps({"cost": cost, "expanded": expanded, "seconds": time.perf_counter() - began}))
