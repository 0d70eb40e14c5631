#!/usr/bin/env python3
"""Times A* on a MovingAI scenario, checks every cost, and sets warthog's plain A* beside it if given."""

import argparse
import csv
import io
import subprocess
import sys
from pathlib import Path


def table(command: list[str], delimiter: str) -> list[dict[str, str]]:
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return list(csv.DictReader(io.StringIO(output), delimiter=delimiter))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("map")
    parser.add_argument("scenario")
    parser.add_argument("--warthog", metavar="PROGRAM", help="built from ShortestPathLab/warthog-core")
    parser.add_argument("--cli", default=str(Path(__file__).parents[2] / "build/bin/searchlab-cli"))
    parser.add_argument("--rounds", type=int, default=3, help="taken in turns; the best counts")
    arguments = parser.parse_args()

    lines = Path(arguments.scenario).read_text().splitlines()[1:]
    costs = [float(line.split()[-1]) for line in lines if line.strip()]
    ours = [arguments.cli, "solve", "grid", arguments.map, "--moves", "8", "--starts", arguments.scenario,
            "--threads", "1", "--format", "csv"]
    theirs = [arguments.warthog, "--alg", "astar", "--map", arguments.map, "--scen", arguments.scenario]
    rounds: dict[str, list[tuple[float, int]]] = {}
    wrong = 0
    for _ in range(arguments.rounds):
        rows = table(ours, ",")
        # Scenario files round to six digits.
        wrong = sum(abs(float(row["cost"]) - cost) > 1e-5 * cost
                    for row, cost in zip(rows, costs, strict=True))
        rounds.setdefault("Search Lab", []).append(
            (sum(float(row["seconds"]) for row in rows), sum(int(row["expanded"]) for row in rows)))
        if arguments.warthog:
            rows = table(theirs, "\t")
            rounds.setdefault("warthog", []).append(
                (sum(int(row["nanos"]) for row in rows) / 1e9, sum(int(row["expanded"]) for row in rows)))

    print(f"{len(costs):,} queries, {wrong} wrong costs")
    for name, results in rounds.items():
        seconds, expanded = min(results)
        print(f"{name:<11}{1000 * seconds / len(costs):7.3f} ms a query, {expanded:,} expansions in all")
    if arguments.warthog:
        print(f"Search Lab is {min(rounds['warthog'])[0] / min(rounds['Search Lab'])[0]:.2f} times as fast")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
