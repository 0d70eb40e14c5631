"""A student's states, which may be lists, sets, or objects that cannot be compared."""

from __future__ import annotations

from collections import deque
from enum import Enum
from typing import Any

from .results import fields_of

ATOMS = (str, int, float, bytes, type(None), Enum)


def contents(value: Any) -> Any:
    """Equal for two values that hold the same, and never changed by what happens to them."""
    if isinstance(value, ATOMS) or callable(value):
        return value
    if isinstance(value, (list, tuple, deque)):
        return tuple([each if type(each) in (int, str) else contents(each) for each in value])
    if isinstance(value, (set, frozenset)):
        return frozenset(map(contents, value))
    if isinstance(value, dict):
        return frozenset((contents(key), contents(each)) for key, each in value.items())
    if hasattr(value, "tolist"):
        return contents(value.tolist())
    fields = own_fields(value)
    return (type(value).__name__, contents(fields)) if fields else value


def own_fields(value: Any) -> dict[str, Any]:
    """A state that is also a node knows how it was reached, which makes it no other state."""
    fields = fields_of(value)
    if not any(name in fields for name in ("parent", "prev", "previous")):
        return fields
    of_the_way = (
        "parent",
        "prev",
        "previous",
        "action",
        "move",
        "depth",
        "cost",
        "path",
        "g",
        "h",
        "f",
        "children",
    )
    return {name: each for name, each in fields.items() if name not in of_the_way}


def key_of(state: Any) -> Any:
    """A class that says when two of its objects are equal is believed."""
    kind: Any = type(state)
    has_own = not isinstance(state, (*ATOMS, tuple, frozenset)) and kind.__eq__ is not object.__eq__
    return state if has_own and kind.__hash__ is not None else contents(state)


def text_of(value: Any, is_whole: bool = True) -> str:
    """On one line, and the same on every run."""

    def listed(items: Any) -> list[str]:
        return [text_of(each, False) for each in items]

    kind: Any = type(value)
    if isinstance(value, (str, Enum)):
        text = value.name if isinstance(value, Enum) else value if is_whole else repr(value)
    elif isinstance(value, (set, frozenset)):
        text = "{" + ", ".join(sorted(listed(value))) + "}"
    elif isinstance(value, dict):
        text = "{" + ", ".join(sorted(map(": ".join, zip(listed(value), listed(value.values()))))) + "}"
    elif isinstance(value, (list, tuple)):
        text = ("[%s]" if isinstance(value, list) else "(%s,)" if len(value) == 1 else "(%s)") % ", ".join(
            listed(value)
        )
    elif hasattr(value, "tolist"):
        text = text_of(value.tolist())
    elif (
        kind.__repr__ is object.__repr__
        and kind.__str__ is object.__str__
        or ("\n" in str(value) and own_fields(value))
    ):
        text = ", ".join(f"{name}={text_of(each, False)}" for name, each in own_fields(value).items())
    else:
        text = str(value)
    return " ".join(text.split()) or "''"


def shape_of(value: Any) -> tuple[object, ...]:
    """The more of it that two values share, the likelier they are both states."""
    is_sized = isinstance(value, (str, tuple, list))
    return (type(value), type(value[0]) if is_sized and value else None, len(value) if is_sized else None)
