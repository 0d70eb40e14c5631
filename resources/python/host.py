"""Runs one student's file for Search Lab, in a process of its own.

Requests and replies cross a socket, so that the code may print what it likes. Each is a letter, a 32-bit
length and that many bytes. The first request, L, is JSON: the file, its role, and the text of the package
`searchlab_host`, whose module of that role then serves the rest. It replies R when it is ready, and F, with
what failed, in place of any reply.
"""

import fcntl
import gc
import json
import os
import resource
import signal
import site
import struct
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Optional

CHANNEL, LIFELINE, PROGRESS, ALARM = 3, 4, 5, 6


class SentModules:
    """Imports the modules that came with the first request. It is asked last, so a stand-in gives way to the
    real framework."""

    def __init__(self, sources: "dict[str, str]") -> None:
        self.sources = sources

    def find_spec(self, name: str, path: object, target: object = None) -> Optional[ModuleSpec]:
        if name not in self.sources:
            return None
        is_package = any(each.startswith(name + ".") for each in self.sources)
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(compile(self.sources[module.__name__], f"<{module.__name__}>", "exec"), vars(module))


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


def settle_into_sandbox(megabytes: int) -> None:
    """The app closes the alarm in place of sending a signal. Shared memory and files count for no data."""
    fcntl.fcntl(ALARM, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(ALARM, fcntl.F_SETSIG, signal.SIGUSR1)
    fcntl.fcntl(ALARM, fcntl.F_SETFL, os.O_ASYNC)
    limit(resource.RLIMIT_AS, 2 * megabytes << 20)
    limit(resource.RLIMIT_FSIZE, 64 << 20)
    limit(resource.RLIMIT_NOFILE, 256)
    site.setquit()  # exit() and quit(), which -S leaves out


def enter_own_folder(path: str, is_confined: bool) -> None:
    """So that a submission finds its data. In a sandbox that is read-only, and is linked into the scratch."""
    folder = os.path.dirname(path)
    if is_confined:
        for name in set(os.listdir(folder)) - set(os.listdir()):
            os.symlink(os.path.join(folder, name), name)
    else:
        os.chdir(folder)


def main() -> None:
    die_with_the_app()
    requests = open(CHANNEL, "rb", closefd=False)
    setup = json.loads(requests.read(struct.unpack("=cI", requests.read(5))[1]))
    limit(resource.RLIMIT_DATA, setup["megabytes"] << 20)
    limit(resource.RLIMIT_CORE, 0)
    if setup["is_confined"]:
        settle_into_sandbox(setup["megabytes"])
    if setup["is_submission"]:
        enter_own_folder(setup["path"], setup["is_confined"])
    for descriptor in (CHANNEL, PROGRESS):
        os.set_inheritable(descriptor, False)
    sys.stdout = sys.stderr = open(1, "w", buffering=1, encoding="utf-8", errors="backslashreplace")
    sys.meta_path.append(SentModules(setup.pop("modules")))
    gc.disable()  # importing makes no garbage
    role = import_module("searchlab_host." + setup["role"])
    gc.freeze()
    gc.enable()
    import_module("searchlab_host.channel").run(role.serve, setup)


if __name__ == "__main__":
    main()
