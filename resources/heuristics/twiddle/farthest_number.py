# A turn moves four numbers, but none of them by more than one place.
# That gives two lower bounds, and the greater of two is a lower bound too.

N: int  # the width, which Search Lab defines


def getHeuristic(board: str, goal: str) -> float:
    distances = []
    for cell, number in enumerate(board):
        home = goal.index(number)
        distances.append(abs(cell // N - home // N) + abs(cell % N - home % N))
    return max(sum(distances) / 4, max(distances))
