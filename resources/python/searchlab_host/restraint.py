"""Ways to try code that may be wrong, without harm to the run that counts."""

from __future__ import annotations

import io
import sys
from typing import Callable, TextIO

from .system import set_timer


class Stopped(BaseException):
    """Not an Exception, so that the code does not catch it by accident."""

    def __init__(self, limit: str = "seconds") -> None:
        self.limit = limit


class Deadline:
    """Raises Stopped in the code after that long, once `may_stop` agrees, and again if that is swallowed.

    Unless it is `on_the_wall`, it counts only the time that the process computes, so that a busy machine
    changes no verdict.
    """

    def __init__(
        self, seconds: float, on_the_wall: bool = False, may_stop: Callable[[], bool] = lambda: True
    ) -> None:
        self.seconds, self.on_the_wall, self.may_stop = seconds, on_the_wall, may_stop
        self.has_rung = False

    def __enter__(self) -> Deadline:
        set_timer(self.seconds, self.on_the_wall, self.ring)
        return self

    def __exit__(self, *_: object) -> None:
        set_timer(0, self.on_the_wall, self.ring)

    def ring(self) -> None:
        if self.may_stop():
            self.has_rung = True
            raise Stopped()


def repeat_chance() -> None:
    """So that code which draws lots does the same on every run."""
    for name in ("random", "numpy.random"):
        if hasattr(sys.modules.get(name), "seed"):
            sys.modules[name].seed(1)


class Muted(io.StringIO):
    """Within it, what the code prints is dropped. Code that keeps the stream is heard again afterwards."""

    has_printed = False
    is_over = False
    streams: tuple[TextIO, TextIO]

    def write(self, text: str) -> int:
        if self.is_over:
            return self.streams[0].write(text)
        self.has_printed = True
        return len(text)

    def __enter__(self) -> Muted:
        self.streams, self.is_over = (sys.stdout, sys.stderr), False
        sys.stdout = sys.stderr = self
        return self

    def __exit__(self, *_: object) -> None:
        sys.stdout, sys.stderr = self.streams
        self.is_over = True
