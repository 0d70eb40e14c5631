"""The way to the app, and the facts of a failure."""

from __future__ import annotations

import json
import os
import struct
import sys
from types import FrameType
from typing import Any, Callable, NoReturn

from .system import on_interrupt, replies, requests

HEADER = struct.Struct("=cI")

Facts = dict[str, Any]

reserve = [bytearray(1 << 22)]  # given back when memory runs out, so that this can still be reported
# Each adds what it knows to the facts of a failure.
witnesses: list[Callable[[BaseException, Facts], None]] = []


class Refusal(Exception):
    """The code ran, but cannot serve."""

    def __init__(self, cause: str, detail: str = "", **more: object) -> None:
        super().__init__(cause)
        self.facts: Facts = {"cause": cause, "detail": detail, **more}


def receive() -> tuple[bytes, bytes]:
    header = requests.read(HEADER.size)
    if len(header) < HEADER.size:
        os._exit(0)
    letter, size = HEADER.unpack(header)
    return letter, requests.read(size)


def send(letter: bytes, body: bytes) -> None:
    try:
        sys.stdout.flush()
    except (AttributeError, OSError, ValueError):
        pass  # the code has closed or replaced it
    replies.write(HEADER.pack(letter, len(body)) + body)
    replies.flush()


def send_json(letter: bytes, value: object) -> None:
    send(letter, json.dumps(value).encode())


def fail(facts: Facts) -> NoReturn:
    send_json(b"F", facts)
    os._exit(0)


def innermost_line(frame: FrameType | None, name: str) -> int:
    while frame and frame.f_code.co_filename != name:
        frame = frame.f_back
    return (frame.f_lineno or frame.f_code.co_firstlineno) if frame else 0


def line_of(error: BaseException, name: str) -> int:
    """The last that it passed in the student's file."""
    line = 0
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == name:
            line = trace.tb_lineno
        trace = trace.tb_next
    return line


def facts_of(error: BaseException, name: str) -> Facts:
    facts: Facts = {"cause": "exception", "type": type(error).__name__, "line": line_of(error, name)}
    if isinstance(error, Refusal):
        facts.update(error.facts)
    elif isinstance(error, SyntaxError) and error.filename == name:
        facts.update(detail=f"{type(error).__name__}: {error.msg}", line=error.lineno)
    elif isinstance(error, (MemoryError, SystemExit)):
        facts.update(cause="memory" if isinstance(error, MemoryError) else "exit")
    else:
        detail = str(error)[:500]
        facts.update(detail=type(error).__name__ + (detail and ": " + detail))
        facts.update(
            is_tie="not supported between instances" in detail, is_in_a_module=isinstance(error, SyntaxError)
        )
    for witness in witnesses:
        witness(error, facts)
    return facts


def run(serve: Callable[[Facts], None], setup: Facts) -> NoReturn:
    on_interrupt(lambda frame: fail({"cause": "time", "line": innermost_line(frame, setup["name"])}))
    try:
        serve(setup)
    except BaseException as error:
        reserve.clear()
        fail(facts_of(error, setup["name"]))
    os._exit(0)
