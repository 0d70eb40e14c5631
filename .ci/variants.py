"""Lets clang-tidy read the files that only a build for Windows, macOS or the browser compiles."""

from pathlib import Path

ENDINGS = ("_qt.cpp", "_web.cpp", "_windows.cpp")
MINGW = Path("/usr/share/mingw-w64/include")


def is_for_another_system(file: Path) -> bool:
    return file.name.endswith(ENDINGS)


def flags_for(file: Path, usual: list[str]) -> list[str]:
    if file.name.endswith("_qt.cpp"):  # before Qt 6.6, its zip classes were in Gui
        qt = next(Path(flag).parent for flag in usual if flag.endswith("/QtCore"))
        private = [folder for name in ("QtCore", "QtGui") for folder in qt.glob(f"{name}/6.*")]
        return [f"-isystem{each}" for folder in private for each in (folder, folder / folder.parent.name)]
    if file.name.endswith("_windows.cpp"):
        library = next(Path("/usr/lib/gcc/x86_64-w64-mingw32").glob("*-posix/include/c++"))
        folders = (library, library / "x86_64-w64-mingw32", library / "backward")
        return ["--target=x86_64-w64-mingw32", "-Wno-unused-command-line-argument", "-nostdinc++",
                *(f"-isystem{folder}" for folder in folders), f"-idirafter{MINGW}"]
    return []
