"""The other side is app/web/site/python_worker.js, which sets the limit on memory."""

from __future__ import annotations

import os
from importlib import import_module
from typing import Any

from .ticker import Ticker

worker = import_module("searchlab_worker")
# Pyodide has three streams, so the replies take that for errors.
requests = open(os.dup(0), "rb")
replies = open(os.dup(2), "wb")
progress = worker.progress
ticker = Ticker(worker.isInterrupted)
on_interrupt, set_timer = ticker.on_interrupt, ticker.set_timer


def settle(setup: dict[str, Any]) -> None:
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(1, 2)
    worker.startTicking()
