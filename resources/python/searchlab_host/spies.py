"""One of the app's problems, in every shape that a student's search may want, noting what it expands."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from typing import Any, Callable, NamedTuple

from . import channel, system
from .channel import Facts, Refusal
from .restraint import Stopped

MOST_LISTED = 200_000
ADJACENCIES = ("costs", "pairs", "swapped pairs", "names", "set")

Site = tuple[str, int]  # the function and line that asked for successors


def needs_room(calls: int) -> None:
    """Lets a deep recursion fail here, rather than halfway through an exchange with the app."""
    if calls > 0:
        needs_room(calls - 1)


class Move(NamedTuple):
    state: Any
    action: str
    cost: float
    number: int


class Space:
    """The app numbers the states, the start 0, and sends the moves of one when they are asked for.

    `naming` says what the search can take as a state: "any", "texts", "letters" or "numbers". One that
    compares states with a goal knows of only one, so with `joins_goals` they all come as the same state.
    """

    def __init__(self, request: Facts, naming: str, ignored: set[Site], joins_goals: bool) -> None:
        self.naming, self.ignored, self.limit = naming, ignored, request["limit"]
        self.states: list[Any] = []
        self.numbers: dict[Any, int] = {}
        self.goals: set[int] = set()
        self.estimates: list[float] = []
        self.moves: dict[int, list[Move]] = {}
        self.expansions: list[int] = []
        self.sites: list[tuple[Site, int]] = []
        self.is_asking = False  # to stop it then would leave an answer unread
        self.joins_goals, goal = joins_goals, request["goal"]
        self.goal = "goal" if goal is None else self.name(request["states"][goal][0], goal)
        self.learn(request)
        self.start = self.states[0]
        self.listing: list[int] = list(request["listing"])

    def name(self, value: Any, number: int) -> Any:
        state = tuple(value) if isinstance(value, list) else value
        if self.naming == "letters":
            return state if isinstance(state, str) and len(state) == 1 else chr(0x10000 + number)
        return number if self.naming == "numbers" else str(state) if self.naming == "texts" else state

    def learn(self, news: Facts) -> None:
        for value, is_goal, h in news["states"]:
            number = len(self.states)
            self.states.append(self.goal if is_goal and self.joins_goals else self.name(value, number))
            self.numbers.setdefault(self.states[-1], number)
            self.estimates.append(float("inf") if h is None else h)
            if is_goal:
                self.goals.add(number)
        for number, moves in news["moves"]:
            self.moves[number] = [Move(self.states[to], action, cost, to) for to, action, cost in moves]

    def with_true_goal(self, path: list[int]) -> list[int]:
        last_moves = self.moves.get(path[-2], []) if len(path) > 1 and self.joins_goals else []
        ends = [(move.cost, move.number) for move in last_moves if move.state == self.states[path[-1]]]
        return path[:-1] + [min(ends)[1]] if ends else path

    def find(self, state: Any) -> int | None:
        try:
            return self.numbers.get(state)
        except TypeError:
            return None

    def number_of(self, *given: Any) -> int:
        """Of the first that is a state, or a node with one."""
        for each in (*given, *(getattr(each, "state", None) for each in given)):
            if (number := self.find(each)) is not None:
                return number
        raise Refusal("not-a-state", repr(given[0])[:80] if given else "")

    def is_goal(self, *state: Any) -> bool:
        return self.number_of(*state) in self.goals

    def moves_of(self, state: Any) -> list[Move]:
        number = self.number_of(state)
        if number not in self.moves:
            needs_room(8)
            self.is_asking = True
            try:
                channel.send_json(b"Q", number)
                self.learn(json.loads(channel.receive()[1]))
            finally:
                self.is_asking = False
        return self.moves[number]

    def expand(self, state: Any) -> list[Move]:
        """For a spy's own methods, whose caller is the student's line."""
        number, frame = self.number_of(state), sys._getframe(2)
        site = (frame.f_code.co_name, frame.f_lineno or 0)
        if site not in self.ignored and self.expansions[-1:] != [number]:
            if len(self.expansions) == self.limit:
                raise Stopped("expanded")
            self.expansions.append(number)
            system.progress[0] = len(self.expansions)
            self.sites.append((site, number))
        return self.moves_of(state)

    def move(self, state: Any, wanted: Any, by: str) -> Move:
        moves = [move for move in self.moves_of(state) if getattr(move, by) == wanted]
        if not moves:
            raise KeyError(wanted)
        return min(moves, key=lambda move: move.cost)

    def every_state(self) -> list[Any]:
        for state in self.states:
            self.moves_of(state)
            if len(self.states) > MOST_LISTED:
                raise Refusal("too-many-states")
        return [self.states[number] for number in self.listing] or self.states


class Estimates:
    """h, as a function or as a table."""

    def __init__(self, space: Space) -> None:
        self.space = space

    def __call__(self, *given: Any, **_: Any) -> float:
        if given[0] == self.space.goal and len(given) > 1 and self.space.find(given[1]) is not None:
            given = given[1:]  # h(goal, state)
        is_unmet_goal = given[0] == self.space.goal and self.space.find(given[0]) is None
        return 0 if is_unmet_goal else self.space.estimates[self.space.number_of(*given)]

    def __getitem__(self, state: Any) -> float:
        return self(state)

    def get(self, state: Any, default: object = None) -> float:
        return self(state)

    def __contains__(self, state: object) -> bool:
        return True


def noting(base: type, *methods: str) -> type:
    """A container of one state's neighbours. To go through it is to expand that state."""

    def spy(method: Callable[..., Any]) -> Callable[..., Any]:
        def noted(self: Any, *arguments: Any, **options: Any) -> Any:
            self.expand(self.state)
            return method(self, *arguments, **options)

        return noted

    members: dict[str, Any] = {name: spy(getattr(base, name)) for name in methods}

    def size(self: Any) -> int:
        count: int = getattr(base, "__len__")(self)
        if count == 0:  # a search that finds it empty need not go through it
            self.expand(self.state)
        return count

    members.update(__len__=size, __deepcopy__=lambda self, _: self)
    if base is list:
        members["__radd__"] = spy(lambda self, other: other + list.copy(self))
    return type(base.__name__, (base,), members)


NotingDict = noting(dict, "__iter__", "__reversed__", "items", "keys", "copy")
NotingList = noting(list, "__iter__", "__reversed__", "__getitem__", "__add__", "copy")
NotingSet = noting(set, "__iter__", "__sub__", "difference", "copy")


class Graph(dict[Any, Any]):
    """A dictionary of neighbours, a function that gives them, or an object with both.

    It also stands in for an object of the student's own class, whose other members `member` gives.
    """

    def __init__(self, space: Space, adjacency: str, member: Callable[[str], Any]) -> None:
        self.space, self.adjacency, self.member = space, adjacency, member

    def __getattr__(self, name: str) -> Any:
        found = None if name.startswith("__") else self.member(name)
        if found is None:
            raise AttributeError(f"the graph has no attribute {name!r}")
        return found

    def __missing__(self, state: Any) -> Any:
        if self.is_pair(state):
            return self.cost(*state)
        if self.space.find(state) is None:
            raise KeyError(state)
        moves = [
            self.space.move(state, to, "state")
            for to in dict.fromkeys(move.state for move in self.space.moves_of(state))
        ]
        items: Any = [
            (move.cost, move.state)
            if self.adjacency == "swapped pairs"
            else move.state
            if self.adjacency in ("names", "set")
            else (move.state, move.cost)
            for move in moves
        ]
        neighbours = self[state] = {"costs": NotingDict, "set": NotingSet}.get(self.adjacency, NotingList)(
            items
        )
        vars(neighbours).update(expand=self.space.expand, state=state)
        return neighbours

    def __call__(self, *given: Any) -> Any:
        return self[self.space.states[self.space.number_of(*given)]]

    neighbors = neighbours = get_neighbors = successors = __call__

    def cost(self, *ends: Any) -> float:
        return Costs(self.space)(*ends)

    def get(self, state: Any, default: Any = None) -> Any:
        if state not in self:
            return Costs(self.space).get(state, default) if self.is_pair(state) else default
        return self[state] if self.space.find(default) is None else self.cost(state, default)

    def is_pair(self, key: Any) -> bool:
        """Of states, as in edges[a, b]."""
        is_two = isinstance(key, tuple) and len(key) == 2
        return is_two and key not in self and all(end in self for end in key)

    def whole(self) -> dict[Any, Any]:
        return {state: self[state] for state in self.space.every_state()}

    def __contains__(self, state: object) -> bool:
        return self.space.find(state) is not None

    def __bool__(self) -> bool:
        return True

    def __iter__(self) -> Iterator[Any]:
        return iter(self.whole())

    def __len__(self) -> int:
        return len(self.space.every_state())

    def __getattribute__(self, name: str) -> Any:
        is_of_all = name in ("keys", "values", "items", "copy")
        return getattr(self.whole(), name) if is_of_all else super().__getattribute__(name)


class Costs:
    """cost(a, b), cost[a, b] or cost[a][b]."""

    def __init__(self, space: Space) -> None:
        self.space = space

    def __call__(self, *given: Any) -> float:
        start, end = [each for each in given if self.space.find(each) is not None][:2]
        return self.space.move(start, end, "state").cost

    def __getitem__(self, key: Any) -> Any:
        if self.space.find(key) is None:
            return self(*key)
        return {move.state: move.cost for move in self.space.moves_of(key)}

    def get(self, key: Any, default: Any = None) -> Any:
        try:
            return self[key]
        except KeyError:
            return default


class Problem:
    """Berkeley's, aima-python's, simpleai's and Stanford's at once."""

    def __init__(self, space: Space) -> None:
        self.space = space
        self.initial = self.initial_state = self.start = space.start
        self.goal = space.goal
        self.h = self.heuristic = Estimates(space)
        self.isGoalState = self.goal_test = self.is_goal = self.isEnd = self.isGoal = space.is_goal
        self.getStartState = self.startState = lambda: space.start

    def getSuccessors(self, state: Any) -> list[tuple[Any, str, float]]:
        return [(move.state, move.action, move.cost) for move in self.space.expand(state)]

    def succAndCost(self, state: Any) -> list[tuple[str, Any, float]]:
        return [(move.action, move.state, move.cost) for move in self.space.expand(state)]

    def actions(self, state: Any) -> list[str]:
        return [move.action for move in self.space.expand(state)]

    def result(self, state: Any, action: str) -> Any:
        return self.space.move(state, action, "action").state

    def action_cost(self, state: Any, action: str, end: Any = None) -> float:
        return self.space.move(state, action, "action").cost

    def path_cost(self, so_far: float, state: Any, action: str, end: Any) -> float:
        return so_far + self.action_cost(state, action)

    def getCostOfActions(self, actions: list[str]) -> float:
        state, total = self.initial, 0.0
        for action in actions:
            state, total = self.result(state, action), total + self.action_cost(state, action)
        return total

    expand, getActions, getNextState, successorsAndCosts = getSuccessors, actions, result, succAndCost
    cost = getActionCost = action_cost
    getCostOfActionSequence = getCostOfActions
