# A classic mistake: leaving out the square root to save time.
# The estimate then dwarfs the cost so far, and A* turns greedy.

def heuristic(cell: tuple[int, int], goal: tuple[int, int]) -> float:
    return (cell[0] - goal[0]) ** 2 + (cell[1] - goal[1]) ** 2
