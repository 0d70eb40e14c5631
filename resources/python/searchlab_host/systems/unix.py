"""The other side is core/python/python_process_unix.cpp."""

from __future__ import annotations

import fcntl
import mmap
import os
import resource
import signal
import site
import sys
from contextlib import suppress
from types import FrameType
from typing import Any, Callable

CHANNEL, LIFELINE, PROGRESS, ALARM = 3, 4, 5, 6

requests = open(CHANNEL, "rb", closefd=False)
replies = open(CHANNEL, "wb", closefd=False)
progress = memoryview(mmap.mmap(PROGRESS, 4)).cast("I")


def die_with_the_app() -> None:
    """The app holds the lifeline's other end. However it ends, the kernel then signals this process group."""
    fcntl.fcntl(LIFELINE, fcntl.F_SETOWN, -os.getpgrp())
    if sys.platform == "linux":
        fcntl.fcntl(LIFELINE, fcntl.F_SETSIG, signal.SIGKILL)
    else:
        signal.signal(signal.SIGIO, lambda number, frame: os.killpg(0, signal.SIGKILL))
    fcntl.fcntl(LIFELINE, fcntl.F_SETFL, os.O_ASYNC | os.O_NONBLOCK)
    with suppress(BlockingIOError):
        os.read(LIFELINE, 1)
        os._exit(0)  # it has ended already


def limit(kind: int, most: int) -> None:
    with suppress(OSError, ValueError):  # a tighter limit is in force already
        resource.setrlimit(kind, (most, most))


def settle_into_sandbox(megabytes: int) -> None:
    """The app closes the alarm in place of sending a signal. Shared memory and files count for no data."""
    fcntl.fcntl(ALARM, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(ALARM, fcntl.F_SETSIG, signal.SIGUSR1)
    fcntl.fcntl(ALARM, fcntl.F_SETFL, os.O_ASYNC)
    limit(resource.RLIMIT_AS, 2 * megabytes << 20)
    limit(resource.RLIMIT_FSIZE, 64 << 20)
    limit(resource.RLIMIT_NOFILE, 256)
    site.setquit()  # exit() and quit(), which -S leaves out


def settle(setup: dict[str, Any]) -> None:
    die_with_the_app()
    limit(resource.RLIMIT_DATA, setup["megabytes"] << 20)
    limit(resource.RLIMIT_CORE, 0)
    if setup["is_confined"]:
        settle_into_sandbox(setup["megabytes"])
    for descriptor in (CHANNEL, PROGRESS):
        os.set_inheritable(descriptor, False)


def on_interrupt(handler: Callable[[FrameType | None], None]) -> None:
    signal.signal(signal.SIGUSR1, lambda _, frame: handler(frame))


def set_timer(seconds: float, on_the_wall: bool, ring: Callable[[], None]) -> None:
    if seconds:
        signal.signal(signal.SIGALRM if on_the_wall else signal.SIGPROF, lambda *_: ring())
    signal.setitimer(signal.ITIMER_REAL if on_the_wall else signal.ITIMER_PROF, seconds, 0.05)
