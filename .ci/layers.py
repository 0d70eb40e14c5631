"""Checks that the folders show the architecture: few side by side, and includes that point one way."""

import re
import sys
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

# A folder may include from itself and from those before it.
LAYERS = ("core/search", "core/text", "core/engine", "core/problems", "core/python", "core/io",
          "core/analysis", "core/playback", "core/wording", "core/teaching", "ui/widgets", "ui/document",
          "ui/views", "ui/python", "ui/controls", "ui/problems", "ui/export", "ui/pages", "ui/shell",
          "app/common", "app/cli", "app/gui")
MOST_SIDE_BY_SIDE = 10
INCLUDE = re.compile(r'^#include "(.+\.hpp)"', re.MULTILINE)


def layer_of(file: Path) -> str:
    return "/".join(file.parts[:2])


def includes(root: Path) -> list[tuple[Path, Path]]:
    """Each source file, with each of the project's headers that it names."""
    sources = sorted(file for top in ("app", "core", "ui") for file in (root / top).rglob("*.[ch]pp"))
    return [(file.relative_to(root), Path(header)) for file in sources
            for header in INCLUDE.findall(file.read_text(encoding="utf-8"))]


def against_the_layers(pairs: list[tuple[Path, Path]]) -> list[str]:
    unknown = sorted({layer_of(file) for pair in pairs for file in pair} - set(LAYERS))
    return [f"{folder} has no place among the layers" for folder in unknown] or [
        f"{file} includes {header}, from a later layer" for file, header in pairs
        if LAYERS.index(layer_of(header)) > LAYERS.index(layer_of(file))]


def circles(pairs: list[tuple[Path, Path]]) -> list[str]:
    """Among the folders that stand side by side within a layer."""
    needs: dict[Path, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for file, header in pairs:
        for depth, (own, other) in enumerate(zip(file.parent.parts, header.parent.parts)):
            if own != other:
                if depth >= 2:
                    needs[Path(*file.parts[:depth])][own].add(other)
                break
    faults = []
    for parent, graph in needs.items():
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            faults.append(f"Folders of {parent} include each other in a circle: {' < '.join(error.args[1])}")
    return faults


def crowds(root: Path) -> list[str]:
    folders = [folder for top in ("app", "core", "tests", "ui") for folder in (root / top).glob("**/")]
    return [f"{folder.relative_to(root)} has more than {MOST_SIDE_BY_SIDE} folders side by side"
            for folder in folders if sum(child.is_dir() for child in folder.iterdir()) > MOST_SIDE_BY_SIDE]


def main(root: Path) -> int:
    pairs = includes(root)
    faults = against_the_layers(pairs) + circles(pairs) + crowds(root)
    print("\n".join(faults) or "layers: every include points the right way")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent))
