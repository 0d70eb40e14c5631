"""Stands in for the module `util` of Berkeley's CS188 and of Stanford's CS221."""

from __future__ import annotations

import heapq
import itertools
from collections import defaultdict
from typing import Any, Callable, NoReturn


class Stack:
    def __init__(self) -> None:
        self.list: Any = []  # the next to go is last, in a queue too

    def push(self, item: Any) -> None:
        self.list.append(item)

    def pop(self) -> Any:
        return self.list.pop()

    def isEmpty(self) -> bool:
        return not self.list


class Queue(Stack):
    def push(self, item: Any) -> None:
        self.list.insert(0, item)


class PriorityQueue:
    """Both courses' at once. Stanford's has only `update` and `removeMin`, and takes no item twice."""

    def __init__(self) -> None:
        self.heap: list[tuple[Any, int, Any]] = []
        self.arrivals = itertools.count()
        self.removed: set[Any] = set()

    def push(self, item: Any, priority: Any = None) -> None:
        heapq.heappush(self.heap, (priority, next(self.arrivals), item))

    def pop(self) -> Any:
        return heapq.heappop(self.heap)[2]

    def isEmpty(self) -> bool:
        return not self.heap

    def update(self, item: Any, priority: Any) -> bool:
        older = next((entry for entry in self.heap if entry[2] == item), None)
        if self.removed and item in self.removed or older and older[0] <= priority:
            return False
        if older:
            self.heap[self.heap.index(older)] = (priority, older[1], item)
            heapq.heapify(self.heap)
        else:
            PriorityQueue.push(self, item, priority)
        return True

    def removeMin(self) -> tuple[Any, Any]:
        if not self.heap:
            return None, None
        priority, _, item = heapq.heappop(self.heap)
        self.removed.add(item)
        return item, priority


class PriorityQueueWithFunction(PriorityQueue):
    def __init__(self, priorityFunction: Callable[[Any], Any]) -> None:
        super().__init__()
        self.priorityFunction = priorityFunction

    def push(self, item: Any, priority: Any = None) -> None:
        super().push(item, self.priorityFunction(item))


class SearchProblem:
    pass


class SearchAlgorithm:
    pass


def Counter() -> dict[Any, Any]:
    return defaultdict(int)


def manhattanDistance(one: Any, other: Any) -> Any:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def raiseNotDefined() -> NoReturn:
    raise NotImplementedError("the code came to util.raiseNotDefined()")
