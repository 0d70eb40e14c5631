"""Runs one student's file for Search Lab, in a process of its own.

Requests and replies have streams of their own, so that the code may print what it likes. Each is a letter, a
32-bit length and that many bytes. The first request, L, comes on the descriptor that the argument names. It
is JSON: the file, its role, and the text of the package `searchlab_host`, whose module of that role then
serves the rest. It replies R when it is ready, and F, with what failed, in place of any reply.
"""

import gc
import json
import os
import struct
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Optional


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


def enter_own_folder(path: str, is_confined: bool) -> None:
    """So that a submission finds its data. In a sandbox that is read-only, and is linked into the scratch."""
    folder = os.path.dirname(path)
    if is_confined:
        for name in set(os.listdir(folder)) - set(os.listdir()):
            os.symlink(os.path.join(folder, name), name)
    else:
        os.chdir(folder)


def main() -> None:
    requests = open(int(sys.argv[1]), "rb", closefd=False)
    setup = json.loads(requests.read(struct.unpack("=cI", requests.read(5))[1]))
    sys.meta_path.append(SentModules(setup.pop("modules")))
    gc.disable()  # importing makes no garbage
    import_module("searchlab_host.system").settle(setup)
    if setup["is_submission"]:
        enter_own_folder(setup["path"], setup["is_confined"])
    sys.stdout = sys.stderr = open(1, "w", 1, "utf-8", "backslashreplace", newline="\n")
    role = import_module("searchlab_host." + setup["role"])
    gc.freeze()
    gc.enable()
    import_module("searchlab_host.channel").run(role.serve, setup)


if __name__ == "__main__":
    main()
