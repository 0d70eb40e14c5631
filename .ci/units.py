"""Plans which sources the linters read together, since most of their time goes into library headers."""

import re
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MOST_LINES_IN_UNIT = 7000
FILES_IN_BATCH = 16

UNNAMED_NAMESPACE = re.compile(r"^namespace \{$(.*?)^\} // namespace$", re.MULTILINE | re.DOTALL)
DECLARATION = re.compile(r"^(?:(?:class|struct|enum class|using) |(?![\s/#}]|namespace|template)[^=({\n]*?)"
                         r"(?<![:\w])(\w+)(?: final)?(?:[({;]| [={:])", re.MULTILINE)


@cache
def text_of(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def names_in(folder: Path) -> tuple[set[str], set[str]]:
    """Those in unnamed namespaces, and all that are declared at the left margin."""
    text = "\n".join(map(text_of, folder.glob("*.[ch]pp")))
    private = "\n".join(UNNAMED_NAMESPACE.findall(text))
    return set(DECLARATION.findall(private)), set(DECLARATION.findall(text))


def by_folder(sources: list[Path]) -> list[list[Path]]:
    folders = defaultdict(list)
    for source in sources:
        folders[source.parent].append(source)
    return list(folders.values())


def united(sources: list[Path]) -> list[list[Path]]:
    """Units of whole folders, none of which has a private name that another declares too."""
    units: list[tuple[list[Path], set[str], set[str]]] = []
    for folder in by_folder(sources):
        private, declared = names_in(folder[0].parent)
        for files, all_private, all_declared in units:
            lines = sum(text_of(file).count("\n") for file in files + folder)
            if lines <= MOST_LINES_IN_UNIT and not (private & all_declared or declared & all_private):
                files += folder
                all_private |= private
                all_declared |= declared
                break
        else:
            units.append((folder, private, declared))
    return [files for files, _, _ in units]


@cache
def library_headers(file: Path) -> frozenset[str]:
    """The headers of Qt and the standard library that a file names, itself or through ours."""
    own = re.findall(r'^#include "(.+\.hpp)"', text_of(file), re.MULTILINE)
    return frozenset(re.findall(r"^#include <(\w+)>", text_of(file), re.MULTILINE)).union(
        *(library_headers(ROOT / header) for header in own if (ROOT / header).is_file()))


def sharing_headers(sources: list[Path]) -> list[tuple[list[Path], list[str]]]:
    """Batches of like files, each with the library headers that every one of its files asks for.

    Those can be precompiled without hiding an include that a file lacks.
    """
    uses = Counter(header for source in sources for header in sorted(library_headers(source)))
    commonest = [header for header, _ in uses.most_common()]
    ordered = sorted(sources, key=lambda source: [header in library_headers(source) for header in commonest])
    batches = [ordered[first:first + FILES_IN_BATCH] for first in range(0, len(ordered), FILES_IN_BATCH)]
    return [(batch, sorted(frozenset.intersection(*map(library_headers, batch)))) for batch in batches]
