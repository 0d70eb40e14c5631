"""Checks that text for people goes through tr(), by looking for string literals that read like English."""

import re
import sys
from pathlib import Path

TOKEN = re.compile(r'''//.*|/\*(?s:.*?)\*/|^#.*|R"(\w*)\((?s:.*?)\)\1"|\bu"[^"]*"|\b\d[\w.']*|'''
                   r''''(?:\\.|[^'])'|"(?P<text>(?:\\.|[^"\\\n])*)"|(?P<call>\w*)\(|\)''', re.MULTILINE)
# Two words in a row, a word beside a placeholder or at a joint, or a word with a capital.
PROSE = re.compile(r"(?<![\w\\-])[A-Za-z][a-z]+,? [a-z]{2,}\b(?![-:=(])|%\d [a-z]{3}|^ [a-z]{2,}\b|"
                   r"^[a-z]{3,} (%\d|$)|(^|\. )&?[A-Z]&?[a-z&]{2,}([ .,:?!…]|$)")
TEX = re.compile(r"\\\\[a-z]{2}")
EXEMPT_CALLS = {"tr", "trn", "QT_TR_NOOP", "QRegularExpression", "setObjectName", "setStyleSheet",
                "static_assert", "logic_error", "qWarning", "qFatal"}
# At the end of a line it speaks for that line. On a line of its own, for all up to the next empty one.
MARK = re.compile(r"^ *// not translated.*(\n.+)*|^.*// not translated", re.MULTILINE | re.IGNORECASE)


def untranslated(source: str) -> list[tuple[int, str]]:
    """Each such literal, with the number of its line. Raw and u"" strings, and TeX, are for machines."""
    marked = [range(*mark.span()) for mark in MARK.finditer(source)]
    calls: list[str] = []
    found = []
    for token in TOKEN.finditer(source):
        if token["call"] is not None:
            calls.append(token["call"])
        elif token[0] == ")":
            del calls[-1:]
        elif (token["text"] and PROSE.search(token["text"]) and not TEX.search(token["text"])
              and EXEMPT_CALLS.isdisjoint(calls) and not any(token.start() in span for span in marked)):
            found.append((source.count("\n", 0, token.start()) + 1, token[0]))
    return found


def main(root: Path) -> int:
    faults = [f"{file.relative_to(root)}:{line}: {literal} needs tr(), or the comment: // not translated"
              for top in ("app", "core", "ui") for file in sorted((root / top).rglob("*.[ch]pp"))
              for line, literal in untranslated(file.read_text(encoding="utf-8"))]
    print("\n".join(faults) or "prose: all of it can be translated")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent))
