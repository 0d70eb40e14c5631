"""What a function takes, and what its parameters' names say that they are for."""

from __future__ import annotations

import re
from types import FunctionType, ModuleType
from typing import Any, NamedTuple


class Parameter(NamedTuple):
    name: str
    has_default: bool


class Member(NamedTuple):
    """A function of the file, or a method with its class."""

    function: Any
    owner: type | None = None  # None also where a method needs no instance

    @property
    def parameters(self) -> list[Parameter]:
        return parameters_of(self.function)[self.owner is not None:]


def member_named(module: ModuleType, name: str) -> Member | None:
    owner_name, _, method = name.rpartition(".")
    owner = vars(module).get(owner_name)
    found = getattr(owner, method, None) if isinstance(owner, type) else vars(module).get(name)
    if isinstance(found, property):
        return Member(found.fget, owner)
    if not callable(found):
        return None
    is_static = isinstance(getattr(owner, "__dict__", {}).get(method), (staticmethod, classmethod))
    return Member(found, None if is_static else owner)


def parameters_of(function: Any) -> list[Parameter]:
    """Those that it takes by position. Of a wrapper that passes all on, those of what it wraps."""
    while isinstance(getattr(function, "__wrapped__", None), FunctionType) and (
        not isinstance(function, FunctionType) or function.__code__.co_flags & 4
    ):
        function = function.__wrapped__
    if isinstance(function, FunctionType):
        code = function.__code__
        required = code.co_argcount - len(function.__defaults__ or ())
        names = code.co_varnames[: code.co_argcount]
        if code.co_flags & 4:  # *args
            names += ("", "")
        return [Parameter(name, index >= required) for index, name in enumerate(names)]
    import inspect

    try:
        declared = inspect.signature(function).parameters.values()
    except ValueError:
        return []
    return [
        Parameter(each.name, each.default is not each.empty)
        for each in declared
        if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)
    ]


def constructor_parameters(owner: type) -> list[Parameter]:
    if hasattr(owner, "_fields"):
        return [Parameter(name, name in getattr(owner, "_field_defaults")) for name in owner._fields]
    constructor = getattr(owner, "__init__")
    return parameters_of(constructor)[1:] if isinstance(constructor, FunctionType) else []


def words_of(name: str) -> str:
    """`getHeuristic2` is `get heuristic 2`."""
    return " ".join(re.findall(r"[A-Z]+(?![a-z])|[A-Za-z][a-z]*|\d+", name)).lower()


def role_of(name: str, roles: dict[str, str]) -> str:
    """The first whose pattern its words have."""
    words = words_of(name)
    return next((role for role, pattern in roles.items() if re.search(pattern, words)), "")
