"""The ways to hand a state to a heuristic: as it is, in a node, or as a method's own object."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any, Callable, NamedTuple

from .parameters import Member, Parameter, constructor_parameters, role_of

ROLES = {
    "problem": r"^(prob|game)",
    "goal": r"goal|target|final|solved|solution|desired|dest|^end",
    "width": r"^(n|k|w|rows?|cols?|columns)$|size|dim|width|side",
    "number": r"^(g|h|f|c|d)( |$)|cost|depth|level|score|val$|steps|moves$",
    "nothing": r"parent|prev|action|move|direction|operator|path|heur|^(p|m)$",
    "state": r"state|board|puzzle|tiles|grid|config|mat|cells|value|data|node|start|init|cur",
}

Make = Callable[[Any], Any]


class Fields:
    """Stands for a node or a problem. Any field gives what its name asks for, and else the value held."""

    asked: list[str] = []  # since it was last cleared

    def __init__(self, held: Any, known: dict[str, Any]) -> None:
        self.__dict__.update(_held=held, _known=known)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        role = role_of(name, ROLES)
        if role not in self._known and len(Fields.asked) < 2 and name not in Fields.asked:
            Fields.asked.append(name)
        value = self._known.get(role, self._held)
        return (lambda: value) if name.startswith("get") else value


class Way(NamedTuple):
    """`classes` hold the state, the outermost first. `Fields` is for one that the file does not have."""

    classes: tuple[type, ...] = ()
    holds_goal: bool = False  # the goal comes in the same way
    by_name: bool = False  # the parameters' names say which is which, and not their order
    skips_constructor: bool = False  # of the method's own class


def arguments_for(parameters: list[Parameter], needs_state: bool = True) -> list[str]:
    """The role of each argument to give, by the parameters' names."""
    named = [role_of(each.name, ROLES) for each in parameters]
    roles = [role if role in ("width", "number") else "nothing" for role in named]

    def first(*marks: str) -> int | None:
        return next(
            (
                index
                for mark in marks
                for index, role in enumerate(named)
                if role == mark and roles[index] != "state"
            ),
            None,
        )

    may_be_node = needs_state or [each.name for each in parameters] == ["n"]
    state = first("state", "", *(("width", "number", "nothing") if may_be_node else ()))
    if state is not None:
        roles[state] = "state"
    goal = first("goal", "problem", "state", "")
    if goal is not None and (named[goal] in ("goal", "problem") or not parameters[goal].has_default):
        roles[goal] = "problem" if named[goal] == "problem" else "goal"
    while roles and parameters[len(roles) - 1].has_default and roles[-1] in ("number", "nothing"):
        roles.pop()
    return roles


def roles_for(member: Member, way: Way) -> list[str]:
    if way.by_name:
        # To a constructor g is the cost so far, and to a heuristic the goal.
        parameters = [
            each._replace(name="goal") if each.name == "g" and index == 1 else each
            for index, each in enumerate(member.parameters)
        ]
        return arguments_for(parameters, member.owner is None)
    return ["state", "goal"][: len(member.parameters)]


def takes_state(member: Member) -> bool:
    """If not, a method finds it in its own object."""
    return member.owner is None or "state" in arguments_for(member.parameters, False)


def caller(member: Member, way: Way, make: Make, width: int) -> Callable[[Any, Any], Any]:
    """From a state and a goal to the function's result. Each call gets its own copies."""
    roles = roles_for(member, way)
    owner, is_in_self = member.owner, not takes_state(member)
    owners = (*way.classes, member.owner) if member.owner else way.classes
    takes = {
        each: arguments_for(constructor_parameters(each), each is not owner or is_in_self) for each in owners
    }
    if owner and way.skips_constructor:
        owner = type(
            owner.__name__, (owner,), {"__init__": Fields.__init__, "__getattr__": Fields.__getattr__}
        )

    def build(kind: type, held: Any, known: dict[str, Any]) -> Any:
        if kind.__init__ is Fields.__init__:  # type: ignore[misc]
            return kind(held, known)
        return kind(*(held if role == "state" else known[role] for role in takes[kind]))

    def hold(value: Any, known: dict[str, Any]) -> Any:
        for kind in reversed(way.classes):
            value = build(kind, value, known)
        return value

    def call(state: Any, goal: Any) -> Any:
        known = {"goal": make(goal), "width": width, "number": 0, "nothing": None}
        known["problem"] = Fields(known["goal"], known)
        given = {**known, "state": hold(make(state), known)}
        if way.holds_goal:
            given["goal"] = hold(make(goal), known)
        this = [build(owner, given["state"] if is_in_self else make(state), known)] if owner else []
        return member.function(*this, *(given[role] for role in roles))

    return call


def ways_to_call(member: Member, classes: list[type], nodes: list[ast.AST]) -> Iterator[Way]:
    """`nodes` are the function's code."""
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    holders = [each for each in classes if each is not member.owner and used & fields_of(each)][:3]
    nests: list[tuple[type, ...]] = [()]
    if used or holders:
        nests += [
            *((each,) for each in holders),
            (Fields,),
            *((Fields, each) for each in holders),
            (Fields, Fields),
        ]
    for skips in (False, True)[: 1 + (member.owner is not None)]:
        for nest in nests:
            for holds_goal in (False, True)[
                : 1 + (bool(nest) and len(member.parameters) > takes_state(member))
            ]:
                yield Way(nest, holds_goal, True, skips)


def fields_of(owner: type) -> set[str]:
    code = getattr(getattr(owner, "__init__"), "__code__", None)
    return {*vars(owner), *getattr(code, "co_names", ()), *getattr(owner, "__annotations__", ())}


def describe(member: Member, way: Way) -> str:
    """Where the state was, after a call: "node.state", "Node(…)", or nothing if it came as it is."""
    if not takes_state(member):
        assert member.owner is not None
        return "self." + ".".join(Fields.asked) if way.skips_constructor else member.owner.__name__ + "(…)"
    if way.classes and way.classes[0] is Fields:
        roles = roles_for(member, way)
        return ".".join([member.parameters[roles.index("state")].name, *Fields.asked[: len(way.classes)]])
    return way.classes[0].__name__ + "(…)" if way.classes else ""
