"""Stands in for the module of that name in Poole and Mackworth's AIPython."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any


@dataclass
class Arc:
    from_node: Any
    to_node: Any
    cost: Any = 1
    action: Any = None


class Search_problem:
    def is_goal(self, node: Any) -> bool:
        return bool(node == getattr(self, "goal"))


class Search_problem_from_explicit_graph(Search_problem):
    def __init__(self, *given: Any, **named: Any) -> None:
        fields = ("title", "nodes", "arcs", "start", "goals", "hmap")[not isinstance(given[0], str):]
        self.given: dict[str, Any] = {"goals": (), "hmap": {}, **dict(zip(fields, given)), **named}
        self.hmap = self.given["hmap"]

    def start_node(self) -> Any:
        return self.given["start"]

    def is_goal(self, node: Any) -> bool:
        return node in self.given["goals"]

    def neighbors(self, node: Any) -> list[Arc]:
        return [arc for arc in self.given["arcs"] if arc.from_node == node]

    def heuristic(self, node: Any) -> Any:
        return self.hmap.get(node, 0)
