"""Checks that nothing in ui waits for a dialog or a menu, which a browser cannot do."""

import re
import sys
from pathlib import Path

SEAM = (Path("ui/widgets/dialogs.cpp"), Path("ui/widgets/platform_desktop.cpp"))
WAITING = re.compile(r"\bexec\s*\(|\bQEventLoop\b|\bprocessEvents\b|\bQ\w*Dialog::get|"
                     r"\bQMessageBox::(about|critical|information|question|warning)")
OWN_DIALOG = re.compile(r"\bQ(MessageBox|FileDialog|InputDialog)\b")


def faults(root: Path) -> list[str]:
    found = []
    for file in sorted(source.relative_to(root) for source in (root / "ui").rglob("*.[ch]pp")):
        for number, line in enumerate((root / file).read_text(encoding="utf-8").splitlines(), 1):
            code = line.partition("//")[0]
            if WAITING.search(code) or (file not in SEAM and OWN_DIALOG.search(code)):
                found.append(f"{file}:{number}: use ui/widgets/dialogs.hpp or popup(), which call back")
    return found


if __name__ == "__main__":
    lines = faults(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent)
    print("\n".join(lines) or "dialogs: nothing waits")
    sys.exit(1 if lines else 0)
