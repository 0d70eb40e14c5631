"""Stands in for the module `utils` of aima-python."""

from __future__ import annotations

import bisect
import itertools
from collections.abc import Iterable
from typing import Any, Callable


def memoize(function: Callable[..., Any], slot: str | None = None, maxsize: int = 0) -> Callable[..., Any]:
    return function


def is_in(wanted: object, items: Iterable[object]) -> bool:
    return any(each is wanted for each in items)


class PriorityQueue:
    def __init__(self, order: str = "min", f: Callable[[Any], Any] = lambda item: item) -> None:
        self.f = f if order == "min" else lambda item: -f(item)
        self.heap: list[tuple[Any, int, Any]] = []  # sorted
        self.arrivals = itertools.count()

    def append(self, item: Any) -> None:
        bisect.insort(self.heap, (self.f(item), next(self.arrivals), item))

    def extend(self, items: Iterable[Any]) -> None:
        for item in items:
            self.append(item)

    def pop(self) -> Any:
        return self.heap.pop(0)[2]

    def place_of(self, item: Any) -> int:
        return [entry[2] for entry in self.heap].index(item)

    def __len__(self) -> int:
        return len(self.heap)

    def __contains__(self, item: Any) -> bool:
        return any(entry[2] == item for entry in self.heap)

    def __getitem__(self, item: Any) -> Any:
        return self.heap[self.place_of(item)][0]

    def __delitem__(self, item: Any) -> None:
        del self.heap[self.place_of(item)]
