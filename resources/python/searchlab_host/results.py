"""Reads the path out of whatever a search returns."""

from __future__ import annotations

import re
from collections import deque
from types import GeneratorType
from typing import Any

from .spies import Space

LONGEST_PATH = 1_000_000
PARENTS = ("parent", "prev", "previous", "predecessor", "came_from", "father", "parent_node", "p")


def parts_of(result: Any, searcher: Any) -> dict[str, Any]:
    """The result, what is in it, and the fields of the object whose method gave it, each under a name."""
    if isinstance(result, GeneratorType):
        result = next(result, None)
    parts = {"": result}
    if isinstance(result, (tuple, list)) and len(result) <= 8:
        parts.update({f"[{index}]": each for index, each in enumerate(result)})
    if isinstance(result, dict) and len(result) <= 12:
        parts.update({f"[{key!r}]": each for key, each in result.items()})
    for holder in (result, searcher):
        parts.update({"." + name: each for name, each in fields_of(holder).items()})
    return parts


def fields_of(value: Any) -> dict[str, Any]:
    if isinstance(value, dict):
        return {key: each for key, each in value.items() if isinstance(key, str)}
    names = (
        getattr(value, "_fields", None) or getattr(value, "__slots__", None) or getattr(value, "__dict__", ())
    )
    return {name: getattr(value, name, None) for name in names or ()}


def state_in(space: Space, value: Any) -> int | None:
    """It is one, or a node or a tuple with one."""
    fields = fields_of(value)
    held = (
        value
        if isinstance(value, (tuple, list))
        else [
            fields.get("state"),
            *(each for name, each in fields.items() if name not in (*PARENTS, "action")),
        ]
    )
    return next((number for number in map(space.find, (value, *held)) if number is not None), None)


def chain_from(space: Space, node: Any) -> list[int] | None:
    link = next((name for name in PARENTS if name in fields_of(node)), None)
    path: list[int] = []
    while link and len(path) < LONGEST_PATH and (state := state_in(space, node)) is not None:
        path.append(state)
        node = fields_of(node).get(link)
    return path[::-1] or None


def chain_in(space: Space, parents: dict[Any, Any]) -> list[int] | None:
    path = [number for number in map(space.find, parents) if number in space.goals][:1]
    while path and len(path) <= len(parents) and path[-1] != 0:
        parent = state_in(space, parents.get(space.states[path[-1] or 0]))
        if parent is None:
            break
        path.append(parent)
    return [number for number in reversed(path) if number is not None] if 0 in path else None


def path_of_steps(space: Space, steps: list[Any]) -> list[int] | None:
    """States, or the moves from the start. What leads nowhere ends the path."""
    states = [state_in(space, step) for step in steps]
    if None not in states:
        return [0] * (0 not in states) + [number for number in states if number is not None]
    path = [0]
    for step in steps:
        if step is None and len(path) == 1:
            continue  # the start's own action
        reached = [move.state for move in space.moves_of(space.states[path[-1]]) if move.action == step]
        if not reached:
            return path if len(path) > 1 else None
        path.append(space.number_of(reached[0]))
    return path


def path_in(space: Space, value: Any) -> list[int] | None:
    if isinstance(value, str):
        names = sorted((state for state in space.states if isinstance(state, str)), key=len, reverse=True)
        pattern = "|".join(map(re.escape, names)) or "$^"
        is_only_names = not re.search(r"[^\W\d]", re.sub(pattern, "", value))
        return (
            [space.number_of(name) for name in re.findall(pattern, value)] or None if is_only_names else None
        )
    if isinstance(value, (list, tuple, deque)) and not hasattr(value, "_fields"):
        return path_of_steps(space, list(value)) if value or 0 in space.goals else None
    return chain_from(space, value) or (chain_in(space, value) if isinstance(value, dict) else None)


def number_in(value: Any) -> float | None:
    is_number = isinstance(value, (int, float)) and not isinstance(value, bool) and abs(value) < 1e300
    return float(value) if is_number else None
