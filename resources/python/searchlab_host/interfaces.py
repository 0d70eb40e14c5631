"""The ways to hand a problem to a student's search: by its parameters, its object, and the file's globals."""

from __future__ import annotations

import builtins
import itertools
import re
from collections.abc import Iterator
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from . import spies
from .parameters import Member, Parameter, constructor_parameters, member_named, role_of, words_of

ROLES = {
    "problem": r"^(prob|p$)|problem",
    "is_goal": r"\bis (goal|end|target)|goal (test|fn|func|check|p)",
    "h": r"he?ur|^h( |$)|\bh$|estimat|sld|straight|^hs$|manhatt|euclid",
    "graph": r"graph|adj|^g$|map|edges|network|tree|road|connect|neighbo|succ|children|expand|next state",
    "count": r"^(n|size|count)$|^num ",
    "visited": r"visit|seen|explored|closed",
    "path": r"^path$",
    "cost": r"cost|weight|distances?$",
    "goal": r"goal|target|^end|dest|stop|finish|final|^(t|dst|to)$",
    "start": r"start|source|src|init|begin|origin|root|node|cur|vertex|state|^(s|v|u|from)$",
}
GIVEN = ("graph", "start", "goal", "h")
ALWAYS_GIVEN = (*GIVEN, "problem", "is_goal")


class Visited(set[Any]):
    """A set, a list or a table of flags."""

    def append(self, state: Any) -> None:
        self.add(state)

    def __getitem__(self, state: Any) -> bool:
        return state in self

    def __setitem__(self, state: Any, flag: object) -> None:
        (self.add if flag else self.discard)(state)


class Interface(NamedTuple):
    arguments: tuple[str, ...]  # the role of each; "" leaves it to its default
    adjacency: str
    replaces_functions: bool  # the file's own for neighbours and costs, and not only their data
    path_has_start: bool
    guesses_members: bool = False  # of an object that only the main part would have filled


def role_of_global(name: str, value: Any, replaces_functions: bool) -> str:
    role = role_of(name, ROLES)
    if hasattr(builtins, name) and value is None:
        return ""
    if isinstance(value, (type, ModuleType)) or re.search(r"search|star|\b[bd]fs\b", words_of(name)):
        return ""
    if callable(value):
        return role if role in ("h", "is_goal") or replaces_functions and role in ("graph", "cost") else ""
    if isinstance(value, dict) and value:
        key, first = next(iter(value.items()))
        if isinstance(first, (int, float)):
            return "cost" if role != "h" and isinstance(key, tuple) else "h"
        return role if role in ("h", "cost") else "graph" if isinstance(first, (dict, list, set)) else ""
    is_search_state = isinstance(value, (list, set, dict)) and not value
    return (
        role if role in (*GIVEN, "problem") and not (is_search_state and role not in ("graph", "h")) else ""
    )


def set_by_setters(owner: type) -> list[str]:
    """Fields that the main part would fill, as by `set_heuristics`."""
    setters = [getattr(owner, name) for name in dir(owner) if words_of(name).startswith("set ")]
    return [name for each in setters if isinstance(each, FunctionType) for name in each.__code__.co_names]


def roles_by_name(parameters: list[Parameter]) -> tuple[str, ...]:
    roles: list[str] = []
    for each in parameters:
        role = role_of(each.name, ROLES)
        is_left = role in roles or each.has_default and role not in ALWAYS_GIVEN
        roles.append("" if is_left else role)
    return tuple(roles)


def interfaces_of(member: Member) -> Iterator[Interface]:
    """What the names suggest first, and then every order."""
    parameters = member.parameters
    named = roles_by_name(parameters)
    open_places = [
        index for index, each in enumerate(parameters) if not named[index] and not each.has_default
    ]
    unused = [role for role in (*GIVEN, "problem") if role not in named]
    choices = []
    for filling in itertools.permutations(unused + ["cost"], len(open_places)):
        filled = dict(zip(open_places, filling))
        choices.append(tuple(filled.get(index, role) for index, role in enumerate(named)))
    required = sum(not each.has_default for each in parameters)
    choices += [
        order + named[required:]
        for order in itertools.permutations(GIVEN[: max(required, 3)], required)
        if required > 1 and not set(order) & set(named[required:])
    ]
    for arguments in list(dict.fromkeys(choices))[:40]:
        is_problem = "problem" in arguments
        for replaces in (False, True)[: 2 - is_problem]:
            for adjacency in spies.ADJACENCIES[: 1 if is_problem else None]:
                for has_start in (False, True)[: 1 + ("path" in arguments)]:
                    yield Interface(arguments, adjacency, replaces, has_start)


class Call:
    """One run of the function `name`, in a module of its own. `needed` are the globals that it reads."""

    def __init__(
        self, module: ModuleType, name: str, needed: set[str], interface: Interface, space: spies.Space
    ) -> None:
        member = member_named(module, name)
        assert member is not None
        self.module, self.member, self.needed, self.interface = module, member, needed, interface
        self.own_name = name.split(".")[-1]
        self.given: set[str] = set()
        self.searcher: Any = None
        self.space = space
        self.values: dict[str, Any] = {  # the lambda keeps a deep copy of the graph from copying this call
            "problem": spies.Problem(space),
            "graph": spies.Graph(space, interface.adjacency, lambda name: self.member_of_graph(name)),
            "start": space.start,
            "goal": space.goal,
            "is_goal": space.is_goal,
            "visited": Visited(),
            "h": spies.Estimates(space),
            "cost": spies.Costs(space),
            "path": [space.start] * interface.path_has_start,
        }

    def give(self, role: str) -> Any:
        self.given.add(role)
        return len(self.values["graph"]) if role == "count" else self.values.get(role)

    def member_of_graph(self, name: str) -> Any:
        role = role_of(name, ROLES)
        if role == "graph" and role_of(words_of(name).split()[-1], ROLES) == "cost":  # as road_cost
            role = "cost"
        return self.give(role) if self.interface.guesses_members and role in ("graph", "h", "cost") else None

    def replace(self, holder: Any, names: list[str]) -> None:
        for name in names:
            role = role_of_global(name, getattr(holder, name, None), self.interface.replaces_functions)
            if role and name != self.own_name:
                setattr(holder, name, self.give(role))

    def run(self) -> Any:
        if "problem" not in self.interface.arguments:
            self.replace(self.module, sorted(self.needed))
        if owner := self.member.owner:
            parameters = constructor_parameters(owner)
            self.searcher = owner(
                **{
                    each.name: self.give(role)
                    for each, role in zip(parameters, roles_by_name(parameters))
                    if role or not each.has_default
                }
            )
            unset = set_by_setters(owner) if self.interface.guesses_members else []
            names = dict.fromkeys(dir(self.searcher) + unset)
            self.replace(self.searcher, [name for name in names if not name.startswith("__")])
        named = {
            each.name: self.give(role)
            for each, role in zip(self.member.parameters, self.interface.arguments)
            if role
        }
        if not {"start", "problem"} & self.given:  # it begins at the graph's first key
            self.space.listing.sort(key=bool)
        return self.member.function(*([self.searcher] if owner else []), **named)
