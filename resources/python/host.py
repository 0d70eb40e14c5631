"""Runs one heuristic for Search Lab, in a process of its own.

Requests and replies cross a socket, so that the heuristic may print what it likes. Each is a letter, a
32-bit length and that many bytes.

    L  what to load, as JSON      R  ready, with the function chosen
    E  states to estimate         V  a double for each
                                  F  in place of either: what failed, as JSON
"""

import array
import fcntl
import json
import math
import mmap
import os
import resource
import signal
import struct
import sys
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any, Callable, NoReturn, Optional

CHANNEL, LIFELINE, PROGRESS = 3, 4, 5
HEADER = struct.Struct("=cI")
USUAL_NAMES = ("heuristic", "getHeuristic")

requests = open(CHANNEL, "rb", closefd=False)
replies = open(CHANNEL, "wb", closefd=False)
reserve = [bytearray(1 << 22)]  # given back when memory runs out, so that this can still be reported


class Refusal(Exception):
    """The code ran, but cannot serve as a heuristic. The app puts the cause into words."""

    def __init__(self, cause: str, detail: str = "", functions: "Optional[list[str]]" = None) -> None:
        super().__init__(cause)
        self.facts = {"cause": cause, "detail": detail, "functions": functions or []}


def die_with_the_app() -> None:
    """The app holds the lifeline's other end. However it ends, the kernel then signals this process group."""
    fcntl.fcntl(LIFELINE, fcntl.F_SETOWN, -os.getpgrp())
    if sys.platform == "linux":
        fcntl.fcntl(LIFELINE, fcntl.F_SETSIG, signal.SIGKILL)
    else:
        signal.signal(signal.SIGIO, lambda number, frame: os.killpg(0, signal.SIGKILL))
    fcntl.fcntl(LIFELINE, fcntl.F_SETFL, os.O_ASYNC)


def limit(kind: int, most: int) -> None:
    try:
        resource.setrlimit(kind, (most, most))
    except (OSError, ValueError):
        pass  # a tighter limit is in force already


def receive() -> bytes:
    header = requests.read(HEADER.size)
    if len(header) < HEADER.size:
        os._exit(0)
    return requests.read(HEADER.unpack(header)[1])


def send(letter: bytes, body: bytes = b"") -> None:
    try:
        sys.stdout.flush()
    except (AttributeError, OSError, ValueError):
        pass  # the heuristic has closed or replaced it
    replies.write(HEADER.pack(letter, len(body)) + body)
    replies.flush()


def fail(**facts: object) -> NoReturn:
    send(b"F", json.dumps(facts).encode())
    os._exit(0)


def compile_as_pasted(source: str, name: str) -> CodeType:
    """Web pages and PDFs add no-break spaces, and code cut from a handout is often indented as a whole."""
    try:
        code: CodeType = compile(source, name, "exec")
    except SyntaxError:
        import textwrap
        cleaned = textwrap.dedent(source.replace("\u00a0", " ").replace("\u200b", ""))
        code = compile(cleaned, name, "exec")
    return code


def parameter_counts(function: Any) -> "tuple[int, int]":
    """The fewest and the most arguments that it takes by position."""
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    if isinstance(function, FunctionType):
        code = function.__code__
        takes_any_number = bool(code.co_flags & 4)
        return code.co_argcount - len(function.__defaults__ or ()), code.co_argcount + 2 * takes_any_number
    import inspect
    parameters = [each for each in inspect.signature(function).parameters.values()
                  if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)]
    return sum(each.default is each.empty for each in parameters), len(parameters)


def could_serve(function: Any) -> bool:
    fewest, most = parameter_counts(function)
    return fewest <= 2 and most >= 1


def choose(module: ModuleType, wanted: str) -> "tuple[str, list[str]]":
    """The name of the function to use, and of all that could be."""
    names = vars(module)
    own = [name for name, value in names.items()
           if callable(value) and not isinstance(value, type)
           and getattr(value, "__module__", None) == module.__name__]
    candidates = [name for name in own if could_serve(names[name]) and not name.startswith("_")] or own
    usual = [name for name in USUAL_NAMES if callable(names.get(name))]
    if wanted and not callable(names.get(wanted)):
        raise Refusal("unknown-function", wanted, candidates)
    if not (wanted or usual or candidates):
        raise Refusal("no-function")
    if not (wanted or usual) and len(candidates) > 1:
        raise Refusal("several-functions", functions=candidates)
    chosen = wanted or (usual + candidates)[0]
    if not could_serve(names[chosen]):
        raise Refusal("parameters", chosen)
    return chosen, candidates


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


def states_in(body: bytes, form: str, cells: int) -> "list[Any]":
    if form == "numbers":
        return list(memoryview(body).cast("i", (len(body) // (4 * cells), cells)).tolist()) if body else []
    if form == "list":
        return list(memoryview(body).cast("B", (len(body) // cells, cells)).tolist())
    texts = body.decode().split("\0")[:-1]
    if form == "point":
        return [(int(x), int(y)) for x, y in (text.split(",") for text in texts)]
    return texts


def with_goal(function: Callable[..., Any], goals: "list[Any]") -> Callable[[Any], Any]:
    """Each call gets its own copy of the goal, in case it changes it."""
    if parameter_counts(function)[1] < 2:
        return function
    if len(goals) != 1:
        return lambda state: min((checked(function(state, goal[:])) for goal in goals), default=0)
    goal = goals[0]
    return lambda state: function(state, goal[:])


def serve(setup: "dict[str, Any]") -> NoReturn:
    module = sys.modules["searchlab_heuristic"] = ModuleType("searchlab_heuristic")
    vars(module).update(math=math, __file__=setup["path"] or setup["name"])
    if setup["width"]:
        vars(module).update(N=setup["width"])
    if setup["path"]:
        sys.path.insert(0, os.path.dirname(setup["path"]))
    sys.argv = [setup["name"]]
    exec(compile_as_pasted(setup["source"], setup["name"]), vars(module))

    chosen, candidates = choose(module, setup["function"])
    form, cells = setup["form"], setup["cells"]
    estimate = with_goal(vars(module)[chosen], states_in(bytes.fromhex(setup["goals"]), form, cells))
    send(b"R", json.dumps({"function": chosen, "functions": candidates}).encode())

    # The app watches this number to time each call, and to name the state if this process dies.
    progress = memoryview(mmap.mmap(PROGRESS, 4)).cast("I")
    while True:
        values = array.array("d")
        for progress[0], state in enumerate(states_in(receive(), form, cells)):
            value = estimate(state)
            is_plain = (type(value) is int or type(value) is float) and 0 <= value < 1e300
            values.append(value if is_plain else checked(value))
        progress[0] = 0
        send(b"V", values.tobytes())


def innermost_line(frame: Optional[FrameType], name: str) -> int:
    while frame and frame.f_code.co_filename != name:
        frame = frame.f_back
    return (frame.f_lineno or frame.f_code.co_firstlineno) if frame else 0


def report(error: BaseException, name: str) -> NoReturn:
    reserve.clear()
    if isinstance(error, Refusal):
        fail(**error.facts)
    if isinstance(error, SyntaxError) and error.filename == name:
        fail(cause="exception", detail=f"{type(error).__name__}: {error.msg}", line=error.lineno)
    line = 0
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == name:
            line = trace.tb_lineno
        trace = trace.tb_next
    if isinstance(error, MemoryError):
        fail(cause="memory", line=line)
    if isinstance(error, SystemExit):
        fail(cause="exit", line=line)
    detail = str(error)[:500]
    fail(cause="exception", detail=type(error).__name__ + (detail and ": " + detail), line=line)


def main() -> None:
    die_with_the_app()
    setup = json.loads(receive())
    limit(resource.RLIMIT_DATA, setup["megabytes"] << 20)
    limit(resource.RLIMIT_CORE, 0)
    for descriptor in (CHANNEL, PROGRESS):
        os.set_inheritable(descriptor, False)
    sys.stdout = sys.stderr = open(1, "w", buffering=1, encoding="utf-8", errors="backslashreplace")
    # The app sends this when a call has taken too long, to learn where it is stuck.
    signal.signal(signal.SIGUSR1,
                  lambda _, frame: fail(cause="time", line=innermost_line(frame, setup["name"])))
    try:
        serve(setup)
    except BaseException as error:
        report(error, setup["name"])


if __name__ == "__main__":
    main()
