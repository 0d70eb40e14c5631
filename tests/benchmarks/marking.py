"""Times the marking of 120 ordinary 8-puzzle heuristics against the time of their own calls.

    marking.py SEARCHLAB_CLI [STUDENTS]
"""

import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

MISPLACED = """
def heuristic(board):
    count = 0
    for cell, tile in enumerate(board):
        if tile != 0 and tile != cell + 1:
            count += 1
    return count
"""
MANHATTAN = """
def heuristic(board):
    total = 0
    for cell, tile in enumerate(board):
        if tile != 0:
            total += abs(cell // 3 - (tile - 1) // 3) + abs(cell % 3 - (tile - 1) % 3)
    return total
"""
BY_LOOKUP = """
GOAL = [1, 2, 3, 4, 5, 6, 7, 8, 0]

def heuristic(board):
    total = 0
    for tile in range(1, 9):
        row, column = divmod(board.index(tile), 3)
        goal_row, goal_column = divmod(GOAL.index(tile), 3)
        total += abs(row - goal_row) + abs(column - goal_column)
    return total
"""
COUNTS_THE_BLANK = BY_LOOKUP.replace("range(1, 9)", "range(9)")
CONFLICTS = MANHATTAN.replace("    return total", """    for row in range(3):
        home = [tile for tile in board[3 * row:3 * row + 3] if tile and (tile - 1) // 3 == row]
        if any(a > b for a, b in zip(home, home[1:])):
            total += 2
    return total""")
KINDS = {"misplaced": MISPLACED, "manhattan": MANHATTAN, "lookup": BY_LOOKUP, "blank": COUNTS_THE_BLANK,
         "conflicts": CONFLICTS}


def seconds_of_calls(source, boards):
    names = {}
    exec(source, names)
    heuristic = names["heuristic"]
    began = time.perf_counter()
    for board in boards:
        heuristic(board)
    return time.perf_counter() - began


def main(program, students=120):
    boards = [list(each) for each in itertools.islice(itertools.permutations(range(9)), 0, None, 2)]
    calls = {kind: min(seconds_of_calls(source, boards) for _ in range(3)) for kind, source in KINDS.items()}
    kinds = list(itertools.islice(itertools.cycle(KINDS), int(students)))
    with tempfile.TemporaryDirectory() as folder:
        for number, kind in enumerate(kinds):
            Path(folder, f"{kind}{number}.py").write_text(KINDS[kind])
        began = time.perf_counter()
        done = subprocess.run([program, "grade", "tiles", "3x3", "--heuristics", folder, "--format", "json"],
                              check=True, capture_output=True)
        marking = time.perf_counter() - began
    assert [row["status"] for row in json.loads(done.stdout)] == ["ok"] * len(kinds)
    cores = len(os.sched_getaffinity(0))
    own = sum(calls[kind] for kind in kinds) / cores
    print(", ".join(f"{kind} {seconds:.2f} s" for kind, seconds in calls.items()))
    print(f"marking {marking:.1f} s; their calls over {cores} cores {own:.1f} s; ratio {marking / own:.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
