"""Stands in for simpleai.search."""

from __future__ import annotations

from typing import Any


class SearchProblem:
    def __init__(self, initial_state: Any = None) -> None:
        self.initial_state = initial_state


def __getattr__(name: str) -> Any:
    """Its searches may be imported. They serve only a main part, which need not run."""
    if name.startswith("_"):
        raise AttributeError(name)
    return None
