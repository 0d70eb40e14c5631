"""Makes or updates a language's catalogue: `./run translate LANGUAGE` calls this with its build folder."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
# The free tr() has no class, which matters to nobody here: all contexts become one.
HARMLESS = re.compile(r"lacks Q_OBJECT macro|Qualifying with unknown namespace/class")


def run_tool(name: str, *arguments: str | Path) -> str:
    """Debian keeps Qt 6's tools off the path."""
    tool = shutil.which(name, path=os.pathsep.join(["/usr/lib/qt6/bin", *os.get_exec_path()]))
    if tool is None:
        sys.exit(f"Please install Qt 6's {name}, or put it on the path.")
    result = subprocess.run([tool, *arguments], capture_output=True, text=True)
    faults = [line for line in result.stderr.splitlines() if not HARMLESS.search(line)]
    if faults or result.returncode != 0:
        sys.exit("\n".join(faults))
    return result.stdout


def extract(template: Path) -> None:
    """Writes every message once, in one context. The English plural of `trn` becomes its comment."""
    folders = [ROOT / name for name in ("app", "core", "ui")]
    run_tool("lupdate", "-I", ROOT, "-extensions", "cpp,hpp", "-tr-function-alias", "tr+=trn", *folders,
             "-ts", template)
    tree = ElementTree.parse(template)
    messages: dict[tuple[str | None, str | None], ElementTree.Element] = {}
    for message in tree.iterfind("context/message"):
        for location in message.iterfind("location"):
            location.set("filename", os.path.normpath(template.parent / location.attrib["filename"]))
        first = messages.setdefault((message.findtext("source"), message.findtext("comment")), message)
        if first is not message:
            first[:0] = message.findall("location")
    context = ElementTree.Element("context")
    ElementTree.SubElement(context, "name").text = "SearchLab"
    context.extend(messages.values())
    tree.getroot()[:] = [context]
    tree.write(template, encoding="utf-8", xml_declaration=True)


def update(language: str, sources: Path, catalogues: Path) -> Path:
    """Keeps what is translated already, and returns the compiled catalogue."""
    source = sources / f"searchlab_{language}.ts"
    compiled = catalogues / f"searchlab_{language}.qm"
    for file in (source, compiled):
        file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder) / "template.ts"
        extract(template)
        print(run_tool("lupdate", template, "-target-language", language, "-ts", source), end="")
    print(run_tool("lrelease", source, "-qm", compiled), end="")
    return compiled


if __name__ == "__main__":
    if len(sys.argv) != 3 or not re.fullmatch(r"[a-z]{2,3}(_[A-Z][A-Za-z]{1,3})*", sys.argv[2]):
        sys.exit("Name one language by its code, as in: ./run translate de, or pt_BR")
    catalogue = update(sys.argv[2], ROOT / "translations", Path(sys.argv[1]) / "translations")
    print(f"Try it with: SEARCHLAB_LANGUAGE={catalogue} ./run")
