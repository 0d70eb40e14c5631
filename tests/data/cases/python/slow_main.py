import time


def heuristic(board):
    return sum(t not in (0, i + 1) for i, t in enumerate(board))


def experiment():
    time.sleep(30)  # stands for the homework's own long search


experiment()
