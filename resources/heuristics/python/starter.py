# The state is your problem's own, if it is made of tuples,
# lists, numbers and strings. Else it is its text.

def heuristic(state: object) -> float:
    return 0
