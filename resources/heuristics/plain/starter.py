# The state and the goal are lists of numbers: the litres in each jug, the pancakes from the top down,
# [missionaries, cannibals, boat] on the first bank, or [node] in a tree.
# With several goals, the lowest answer counts. The math module is already defined.

def heuristic(state: list[int], goal: list[int]) -> float:
    return 0 if state == goal else 1  # any other state needs at least one move
