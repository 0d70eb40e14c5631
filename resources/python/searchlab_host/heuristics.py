"""Serves a heuristic.

    P  states to try it on      C  how it is called, as JSON. A process that is told that gets no P
    E  states to estimate       V  a double for each
    N  the same, ahead of need  V  the same. To take long is a failure
"""

from __future__ import annotations

import array
import ast
import gc
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from . import channel
from .channel import Facts, Refusal
from .loading import Program, own_members
from .parameters import member_named, words_of
from .reach import binds, functions_in
from .restraint import Deadline, Muted
from .system import progress
from .trials import Fitting, Trial, checked

SECONDS_AHEAD = 1  # for all the states of one request
USUAL_NAMES = ("heuristic", "getHeuristic")
LIKELY = re.compile(
    r"^(get |calc\w* |compute )?h ?(\d|n|cost|score|val\w*)?$|heur|manhatt|hamming|\bmis"
    r"|out of place|euclid|conflict|estimate|taxi|dist\b|distance"
)
UNLIKELY = re.compile(r"\b(search|solve\w*|star|astar|print|test|main|run|build|set|null|compare)\b")


def returning_functions(tree: ast.Module) -> list[str]:
    """Those that take something and return something."""
    return [
        name
        for name, node in functions_in(tree)
        if (node.args.args or node.args.vararg)
        and any(isinstance(each, ast.Return) and each.value for each in ast.walk(node))
    ]


def likeliest(names: list[str]) -> list[str]:
    """Of functions that return something."""
    functions = [name for name in names if "." not in name]
    words = {name: words_of(name.split(".")[-1]) for name in names}
    likely = [name for name in names if LIKELY.search(words[name]) and not UNLIKELY.search(words[name])]
    return [name for name in names if name.split(".")[-1] in USUAL_NAMES] or likely or functions or names


def could_serve(program: Program, name: str) -> bool:
    member = member_named(program.module, name)
    return member is not None and (member.owner is not None or bool(member.parameters))


def choose(program: Program, wanted: str, returning: list[str]) -> tuple[list[str], list[str]]:
    """The names to try in turn, and those of all that could serve."""
    members = own_members(program.module)
    functions = [
        name
        for name in members
        if "." not in name and could_serve(program, name) and not name.startswith("_")
    ]
    plain = [
        name
        for name in functions
        if sum(not each.has_default for each in getattr(member_named(program.module, name), "parameters"))
        <= 2
    ]
    likely = [name for name in likeliest(returning) if could_serve(program, name)]
    usual = [name for name in USUAL_NAMES if member_named(program.module, name)]
    likely.sort(key=lambda name: -len(program.reach.named([name.split(".")[-1]])))  # helpers last
    candidates = list(dict.fromkeys(likely + plain)) or [name for name in members if "." not in name]
    offered = list(dict.fromkeys(candidates + [name for name in returning if name in members]))
    if wanted and not member_named(program.module, wanted):
        methods = [name for name in members if name.endswith("." + wanted)]
        program.require(wanted)
        if not methods:
            raise Refusal("unknown-function", wanted, functions=offered)
        wanted = methods[0]
    if not (wanted or usual or candidates):
        for name in likeliest(returning):
            program.require(name)
        raise Refusal("no-function")
    alone = [names[0] for names in (plain, likely, candidates) if len(names) == 1]
    chosen = [wanted] if wanted else usual[:1] or list(dict.fromkeys(alone))
    if not chosen:
        raise Refusal("several-functions", functions=offered)
    if not could_serve(program, chosen[0]):
        raise Refusal("parameters", chosen[0])
    return [name for name in chosen if name in returning] or chosen, offered


def states_in(body: bytes, form: str, cells: int) -> list[Any]:
    if form == "numbers":
        return list(memoryview(body).cast("i", (len(body) // (4 * cells), cells)).tolist()) if body else []
    if form == "list":
        return list(memoryview(body).cast("B", (len(body) // cells, cells)).tolist())
    texts = body.decode().split("\0")[:-1]
    if form == "point":
        return [(int(x), int(y)) for x, y in (text.split(",") for text in texts)]
    return [literal_or_text(text) for text in texts] if form == "literal" else texts


def literal_or_text(text: str) -> Any:
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError):
        return text


def fit(fittings: list[Fitting], probes: list[Any]) -> Facts:
    """The first of the functions that gives numbers, and how to call it."""
    for fitting in fittings:
        best, rival = fitting.choose(probes)
        if best.numbers:
            break
    facts: Facts = {
        "function": fitting.function,
        "form": fitting.describe(best),
        "own_goal": fitting.own_goal(best),
        "is_zero": len(best.numbers) > 1 and not any(best.numbers),
        "choice": [
            fitting.function,
            fitting.forms.index(best.form),
            fitting.ways.index(best.way),
            bool(best.numbers) or fitting.is_forced,
        ],
        "slow_lines": fitting.program.slow_lines,
        # It may remember what it made of another form, or have been stopped halfway through a table.
        "is_spoilt": sum(len(each.trials) for each in fittings) > 1 or best.error is not None,
    }
    if rival and (probe := rival.parts_from(best)) is not None:
        values = [min(trial.values[probe] or 0, 1e300) for trial in (best, rival)]
        facts["rival"] = {"form": fitting.describe(rival), "probe": probe, "h": values[0], "other": values[1]}
    return facts


def numbers_of(values: list[Any]) -> bytes:
    """Checking all at once takes a fraction of the time."""
    if not (values and set(map(type, values)) <= {int, float} and min(values) >= 0 and is_modest(values)):
        for index, value in enumerate(values):
            reached, progress[0] = progress[0], index
            values[index] = checked(value)
            progress[0] = reached
    return array.array("d", values).tobytes()


def is_modest(numbers: list[Any]) -> bool:
    """Neither NaN nor too large for a double."""
    return bool(max(numbers) < 1e300 and not math.isnan(sum(numbers)))


@contextmanager
def ahead_of_need() -> Iterator[None]:
    with Deadline(SECONDS_AHEAD, True) as deadline:
        yield
    if deadline.has_rung:  # the code may have caught it, and made up a value
        raise Refusal("time")


def answer_requests(fitting: Fitting, trial: Trial, has_run: bool, setup: Facts) -> None:
    def name_the_call(error: BaseException, facts: Facts) -> None:
        state = states_in(request, setup["form"], setup["cells"])[progress[0]]
        facts.update(argument=fitting.literal(trial, state), is_unfitted=not has_run)

    channel.witnesses.append(name_the_call)
    estimate = fitting.estimator(trial)
    gc.set_threshold(20_000)  # or each batch of states sets off collections that find nothing
    while True:
        values: list[Any] = []
        progress[0] = 0
        letter, request = channel.receive()
        with ahead_of_need() if letter == b"N" else nullcontext():
            try:
                for progress[0], state in enumerate(states_in(request, setup["form"], setup["cells"])):
                    values.append(estimate(state))
            finally:  # a bad value comes before whatever a later state raised
                numbers = numbers_of(values)
        channel.send(b"V", numbers)


def serve(setup: Facts) -> None:
    program = Program(setup)
    wanted, choice = setup["function"], setup.get("choice")
    returning = returning_functions(program.tree)
    functions = [name for name in returning if "." not in name]
    usual = [name for name in USUAL_NAMES if name in functions or name in binds(program.tree.body)]
    hush: Any = Muted() if choice else nullcontext()  # the first process has printed it
    with hush:
        program.load(
            [wanted] if wanted else usual or likeliest(returning) + functions * (len(functions) == 1)
        )
    names, offered = choose(program, wanted, returning)
    goals = states_in(bytes.fromhex(setup["goals"]), setup["form"], setup["cells"]) or [None]
    fittings = {name: Fitting(program, name, setup, goals) for name in names}
    is_guessed = not wanted and names[-1].split(".")[-1] not in USUAL_NAMES
    channel.send_json(
        b"R",
        {
            "function": names[0],
            "functions": offered,
            "left_out": program.left_out(),
            "is_guessed": is_guessed,
        },
    )
    if not choice:
        with Muted() as output:
            facts = fit(
                list(fittings.values()), states_in(channel.receive()[1], setup["form"], setup["cells"])
            )
        channel.send_json(b"C", {**facts, "prints": output.has_printed})
        choice = facts["choice"]
    fitting = fittings[choice[0]]
    answer_requests(fitting, Trial(fitting.forms[choice[1]], fitting.ways[choice[2]]), choice[3], setup)
