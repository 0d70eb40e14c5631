"""Serves a student's problem. States are numbered as they are met, the start 0.

    X  states to expand, as JSON      M  the moves of each, or its failure, and the states that are new
    E  states to estimate             V  the same for h
"""

from __future__ import annotations

import copy
import json
import math
import random
import sys
import time
from contextlib import suppress
from typing import Any, Callable

from . import channel
from .channel import Facts, Refusal
from .frameworks import ROLES, Model, doubts, is_problem_class, model_of_names, model_of_object
from .loading import Program, is_main_guard
from .parameters import constructor_parameters, parameters_of, role_of
from .reach import FUNCTIONS, binds
from .restraint import Deadline, Muted, Stopped
from .states import contents, key_of, text_of
from .system import progress
from .trials import checked

STATES_ASKED_TWICE = 300


def instances_made(program: Program, classes: list[type]) -> list[Any]:
    """By the file's main part, guarded or not, in its first second."""
    made: list[Any] = []

    def note(kind: Any) -> None:
        def constructor(self: Any, *arguments: Any, **options: Any) -> None:
            own(self, *arguments, **options)
            if type(self) is kind and len(made) < 20:
                made.append(self)

        own = kind.__init__
        kind.__init__ = constructor

    for kind in classes:
        note(kind)
    vars(program.module)["__name__"] = "__main__"
    try:
        with Muted(), Deadline(1, True):
            for statement in program.passed_over:
                for each in getattr(statement, "body") if is_main_guard(statement) else [statement]:
                    try:
                        program.execute(each)
                    except Exception:
                        if made:
                            return made
    except BaseException:
        pass  # all that was wanted of it are its problems
    return made


def problems_in(program: Program) -> dict[str, Any]:
    """By the names that choose them."""
    names = vars(program.module)
    classes = [
        each for each in names.values() if is_problem_class(each) and each.__module__ == names["__name__"]
    ]
    leaves = [each for each in classes if not set(each.__subclasses__()) & set(classes)]
    simple = [each for each in leaves if all(one.has_default for one in constructor_parameters(each))]
    made = instances_made(program, classes) if any(map(is_problem_class, names.values())) else []
    problems = {name: value for name, value in names.items() if is_problem_class(type(value))}
    for each in made:
        if not any(each is other for other in problems.values()):
            count = sum(name.split("#")[0] == type(each).__name__ for name in problems)
            problems[type(each).__name__ + (f"#{count + 1}" if count else "")] = each
    if classes and not problems and not simple:
        raise Refusal("no-instance", leaves[0].__name__)
    return problems or {each.__name__: each for each in simple}


def load_model(program: Program, wanted: str) -> tuple[Model, str, list[str]]:
    """With its name, and those of all in the file."""
    body = program.tree.body
    named = binds(body) | {each.name for each in body if isinstance(each, FUNCTIONS)}
    program.also_needed = {name for name in named if role_of(name, ROLES)} | {wanted}
    program.load(
        [*program.also_needed, *(name for name in program.reach.definitions if name[:1].isupper())],
        runs_main_part=False,
    )
    names = vars(program.module)
    problems = problems_in(program)
    chosen = problems.get(wanted, names.get(wanted)) if wanted else next(iter(problems.values()), None)
    if callable(chosen) and all(each.has_default for each in parameters_of(chosen)):
        chosen = chosen()
    if is_problem_class(type(chosen)):
        return model_of_object(chosen, names), wanted or next(iter(problems)), list(problems)
    if wanted:
        raise Refusal("unknown-problem", wanted, functions=list(problems))
    for name in program.reach.definitions:
        program.require(name)
    return model_of_names(names, program.tree), "", []


class Explorer:
    def __init__(self, model: Model, name: str) -> None:
        self.model, self.name = model, name
        self.states: list[Any] = []
        self.numbers: dict[Any, int] = {}
        self.news: list[tuple[str, bool]] = []
        self.expansions = self.told = 0
        self.number_of(model.start)

    def number_of(self, state: Any) -> int:
        if state is None:
            raise self.refusal("no-state")
        key = key_of(state)
        if key not in self.numbers:
            self.news.append((text_of(state), bool(self.model.is_goal(state))))
            self.numbers[key] = len(self.states)
            self.states.append(state)
        return self.numbers[key]

    def take_news(self) -> list[tuple[str, bool]]:
        news, self.news = self.news, []
        self.told += len(news)
        return news

    def refusal(self, cause: str, detail: str = "") -> Refusal:
        code = getattr(self.model.function, "__code__", None)
        return Refusal(
            cause, detail, line=code.co_firstlineno if code and code.co_filename == self.name else 0
        )

    def successors(self, state: Any) -> list[tuple[int, str, float]]:
        before = contents(state)
        moves = list(self.model.successors(state))
        if contents(state) != before:
            raise self.refusal("changes-its-parent", text_of(state))
        for _, to, cost in moves:
            if isinstance(cost, (str, bool)) or not hasattr(cost, "__float__") or not 0 <= cost < math.inf:
                raise self.refusal("bad-cost", repr(cost)[:40])
        return [
            (self.number_of(to), "" if action is None else text_of(action), float(cost))
            for action, to, cost in moves
        ]

    def expand(self, number: int) -> list[tuple[int, str, float]]:
        self.expansions += 1
        if self.expansions > STATES_ASKED_TWICE and self.expansions % 64:
            return self.successors(self.states[number])
        moves = self.successors(copy.copy(self.states[number]))
        with Muted():
            if self.successors(self.states[number]) != moves:
                raise self.refusal("differs")
        return moves

    def estimate(self, number: int) -> float | None:
        assert self.model.h is not None
        value = checked(self.model.h(self.states[number]))
        return None if math.isinf(value) else value

    def answer(self, ask: Callable[[int], object], number: int) -> object:
        try:
            return ask(number)
        except (Exception, SystemExit) as error:
            if isinstance(error, MemoryError):
                raise
            return channel.facts_of(error, self.name)

    def answers(self, ask: Callable[[int], object], states: list[int], needed: int) -> list[object]:
        """Those past the `needed` first ones are asked for ahead, and get only as long as does no harm."""
        answers = [self.answer(ask, number) for progress[0], number in enumerate(states[:needed])]
        enough = time.monotonic() + 0.05
        with suppress(Stopped), Deadline(
            1, True, lambda: len(self.states) == len(self.numbers) == self.told + len(self.news)
        ):
            for progress[0], number in list(enumerate(states))[needed:]:
                if answers and time.monotonic() > enough:
                    break
                answers.append(self.answer(ask, number))
        return answers


def serve(setup: Facts) -> None:
    program = Program(setup)
    getattr(sys, "set_int_max_str_digits", int)(0)  # a state is shown as text, however large
    random.seed(1)  # a file may draw its start
    model, name, names = load_model(program, setup["function"])
    explorer = Explorer(model, program.name)
    channel.send_json(
        b"R",
        {
            "function": name,
            "functions": names,
            "framework": model.framework,
            "has_h": model.h is not None,
            "states": explorer.take_news(),
        },
    )
    while True:
        letter, body = channel.receive()
        ask = explorer.expand if letter == b"X" else explorer.estimate
        answers = explorer.answers(ask, **json.loads(body))
        progress[0] = 0
        channel.send_json(
            b"M" if letter == b"X" else b"V",
            {"answers": answers, "states": explorer.take_news(), "doubts": sorted(doubts)},
        )
