"""Manhattan distance over 4 for 3x3 Twiddle, as a student would write it."""


def heuristic(board):
    return sum(abs(cell // 3 - (n - 1) // 3) + abs(cell % 3 - (n - 1) % 3)
               for cell, n in enumerate(board)) / 4
