"""Timers and the app's interrupt, where SIGINT is the only signal to be had."""

from __future__ import annotations

import signal
from time import monotonic, process_time
from types import FrameType
from typing import Callable

REPEAT_SECONDS = 0.05
Clock = Callable[[], float]


class Ticker:
    """The signal only says to look at the clocks, so one too many does no harm."""

    def __init__(self, is_interrupted: Callable[[], bool]) -> None:
        self.is_interrupted = is_interrupted
        self.handler: Callable[[FrameType | None], None] = lambda frame: None
        self.timers: dict[Clock, tuple[float, Callable[[], None]]] = {}
        signal.signal(signal.SIGINT, self.tick)

    def on_interrupt(self, handler: Callable[[FrameType | None], None]) -> None:
        self.handler = handler

    def set_timer(self, seconds: float, on_the_wall: bool, ring: Callable[[], None]) -> None:
        clock = monotonic if on_the_wall else process_time
        if seconds:
            self.timers[clock] = clock() + seconds, ring
        else:
            self.timers.pop(clock, None)

    def due(self) -> list[Clock]:
        return [clock for clock, (time, _) in self.timers.copy().items() if clock() >= time]

    def tick(self, _: int, frame: FrameType | None) -> None:
        if self.is_interrupted():
            self.handler(frame)
        for clock in self.due():
            ring = self.timers[clock][1]
            self.timers[clock] = clock() + REPEAT_SECONDS, ring
            ring()
