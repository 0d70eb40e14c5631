"""Serves a student's search.

    S  a problem to run it on, as JSON      T  what it expanded and returned
                                            Q  on the way: a state whose moves are wanted, which A gives
"""

from __future__ import annotations

import ast
import builtins
import json
import queue
import re
import time
from typing import Any

from . import channel
from .channel import Facts, Refusal
from .loading import Program
from .parameters import member_named, words_of
from .reach import functions_in, root_name
from .restraint import Muted, Stopped
from .searcher import Searcher

NAMES = {
    "bfs": r"bfs|breadth",
    "dfs": r"dfs|depth first",
    "ucs": r"ucs|uniform (cost|search)|dijk",
    "greedy": r"greedy|gbfs?\b|best first",
    "astar": r"\ba ?star|\ba search",
}
HELPERS = r"util|helper|recurs|visit|print|test|path|ida|iterative deep|bidirect|weighted|limit"


def searches_in(tree: ast.Module) -> list[str]:
    """The functions and methods that loop or call themselves, or that are named like a search."""

    def is_search(node: ast.FunctionDef) -> bool:
        return bool(re.search("|".join(NAMES.values()) + "|search|solve", words_of(node.name))) or any(
            isinstance(each, ast.While) or getattr(each, "id", "") == node.name for each in ast.walk(node)
        )

    return list(dict.fromkeys(name for name, node in functions_in(tree) if is_search(node)))


def likeliest(names: list[str], algorithm: str) -> list[str]:
    def narrowed(among: list[str], pattern: str, is_wanted: bool = True) -> list[str]:
        return [name for name in among if bool(re.search(pattern, words_of(name))) == is_wanted] or among

    others = "|".join(pattern for name, pattern in NAMES.items() if name != algorithm)
    names = narrowed(narrowed(narrowed(names, NAMES[algorithm]), others, False), HELPERS + "|^main", False)
    return narrowed(narrowed(names, r"\btree\b", False), "search|solve|" + NAMES[algorithm])


def marking_line(nodes: list[ast.AST]) -> int:
    """Where a successor is marked as seen in the loop that makes it, if it is."""
    loops = [each for node in nodes for each in ast.walk(node) if isinstance(each, ast.For)]
    for each in (each for loop in loops for each in ast.walk(loop)):
        is_added = isinstance(each, ast.Attribute) and each.attr in ("add", "append")
        if is_added or isinstance(each, ast.Subscript) and isinstance(each.ctx, ast.Store):
            name = getattr(getattr(each, "value"), "attr", "") or root_name(each)
            if re.search("visit|seen|explored|closed|reached|discovered", name.lower()):
                return int(getattr(each, "lineno"))
    return 0


def never_wait() -> None:
    """A search that waits on its own empty queue would wait for ever."""

    def get(self: Any, block: bool = True, timeout: Any = None) -> Any:
        if block and timeout is None and self.empty():
            raise Stopped("stuck")
        return plain_get(self, False)

    plain_get = queue.Queue.get
    setattr(queue.Queue, "get", get)
    setattr(time, "sleep", lambda seconds: None)
    setattr(builtins, "input", lambda prompt="": "")


def serve(setup: Facts) -> None:
    program = Program(setup)
    candidates = searches_in(program.tree)
    wanted = setup["function"]
    names = [name for name in candidates if name.endswith("." + wanted)] if wanted not in candidates else []
    names = names or [wanted] if wanted else likeliest(candidates, setup["algorithm"])
    if len(names) != 1:
        raise Refusal("several-searches" if names else "no-search", functions=names)
    with Muted():
        program.also_needed = set(names)
        program.load(names, runs_main_part=False)
    program.require(names[0])
    if not member_named(program.module, names[0]):
        raise Refusal("unknown-function", wanted, functions=candidates)
    never_wait()
    channel.witnesses.append(lambda _, facts: facts.update(functions=candidates))
    searcher = Searcher(program, names[0])
    if setup["is_informed"] and not {"h", "problem"} & searcher.given:
        raise Refusal("no-heuristic", names[0])
    channel.send_json(
        b"R",
        {
            "function": names[0],
            "functions": candidates,
            "is_watched": searcher.is_watched,
            "tells_path": searcher.path_part is not None,
            "takes_problem": "problem" in searcher.given,
            "marking_line": marking_line(program.reached),
        },
    )
    while True:
        channel.send_json(b"T", searcher.report(json.loads(channel.receive()[1])))
