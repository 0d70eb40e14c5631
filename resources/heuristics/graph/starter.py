# The node and the goal are names, such as "Arad".
# Fill in the table; a node that is not in it gets 0.

ESTIMATES: dict[str, float] = {
    # "Arad": 366,
}


def heuristic(node: str, goal: str) -> float:
    return 0 if node == goal else ESTIMATES.get(node, 0)
