# The cell and the goal are (x, y) pairs, with (0, 0) at the top left.
# The math module is already defined.

def heuristic(cell: tuple[int, int], goal: tuple[int, int]) -> float:
    across = abs(cell[0] - goal[0])
    down = abs(cell[1] - goal[1])
    return max(across, down)
