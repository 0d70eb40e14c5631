# A classic mistake: Manhattan distance with the blank counted as a tile.
# One move then mends two things, so a board one move from the goal gets 2.

N: int  # the width, which Search Lab defines


def heuristic(board: list[int], goal_board: list[int]) -> float:
    total = 0
    for cell, tile in enumerate(board):
        home = goal_board.index(tile)
        total += abs(cell // N - home // N) + abs(cell % N - home % N)
    return total
