"""Stands in for the module `search` of aima-python and of Berkeley's CS188, where a file came without it."""

from __future__ import annotations

from typing import Any, Callable

from utils import PriorityQueue, memoize


class SearchProblem:
    pass


class Problem:
    def __init__(self, initial: Any = None, goal: Any = None, **more: Any) -> None:
        vars(self).update(more, initial=initial, goal=goal)

    def is_goal(self, state: Any) -> bool:
        goal = getattr(self, "goal")
        return bool(state == goal or isinstance(goal, list) and state in goal)

    goal_test = is_goal

    def action_cost(self, state: Any, action: Any, result: Any) -> Any:
        return 1


class Node:
    def __init__(
        self, state: Any, parent: Node | None = None, action: Any = None, path_cost: Any = 0
    ) -> None:
        self.state, self.parent, self.action, self.path_cost = state, parent, action, path_cost
        self.depth: int = 0 if parent is None else parent.depth + 1

    def child_node(self, problem: Any, action: Any) -> Node:
        state = problem.result(self.state, action)
        return Node(state, self, action, problem.path_cost(self.path_cost, self.state, action, state))

    def expand(self, problem: Any) -> list[Node]:
        return [self.child_node(problem, action) for action in problem.actions(self.state)]

    def path(self) -> list[Node]:
        nodes = [self]
        while (parent := nodes[-1].parent) is not None:
            nodes.append(parent)
        return nodes[::-1]

    def solution(self) -> list[Any]:
        return [node.action for node in self.path()[1:]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and bool(other.state == self.state)

    def __lt__(self, other: Node) -> bool:
        return bool(self.state < other.state)

    def __hash__(self) -> int:
        return hash(self.state)


def best_first_graph_search(problem: Any, f: Callable[[Node], Any], display: bool = False) -> Node | None:
    waiting = PriorityQueue("min", f)
    waiting.append(Node(problem.initial))
    closed = set()
    while waiting:
        node: Node = waiting.pop()
        if problem.goal_test(node.state):
            return node
        if node.state not in closed:
            closed.add(node.state)
            waiting.extend(node.expand(problem))
    return None


def nullHeuristic(state: Any, problem: Any = None) -> int:
    return 0


def __getattr__(name: str) -> Any:
    """The framework's other searches may be imported. They serve only a main part, which need not run."""
    if name.startswith("_") or name[0].isupper():
        raise AttributeError(name)

    def missing(*arguments: Any, **options: Any) -> None:
        raise ModuleNotFoundError(f"{name} needs the framework's search.py beside this file", name="search")

    return missing


__all__ = [
    "Node",
    "PriorityQueue",
    "Problem",
    "SearchProblem",
    "best_first_graph_search",
    "memoize",
    "nullHeuristic",
]
