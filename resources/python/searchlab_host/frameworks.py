"""A problem in any of the usual frameworks, as the same four things."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Mapping
from types import ModuleType, SimpleNamespace
from typing import Any, Callable, NamedTuple

from .channel import Refusal
from .parameters import parameters_of, role_of
from .states import contents, shape_of, text_of

Successor = tuple[Any, Any, Any]  # action, state, cost

ROLES = {
    "is_goal": r"\b(is|test|check)\b.*\b(goal|end|solved|final)|goal (test|check|reached)",
    "successors": r"succ|neighbo|children|expand|next states|moves",
    "cost": r"cost$",
    "h": r"heur|^h( |$)|estimat|sld",
    "graph": r"graph|adj|map$|edges|roads",
    "start": r"^(get )?(start|init|source|begin)",
    "goal": r"^(goal|target|end|dest|final)",
}


doubts: set[str] = set()  # on how the problem was read


class Model(NamedTuple):
    framework: str
    start: Any
    is_goal: Callable[[Any], Any]
    successors: Callable[[Any], Iterable[Successor]]
    h: Callable[[Any], Any] | None = None
    function: Any = None  # that makes the successors, for its line


def in_order(items: Any) -> list[Any]:
    if items is None:
        raise Refusal("no-successors")
    return sorted(items, key=text_of) if isinstance(items, (set, frozenset)) else list(items)


def method(problem: Any, *names: str) -> Any:
    """One that the student's class has for itself comes before one that it inherits."""
    found = [getattr(problem, name) for name in names if callable(getattr(problem, name, None))]
    return min(
        found, default=None, key=lambda each: getattr(each, "__module__", "") != type(problem).__module__
    )


def own_method(problem: Any, *names: str) -> Any:
    found = method(problem, *names)
    return found if getattr(found, "__module__", "") == type(problem).__module__ else None


def is_problem_class(kind: Any) -> bool:
    if not isinstance(kind, type) or kind.__module__ == "builtins":
        return False
    steps = [getattr(kind, name) for name in dir(kind) if role_of(name, ROLES) == "successors"]
    has_own_way = any(callable(step) and len(parameters_of(step)) == 2 for step in steps)
    return has_own_way or hasattr(kind, "actions") and hasattr(kind, "result")


def fields_and_methods(problem: Any) -> dict[str, Any]:
    """Those of the student's own class first."""
    names = sorted(
        (name for name in dir(problem) if name[0] != "_"), key=lambda name: own_method(problem, name) is None
    )
    return {name: getattr(problem, name, None) for name in names}


class Names:
    """A file's globals or an object's members, by what they are for."""

    def __init__(self, values: dict[str, Any]) -> None:
        self.values = values

    def first(self, role: str, is_callable: bool) -> Any:
        return next(
            (
                value
                for name, value in self.values.items()
                if role_of(name, ROLES) == role
                and value is not None
                and callable(value) == is_callable
                and not isinstance(value, (type, ModuleType))
            ),
            None,
        )

    def value(self, role: str) -> Any:
        """Written down, or given by a function."""
        value, function = self.first(role, False), self.first(role, True)
        takes_nothing = function and all(each.has_default for each in parameters_of(function))
        return function() if value is None and takes_nothing else value

    def start(self) -> Any:
        if (start := self.value("start")) is None:
            raise Refusal("no-start")
        return start

    def goal_test(self) -> Callable[[Any], Any]:
        goal, test = self.value("goal"), self.first("is_goal", True)
        if test:
            return with_second(test, goal)
        if goal is None:
            raise Refusal("no-goal")
        wanted = contents(goal)
        goals = [wanted, *(wanted if isinstance(goal, (set, list)) else ())]
        return lambda state: contents(state) in goals


def model_of_object(problem: Any, names: dict[str, Any]) -> Model:
    """`names` are the file's globals."""
    if step := method(problem, "getSuccessors"):
        estimate = next(
            (
                each
                for name, each in names.items()
                if role_of(name, ROLES) == "h"
                and callable(each)
                and not isinstance(each, type)
                and "null" not in name
            ),
            None,
        )
        return Model(
            "Berkeley CS188",
            problem.getStartState(),
            problem.isGoalState,
            lambda state: ((action, to, cost) for to, action, cost in in_order(step(state))),
            own_method(problem, "heuristic") or estimate and with_second(estimate, problem),
            step,
        )
    if step := method(problem, "succAndCost", "successorsAndCosts", "getSuccAndCost"):
        fields = Names(fields_and_methods(problem))
        return Model(
            "Stanford CS221",
            fields.start(),
            fields.goal_test(),
            lambda state: in_order(step(state)),
            own_method(problem, "heuristic", "h"),
            step,
        )
    if hasattr(problem, "start_node"):
        return Model(
            "Poole and Mackworth",
            problem.start_node(),
            problem.is_goal,
            lambda state: (
                (arc.action, arc.to_node, arc.cost)
                if hasattr(arc, "to_node")
                else read_successor(arc, problem.start_node())
                for arc in in_order(problem.neighbors(state))
            ),
            own_method(problem, "heuristic") or getattr(problem, "hmap", None) and problem.heuristic or None,
            problem.neighbors,
        )
    if hasattr(problem, "actions") and hasattr(problem, "result"):
        return model_of_actions(problem)
    return model_of_names(fields_and_methods(problem), ast.Module([], []))


def model_of_actions(problem: Any) -> Model:
    is_aima = not hasattr(problem, "initial_state") or hasattr(problem, "initial")
    cost = method(problem, "action_cost", "path_cost", "cost") or (lambda *_: 1)
    so_far = [0] * (getattr(cost, "__name__", "") == "path_cost")

    def successors(state: Any) -> Iterable[Successor]:
        for action in in_order(problem.actions(state)):
            to = problem.result(state, action)
            yield action, to, cost(*so_far, state, action, to)

    h, fields = own_method(problem, "h"), Names(fields_and_methods(problem))
    return Model(
        "aima-python" if is_aima else "simpleai",
        fields.start(),
        fields.goal_test(),
        successors,
        with_node(h) if h else own_method(problem, "heuristic"),
        problem.result,
    )


def with_node(h: Any) -> Callable[[Any], Any]:
    if parameters_of(h)[0].name in ("state", "s"):
        return lambda state: h(state)
    return lambda state: h(SimpleNamespace(state=state, parent=None, action=None, path_cost=0, depth=0))


def with_second(function: Any, second: Any) -> Callable[[Any], Any]:
    required = sum(not each.has_default for each in parameters_of(function))
    return lambda state: function(*(state, second)[: max(required, 1)])


def read_successor(item: Any, start: Any) -> Successor:
    """A state, alone or in a tuple with its action, its cost or both."""

    def likeness(value: Any) -> list[bool]:
        return [own == theirs for own, theirs in zip(shape_of(value), shape_of(start))]

    if (
        not isinstance(item, (tuple, list))
        or not 1 < len(item) <= 3
        or likeness(item) > max(map(likeness, item))
    ):
        return None, item, 1
    rest = list(item)
    state = rest.pop(rest.index(max(rest, key=likeness)))
    costs = [each for each in rest if isinstance(each, (int, float))]
    if any(type(each) is type(state) for each in costs):
        doubts.add("state-before-cost")
    return next((each for each in rest if each not in costs), None), state, costs[-1] if costs else 1


def ends_in_calls(tree: ast.Module, graph: Mapping[Any, Any]) -> list[Any]:
    """As in a_star(graph, "A", "G")."""
    places = {
        *graph,
        *(read_successor(item, next(iter(graph)))[1] for items in graph.values() for item in items),
    }
    for call in ast.walk(tree):
        if isinstance(call, ast.Call):
            ends = [
                each.value for each in call.args if isinstance(each, ast.Constant) and each.value in places
            ]
            if len(ends) == 2:
                return ends
    return []


def model_of_names(values: dict[str, Any], tree: ast.Module) -> Model:
    """For a problem with no framework: functions, or dictionaries."""
    names = Names(values)
    graph = names.first("graph", False)
    steps = [
        value
        for name, value in values.items()
        if role_of(name, ROLES) == "successors"
        and callable(value)
        and sum(not each.has_default for each in parameters_of(value)) == 1
    ]
    if not steps and not isinstance(graph, Mapping):
        raise Refusal("no-problem")
    if isinstance(graph, Mapping) and graph:
        names = Names(
            {**values, **dict(zip(("start of the call", "goal of the call"), ends_in_calls(tree, graph)))}
        )
    start, cost, h, table = (
        names.start(),
        names.first("cost", True),
        names.first("h", True),
        names.first("h", False),
    )

    def successors(state: Any) -> Iterable[Successor]:
        items = steps[0](state) if steps else graph.get(state) or ()
        for item in in_order(items.items() if isinstance(items, Mapping) else items):
            action, to, price = read_successor(item, start)
            yield action, to, cost(state, to) if cost and price == 1 and len(
                parameters_of(cost)
            ) == 2 else price

    def look_up(state: Any) -> Any:
        if state not in table:
            raise Refusal("no-estimate")
        return table[state]

    return Model(
        "",
        start,
        names.goal_test(),
        successors,
        with_second(h, names.value("goal")) if h else look_up if isinstance(table, Mapping) else None,
        steps[0] if steps else None,
    )
