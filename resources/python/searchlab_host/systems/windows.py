"""The other side is core/python/python_process_windows.cpp, whose job object sets the limits."""

from __future__ import annotations

import _thread
import mmap
import os
from signal import SIGINT, raise_signal
from time import sleep
from typing import Any

from .ticker import Ticker

# Standard input is a pipe in both directions, since a launcher such as py.exe passes on no other handle.
requests = open(os.dup(0), "rb")
replies = open(os.dup(0), "wb")
shared = memoryview(mmap.mmap(-1, 8, os.environ.pop("SEARCHLAB_SHARED_MEMORY"))).cast("I")
progress = shared[:1]
ticker = Ticker(lambda: shared[1] != 0)
on_interrupt, set_timer = ticker.on_interrupt, ticker.set_timer


def watch() -> None:
    while True:
        sleep(0.02)
        if ticker.is_interrupted() or ticker.due():
            raise_signal(SIGINT)


def settle(setup: dict[str, Any]) -> None:
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    _thread.start_new_thread(watch, ())
