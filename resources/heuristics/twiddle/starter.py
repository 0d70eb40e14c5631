# On 3x3 a board is a string such as "957231846", and otherwise a flat list.
# The goal comes in the same form; leave it out if you do not need it.
# N, the width, and the math module are already defined.

def getHeuristic(board: str, goal: str) -> float:
    misplaced = 0
    for number, wanted in zip(board, goal):
        if number != wanted:
            misplaced += 1
    return misplaced / 4  # one turn moves four numbers
