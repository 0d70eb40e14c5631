"""Runs the formatters' and linters' checks: `./run lint [FILE]...` calls this with its build folder."""

import json
import os
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = (".ci", "app", "core", "docs", "resources", "tests", "ui")

# Headers are checked on their own, and libstdc++ 12's stable_sort calls a function that it has deprecated.
HARMLESS = ("-Wno-pragma-once-outside-header", "-Wno-deprecated-declarations")

Command = list[str]


def compile_flags(build: Path) -> dict[Path, Command]:
    """The flags of each source file, less the compiler, its input and its output."""
    flags = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        flags[Path(entry["file"]).resolve()] = words[1:words.index("-o")]
    return flags


def tidy(source: Path, flags: Command) -> Command:
    return ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(source), "--",
            "-xc++", *flags, *HARMLESS]


def tidy_each(files: list[Path], flags: dict[Path, Command]) -> list[Command]:
    """A header takes the flags of the source file nearest to it."""
    def nearest(file: Path) -> Path:
        return max(flags, key=lambda source: len(os.path.commonprefix([str(source), str(file)])))
    return [tidy(file, flags[nearest(file)]) for file in files]


def tidy_by_folder(files: list[Path], flags: dict[Path, Command], build: Path) -> list[Command]:
    """Reading Qt's headers takes most of clang-tidy's time, so a folder's sources are checked as one file.

    The static analyzer looks into included sources only if that file's name has "UnifiedSource" in it.
    """
    folders = defaultdict(list)
    for file in files:
        if file.suffix == ".cpp":
            if file not in flags:
                sys.exit(f"{file} belongs to no target, so it cannot be checked")
            folders[file.parent].append(file)
    commands = []
    for folder, sources in sorted(folders.items(), key=lambda item: -len(item[1])):
        unified = build / f"UnifiedSource-{'-'.join(folder.relative_to(ROOT).parts)}.cpp"
        unified.write_text("".join(f'#include "{source}" // NOLINT\n' for source in sources))
        commands.append(tidy(unified, flags[sources[0]]))
    return commands


def passes(command: Command) -> bool:
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout + result.stderr, flush=True)
    return result.returncode == 0


def main(build: Path, named: list[Path]) -> int:
    for file in named:
        if not file.is_file():
            sys.exit(f"There is no file {file}")
    files = named or sorted(file for folder in FOLDERS for file in (ROOT / folder).rglob("*"))
    cpp = [file for file in files if file.suffix in (".cpp", ".hpp")]
    python = [file for file in files if file.suffix == ".py"]

    flags = compile_flags(build)
    commands = tidy_each(cpp, flags) if named else tidy_by_folder(cpp, flags, build)
    if cpp:
        commands.append(["clang-format-19", "--dry-run", "--Werror", *map(str, cpp)])
    if python:
        commands.append(["flake8", *map(str, python)])
    commands += [["mypy", "--strict", "--cache-dir", str(build / "mypy"), str(file)]
                 for file in python if ROOT / "tests" not in file.parents]

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(passes, commands)).count(False)
    print(f"lint: {len(cpp)} C++ and {len(python)} Python files, {failures} of {len(commands)} checks failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), [Path(name).resolve() for name in sys.argv[2:]]))
