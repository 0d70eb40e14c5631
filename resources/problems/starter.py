# From 1 to 20, by adding 1 or doubling.
# A state may be any value.
start = 1


def is_goal(n: int) -> bool:
    return n == 20


# Each successor is an action, a state and a cost.
def successors(n: int) -> list[tuple[str, int, int]]:
    moves = [("add", n + 1, 1), ("double", 2 * n, 1)]
    return [move for move in moves if move[1] <= 20]


def heuristic(n: int) -> int:
    return 0 if n == 20 else 1 if n >= 10 else 2
