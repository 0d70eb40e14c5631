# Both boards are flat lists, row by row, with 0 for the blank.
# N, the width, and the math module are already defined.
# Cell i is in row i // N and column i % N.

def heuristic(board: list[int], goal_board: list[int]) -> float:
    misplaced = 0
    for tile, wanted in zip(board, goal_board):
        if tile != 0 and tile != wanted:
            misplaced += 1
    return misplaced
