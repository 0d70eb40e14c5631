"""Finds the form that a heuristic expects, by trying it on a few states."""

from __future__ import annotations

import math
import time
from dataclasses import dataclass, field
from typing import Any, Callable

from . import calls
from .calls import Way
from .channel import Facts, Refusal
from .clues import Clues
from .forms import ARRAYS, FLAT, ROWS, Form, forms_of, spiral
from .loading import Program
from .parameters import Member, member_named
from .restraint import Deadline, Stopped
from .system import progress

PATIENCE_SECONDS = 0.3  # for one call
DIGITS = bytes.maketrans(b"0123456789", bytes(range(10)))
ALL_TRIALS_SECONDS = 3


def checked(value: Any) -> float:
    if value is None:
        raise Refusal("none")
    if isinstance(value, (str, bytes)):
        raise Refusal("text", repr(value[:40]))
    try:
        number = float(value)
    except OverflowError:
        raise Refusal("overflow") from None
    except (TypeError, ValueError):
        raise Refusal("type", type(value).__name__) from None
    if math.isnan(number):
        raise Refusal("nan")
    if number < -5e-10:
        raise Refusal("negative", f"{number:g}")
    return max(number, 0.0)


@dataclass
class Trial:
    form: Form
    way: Way
    values: list[float | None] = field(default_factory=list)  # for each probe; None where it failed
    at_goal: float | None = None
    error: BaseException | None = None

    @property
    def numbers(self) -> list[float]:
        return [value for value in self.values if value is not None]

    @property
    def variety(self) -> int:
        """A form that it cannot read tends to give one value, or only 0 and 1."""
        return min(len(set(self.numbers)), 3)

    @property
    def is_sound(self) -> bool:
        return self.error is None and self.variety == 3 and self.at_goal == 0

    def parts_from(self, other: Trial) -> int | None:
        return next(
            (
                index
                for index, (own, theirs) in enumerate(zip(self.values, other.values))
                if own is not None and theirs is not None and not math.isclose(own, theirs)
            ),
            None,
        )


class Fitting:
    """States are as the app sends them. `goals` is never empty."""

    def __init__(self, program: Program, function: str, setup: Facts, goals: list[Any]) -> None:
        self.program, self.function, self.goals = program, function, goals
        self.width: int = setup["width"]
        self.numbers = sorted(map(int, goals[0])) if self.width else []
        self.clues = Clues(program, function, self.numbers)
        self.plain = (
            Form("string", "0", True)
            if self.width and isinstance(goals[0], str)
            else Form("list" if self.width else "")
        )
        self.forms = self.forms_to_try(setup["shape"], setup["blank"])
        self.is_forced = bool(self.width and (setup["shape"] or setup["blank"]))
        module = program.module
        classes = [
            each
            for each in vars(module).values()
            if isinstance(each, type) and each.__module__ == module.__name__
        ]
        self.ways = [Way(), *calls.ways_to_call(self.member, classes, self.clues.nodes)]
        self.probes: list[Any] = []
        self.trials: list[Trial] = []

    @property
    def member(self) -> Member:
        found = member_named(self.program.module, self.function)
        assert found is not None
        return found

    def forms_to_try(self, shape: str, blank: str) -> list[Form]:
        if not self.width:
            return [self.plain, *([Form("tuple")] if isinstance(self.goals[0], list) else [])]
        blanks = self.clues.blanks
        if blank:
            blanks = (
                [None] if blank == "None" else [int(blank), blank] if blank.lstrip("-").isdigit() else [blank]
            )
        shapes = [shape] if shape else ["list", "tuple", *ROWS, *ARRAYS * self.clues.uses_numpy, "string"]
        forms = [form for each in shapes for form in forms_of(each, blanks, len(self.numbers))]
        if not forms or blank.isdigit() and int(blank) and int(blank) in self.numbers:
            raise Refusal("no-such-form", loading=True)
        return sorted(forms, key=lambda form: form != self.plain)

    def maker(self, form: Form) -> calls.Make:
        if form == self.plain:
            return lambda state: state[:] if isinstance(state, list) else state
        if not self.width:
            return tuple
        make = form.maker(self.width, len(self.numbers))
        return (lambda state: make(state.encode().translate(DIGITS))) if self.plain.has_text else make

    def estimator(self, trial: Trial) -> Callable[[Any], Any]:
        member, goals, make = self.member, self.goals, self.maker(trial.form)
        if trial.way == Way() and len(member.parameters) == 1:
            function: Callable[[Any], Any] = member.function
            return function if trial.form == self.plain else lambda state: function(make(state))
        call = calls.caller(member, trial.way, make, self.width)
        if trial.way == Way() and len(goals) == 1:
            return lambda state: member.function(make(state), make(goals[0]))
        if len(goals) == 1 or trial.way == Way() and len(member.parameters) < 2:
            return lambda state: call(state, goals[0])
        return lambda state: min(checked(call(state, goal)) for goal in goals)

    def value(self, trial: Trial, state: Any) -> float | None:
        try:
            with Deadline(PATIENCE_SECONDS, True):
                return checked(self.estimator(trial)(state[:] if isinstance(state, list) else state))
        except BaseException as error:
            trial.error = trial.error or error
            return None

    def run(self, form: Form, way: Way) -> Trial:
        trial = Trial(form, way)
        self.trials.append(trial)
        for progress[0], state in enumerate(self.probes):
            trial.values.append(self.value(trial, state))
            if isinstance(trial.error, Stopped) or len(trial.values) > 1 and not trial.numbers:
                return trial
        trial.at_goal = self.value(Trial(form, way), self.goals[0])
        return trial

    def choose(self, probes: list[Any]) -> tuple[Trial, Trial | None]:
        """The way to call it, and another that runs too and disagrees."""
        self.probes = probes
        member = self.member
        required = sum(not each.has_default for each in member.parameters)
        is_plain = member.owner is None and required <= 2 and self.plain in self.forms
        usual = self.run(self.plain, Way()) if is_plain else None
        if usual and (isinstance(usual.error, Stopped) or self.needs_no_second_look(usual)):
            return usual, None
        self.try_the_rest()
        best = self.best_after(usual)
        return best, None if self.is_forced else self.rival_of(best, usual)

    def needs_no_second_look(self, usual: Trial) -> bool:
        if not self.width or self.is_forced:
            return usual.error is None
        return usual.is_sound and self.clues.blanks == [0] and not self.clues.uses_numpy

    def try_the_rest(self) -> None:
        deadline = time.monotonic() + ALL_TRIALS_SECONDS
        for way in self.ways[1:]:
            done = [self.run(form, way) for form in self.forms if time.monotonic() < deadline]
            if any(trial.error is None and trial.variety > 1 for trial in done):
                return

    def rank(self, trial: Trial) -> tuple[int, ...]:
        is_misread = isinstance(trial.error, (TypeError, AttributeError, Stopped))
        return (
            len(trial.numbers),
            trial.variety > 1,
            not is_misread,
            trial.at_goal == 0,
            trial.variety,
            self.clues.fit(trial.form) if trial.variety > 1 or trial.error else 0,
        )

    def skips_more(self, trial: Trial, other: Trial) -> bool:
        """With the blank that it knows, a heuristic leaves the blank out, and so gives less."""
        is_alike = (
            trial.form.shape in FLAT and other.form.shape in FLAT or trial.form.shape == other.form.shape
        )
        return (
            is_alike
            and trial.form.blank != other.form.blank
            and trial.form.blank in self.clues.blanks
            and trial.error is None
            and trial.variety >= other.variety
            and trial.parts_from(other) is not None
            and (trial.at_goal == 0 or other.at_goal != 0)
            and all(own <= theirs for own, theirs in zip(trial.numbers, other.numbers))
        )

    def best_after(self, usual: Trial | None) -> Trial:
        best = usual if usual and usual.is_sound else max(self.trials, key=self.rank)
        return max(
            (trial for trial in self.trials if self.skips_more(trial, best)), key=self.rank, default=best
        )

    def rival_of(self, best: Trial, usual: Trial | None) -> Trial | None:
        def is_as_likely(trial: Trial) -> bool:
            is_suggested = trial.form.shape in ARRAYS or best.form.shape in ARRAYS
            return (
                is_suggested
                and trial.form[1:] == best.form[1:]
                and trial.form.shape not in ROWS
                and (self.rank(trial)[:-1] == self.rank(best)[:-1])
            )

        return next(
            (
                trial
                for trial in self.trials
                if (trial is usual and trial.variety > 1 or is_as_likely(trial))
                and trial.error is None
                and trial.parts_from(best) is not None
            ),
            None,
        )

    def own_goal(self, trial: Trial) -> list[int] | None:
        """The one board on which it gives 0, if that is not the goal."""
        if not self.width or not trial.at_goal:
            return None
        boards = [cells for cells, _ in self.clues.boards] + [self.numbers]
        if 0 in self.numbers:
            boards += [self.numbers[1:] + [0], spiral(self.width, len(self.numbers))]
        zeros = {
            tuple(cells)
            for cells in boards
            if self.value(
                Trial(trial.form, trial.way), "".join(map(str, cells)) if self.plain.has_text else cells
            )
            == 0
        }
        return list(zeros.pop()) if len(zeros) == 1 else None

    def describe(self, trial: Trial) -> Facts:
        calls.Fields.asked.clear()
        if trial.way != Way():
            self.value(Trial(trial.form, trial.way), self.probes[0])
        has_blank = 0 in self.numbers and trial.form.blank != (0, "0")[trial.form.has_text]
        return {
            "shape": trial.form.shape,
            "blank": repr(trial.form.blank) if has_blank else "",
            "holder": calls.describe(self.member, trial.way),
            "example": self.literal(trial, self.probes[0]),
        }

    def literal(self, trial: Trial, state: Any) -> str:
        return " ".join(repr(self.maker(trial.form)(state)).split())
