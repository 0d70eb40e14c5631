"""Runs a student's search, once it has found out how on a sample graph."""

from __future__ import annotations

import ast
import dis
import re
import time
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

from . import channel
from .channel import Facts, Refusal
from .interfaces import Call, Interface, interfaces_of
from .loading import Program
from .parameters import member_named, words_of
from .restraint import Deadline, Muted, Stopped, repeat_chance
from .results import number_in, parts_of, path_in
from .spies import Site, Space

# Unreached leads to the start, and nothing leads to it. Each other node has one way in, and no values tie.
SAMPLE: list[tuple[str, int, list[tuple[int, int]]]] = [
    ("Start", 9, [(1, 2), (2, 3)]),
    ("Ash", 8, [(3, 4), (4, 7)]),
    ("Birch", 11, [(5, 8)]),
    ("Cedar", 7, []),
    ("Dogwood", 5, []),
    ("Elm", 12, [(6, 26)]),
    ("Goal", 0, [(7, 1)]),
    ("Hazel", 1, []),
    ("Unreached", 10, [(0, 5)]),
]
SAMPLE_PATH, SAMPLE_COST, GOAL, UNREACHED = [0, 2, 5, 6], 37, 6, 8


def sample(naming: str, is_two_way: bool) -> Facts:
    names = [name[0] if naming == "letters" else name for name, _, _ in SAMPLE]
    edges = [(start, end, cost) for start, (_, _, moves) in enumerate(SAMPLE) for end, cost in moves]
    edges += [(end, start, cost) for start, end, cost in edges if is_two_way and start != UNREACHED]
    return {
        "states": [[name, name[0] == "G", row[1]] for name, row in zip(names, SAMPLE)],
        "moves": [
            [number, [[end, "to " + names[end], cost] for start, end, cost in edges if start == number]]
            for number in range(len(names))
        ],
        "goal": GOAL,
        "listing": [UNREACHED, *reversed(range(UNREACHED))],
        "limit": 500,
        "seconds": 1,
    }


def is_deliberate(error: BaseException) -> bool:
    """A `raise` or an exit, as some searches have where there is no path."""
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    is_raised = (
        trace is not None and trace.tb_frame.f_code.co_code[trace.tb_lasti] == dis.opmap["RAISE_VARARGS"]
    )
    return isinstance(error, SystemExit) or is_raised and not isinstance(error, (Refusal, KeyError))


def watch(space: Space, request: Facts) -> Deadline:
    """Stops a search that has used its time, or that has long expanded nothing."""
    count = 0
    began = since = time.process_time()

    def is_overdue() -> bool:
        nonlocal count, since
        now = time.process_time()
        if space.is_asking:
            return False
        if len(space.expansions) + len(space.moves) != count:
            count, since = len(space.expansions) + len(space.moves), now
        if now - since > request.get("patience", 2):
            raise Stopped("stuck")
        return bool(now - began >= request["seconds"])

    return Deadline(min(request["seconds"], 0.05), may_stop=is_overdue)


@dataclass
class Run:
    call: Call
    space: Space
    parts: dict[str, Any]
    error: BaseException | None
    has_printed: bool
    seconds: float

    def part_with(self, path: list[int]) -> str | None:
        return next((name for name, part in self.parts.items() if path_in(self.space, part) == path), None)

    @property
    def has_ended(self) -> bool:
        """Some searches print their path and exit."""
        return self.error is None or isinstance(self.error, SystemExit)

    def ends_as(self, other: Run) -> bool:
        return repr(self.error) == repr(other.error) and self.merit[1] == other.merit[1]

    @property
    def merit(self) -> tuple[bool, bool, int]:
        reached = set(self.space.expansions) - {UNREACHED}
        if self.space.expansions[:1] == [GOAL]:  # it was given the goal for a start
            return False, False, 0
        return (
            self.part_with(SAMPLE_PATH) is not None,
            self.has_ended and len(reached) > 2,
            len(reached),
        )


class Searcher:
    """It learns how the search is called and what it returns by trying it on the sample."""

    def __init__(self, program: Program, name: str) -> None:
        self.program, self.name = program, name
        self.naming, self.joins_goals = "any", False
        self.ignored: set[Site] = set()
        tried = self.best_try()
        self.interface, self.naming, self.given = tried.call.interface, tried.space.naming, tried.call.given
        if tried.merit < (False, False, 2):
            is_own_error = tried.error and not isinstance(tried.error, Stopped)
            if tried.error and is_own_error:
                raise Refusal(**channel.facts_of(tried.error, program.name), is_unfitted_search=True)
            if tried.error:
                raise Refusal("never-ends", name, line=channel.line_of(tried.error, program.name))
            raise Refusal("expands-nothing", name)
        self.ignore_bystanders(tried.space.sites)
        self.joins_goals = "goal" in self.given
        on_tuples = sample(self.naming, False)
        on_tuples["states"] = [[[number], *facts[1:]] for number, facts in enumerate(on_tuples["states"])]
        if self.naming == "any" and tried.has_ended:
            self.naming = "any" if self.run(on_tuples, self.interface).ends_as(tried) else "texts"
        self.path_part = self.find_path_part(tried)
        self.cost_part = self.find_cost_part(tried)

    def run(self, request: Facts, interface: Interface, is_quiet: bool = True) -> Run:
        space = Space(request, self.naming, self.ignored, self.joins_goals)
        muted = Muted()
        with muted:  # a default argument or a global may keep what the last run visited
            call = Call(self.program.reload(), self.name, self.program.needed, interface, space)
        hush: Any = muted if is_quiet else nullcontext()
        repeat_chance()
        began = time.perf_counter()
        parts, error = {}, None
        try:
            with hush, watch(space, request):
                parts = parts_of(call.run(), call.searcher)
        except BaseException as raised:
            error = raised
        return Run(call, space, parts, error, muted.has_printed, time.perf_counter() - began)

    def try_out(self, request: Facts, interface: Interface) -> Run:
        """A guess at a missing member counts only if it takes the search all the way to the goal."""
        plain = self.run(request, interface)
        if not isinstance(plain.error, AttributeError):
            return plain
        guessed = self.run(request, interface._replace(guesses_members=True))
        return guessed if guessed.has_ended and SAMPLE_PATH[-2] in guessed.space.expansions else plain

    def best_try(self) -> Run:
        member = member_named(self.program.module, self.name)
        assert member is not None
        tries: list[Run] = []
        for self.naming, is_two_way in (
            ("any", False),
            ("any", True),
            ("letters", False),
            ("numbers", False),
        ):
            for interface in interfaces_of(member):
                tries.append(self.try_out({**sample(self.naming, is_two_way), "seconds": 0.2}, interface))
                if tries[-1].merit[0] or sum(each.seconds for each in tries[-20:]) > 1:
                    return max(tries, key=lambda each: each.merit[:2])
        if not tries:
            raise Refusal("search-parameters", self.name)
        return max(tries, key=lambda each: (each.merit[1], min(each.merit[2], 3)))

    def ignore_bystanders(self, looks: list[tuple[Site, int]]) -> None:
        """A search also goes through neighbours to set up its tables, and to add up a path's cost."""
        sites = {site for site, _ in looks}
        first = {number: index for index, (_, number) in reversed(list(enumerate(looks)))}
        setting_up = {
            site
            for index, (site, number) in enumerate(looks)
            if number == UNREACHED and (site, 0) not in looks[:index]
        }
        repeating = {
            site
            for index, (site, number) in enumerate(looks)
            if any(other == number and at not in setting_up for at, other in looks[first[number]:index])
        }
        self.ignored = setting_up | (repeating if sites - setting_up - repeating else set())
        self.is_watched = bool(sites - self.ignored)

    def find_path_part(self, tried: Run) -> str | None:
        """None for a search that prints its path, returns something else, or only goes through the graph."""
        right = tried.part_with(SAMPLE_PATH)
        if right is not None or GOAL + 1 in tried.space.expansions:
            return right
        wrong = [
            name
            for name, part in tried.parts.items()
            if name[:1] != "." and len(path_in(tried.space, part) or ()) > 1
        ]
        result = tried.parts.get("")
        return wrong[0] if wrong else None if result or result is None and tried.has_printed else ""

    def find_cost_part(self, tried: Run) -> str | None:
        """The number that is right, or else the one that the code calls a cost."""
        numbers = {name: number_in(part) for name, part in tried.parts.items() if number_in(part) is not None}
        texts = {name: name for name in numbers if name[:1] != "."}
        for node in (
            each
            for function in self.program.reach.definitions.get(self.name.split(".")[-1], [])
            for each in ast.walk(function)
            if isinstance(each, ast.Return) and each.value
        ):
            items = getattr(node.value, "elts", None)
            for name, item in (
                {f"[{at}]": each for at, each in enumerate(items)}.items() if items else [("", node.value)]
            ):
                if name in texts and item:
                    texts[name] += " " + ast.unparse(item)
        right = [name for name, number in numbers.items() if number == SAMPLE_COST]
        called = [
            name
            for name, text in texts.items()
            if re.search(r"\b(cost|dist\w*|g)\b", words_of(text))
            and not re.search(r"\b(len|search|time|memory)\b", words_of(text))
        ]
        return next(iter(right + called), None)

    def report(self, request: Facts) -> Facts:
        run = self.run(request, self.interface, request["is_quiet"])
        facts = {"order": run.space.expansions, "seconds": run.seconds, "ending": "returned"}
        if isinstance(run.error, Stopped):
            facts.update(
                ending="stopped", limit=run.error.limit, line=channel.line_of(run.error, self.program.name)
            )
        elif run.error:
            facts.update(
                ending="gave-up" if is_deliberate(run.error) else "raised",
                failure=channel.facts_of(run.error, self.program.name),
            )
        else:
            path = path_in(run.space, run.parts.get(self.path_part)) if self.path_part is not None else None
            cost = run.parts.get(self.cost_part) if self.cost_part is not None else None
            facts.update(path=run.space.with_true_goal(path or []), cost=number_in(cost))
        return facts
