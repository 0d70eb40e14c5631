"""Runs the formatters' and linters' checks: `./run lint [FILE]...` calls this with its build folder."""

import json
import os
import shlex
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import units
import variants

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = (".ci", "app", "core", "docs", "resources", "tests", "ui")
SCRIPTS = ("layers", "prose", "dialogs", "checks_test")

# Headers are checked on their own, and libstdc++ 12's stable_sort calls a function that it has deprecated.
HARMLESS = ("-Wno-pragma-once-outside-header", "-Wno-deprecated-declarations")

Command = list[str]
Check = Callable[[], str]  # returns its complaints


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
    """A header, or a file for another system, takes the flags of the source file nearest to it."""
    def nearest(file: Path) -> Path:
        return max(flags, key=lambda source: len(os.path.commonprefix([str(source), str(file)])))
    return [tidy(file, usual + variants.flags_for(file, usual))
            for file in files for usual in [flags[nearest(file)]]]


def faults_of(command: Command) -> str:
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    return "" if result.returncode == 0 else result.stdout + result.stderr or f"{command[0]} failed\n"


def stem_for(sources: list[Path]) -> str:
    return "-".join(sources[0].relative_to(ROOT).with_suffix("").parts)


def tidy_together(sources: list[Path], flags: Command, build: Path) -> str:
    """The static analyzer looks into included sources only if the file's name has "UnifiedSource" in it."""
    unified = build / f"UnifiedSource-{stem_for(sources)}.cpp"
    unified.write_text("".join(f'#include "{source}" // NOLINT\n' for source in sources))
    faults = faults_of(tidy(unified, flags))
    folders = units.by_folder(sources)
    names_clash = "clang-diagnostic-error" in faults or "clang-diagnostic-shadow" in faults
    if names_clash and len(folders) > 1:
        return "".join(tidy_together(folder, flags, build) for folder in folders)
    return faults


def compile_singly(sources: list[Path], shared_headers: list[str], flags: Command, build: Path) -> str:
    """The build joins a folder's files, which hides an include that one of them lacks."""
    compiler = ["clang++-19", *flags, *HARMLESS]
    header = build / f"shared-{stem_for(sources)}.hpp"
    header.write_text("".join(f"#include <{name}>\n" for name in shared_headers))
    precompiled = header.with_suffix(".pch")
    check = [*compiler, "-fsyntax-only", "-include-pch", str(precompiled)]
    faults = (faults_of([*compiler, "-fpch-instantiate-templates", str(header), "-o", str(precompiled)])
              or "".join(faults_of([*check, str(source)]) for source in sources))
    precompiled.unlink(missing_ok=True)
    return faults


def checks_of_all(cpp: list[Path], flags: dict[Path, Command], build: Path) -> list[Check]:
    """The slowest first."""
    targets = defaultdict(list)
    for file in cpp:
        if file.suffix == ".cpp" and not variants.is_for_another_system(file):
            if file not in flags:
                sys.exit(f"{file} belongs to no target, so it cannot be checked")
            targets[tuple(flags[file])].append(file)
    united = [unit for sources in targets.values() for unit in units.united(sources)]
    united.sort(key=len, reverse=True)
    checks: list[Check] = [partial(tidy_together, unit, flags[unit[0]], build) for unit in united]
    checks += [partial(compile_singly, batch, headers, flags[batch[0]], build)
               for sources in targets.values() for batch, headers in units.sharing_headers(sources)]
    return checks + [partial(faults_of, [sys.executable, "-B", f".ci/{script}.py"]) for script in SCRIPTS]


def passes(check: Check) -> bool:
    faults = check()
    print(faults, end="", flush=True)
    return not faults


def main(build: Path, named: list[Path]) -> int:
    for file in named:
        if not file.is_file():
            sys.exit(f"There is no file {file}")
    files = named or sorted(file for folder in FOLDERS for file in (ROOT / folder).rglob("*"))
    cpp = [file for file in files if file.suffix in (".cpp", ".hpp")]
    python = [file for file in files if file.suffix == ".py"]

    flags = compile_flags(build)
    commands = tidy_each([file for file in cpp if named or variants.is_for_another_system(file)], flags)
    if cpp:
        commands.append(["clang-format-19", "--dry-run", "--Werror", *map(str, cpp)])
    if python:
        commands.append(["flake8", *map(str, python)])
    commands += [["mypy", "--strict", "--cache-dir", str(build / "mypy" / platform), "--platform", platform,
                  str(file)]
                 for file in python if ROOT / "tests" not in file.parents
                 for platform in ["win32" if file.stem == "windows" else "linux"]]
    if any(file.suffix == ".js" for file in files):
        tools = Path(os.environ["NODE_PATH"], ".bin")
        commands.append([str(tools / "eslint"), "--config", ".ci/eslint.config.js", ".ci", "app", "tests"])
        commands.append([str(tools / "tsc"), "--project", "app/web"])
    checks = [] if named else checks_of_all(cpp, flags, build)
    checks += [partial(faults_of, command) for command in commands]

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(passes, checks)).count(False)
    print(f"lint: {len(cpp)} C++ and {len(python)} Python files, {failures} of {len(checks)} checks failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), [Path(name).resolve() for name in sys.argv[2:]]))
