"""Puts the site together: make_site.py PROGRAMS PYODIDE SITE, each a folder."""

import gzip
import hashlib
import shutil
import sys
from pathlib import Path
from string import Template

ROOT = Path(__file__).resolve().parents[2]
PAGES = ROOT / "app/web/site"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json",
                 "python_stdlib.zip")


def app_files(programs: Path, pyodide: Path) -> dict[str, bytes]:
    sources = [*PAGES.glob("*.js"), *programs.glob("searchlab.*js"), programs / "qtloader.js",
               ROOT / "resources/desktop/searchlab.svg"]
    files = {source.name: source.read_bytes() for source in sources if source.name != "service_worker.js"}
    files["program.bin"] = gzip.compress((programs / "searchlab.wasm").read_bytes(), mtime=0)
    # Not every host knows that .mjs is JavaScript, and a browser runs no module without being told so.
    files.update({"pyodide/" + name.replace(".mjs", ".js"): (pyodide / name).read_bytes()
                  for name in PYODIDE_FILES})
    return files


def make_site(programs: Path, pyodide: Path, site: Path) -> None:
    files = app_files(programs, pyodide)
    folder = "app-" + hashlib.sha256(b"".join(files[name] for name in sorted(files))).hexdigest()[:10]
    for old in site.glob("app-*"):
        shutil.rmtree(old)
    for name, content in files.items():
        (site / folder / name).parent.mkdir(parents=True, exist_ok=True)
        (site / folder / name).write_bytes(content)
    page = Template((PAGES / "index.html").read_text(encoding="utf-8"))
    (site / "index.html").write_text(page.substitute(folder=folder, program_bytes=len(files["program.bin"])),
                                     encoding="utf-8")
    shutil.copy(PAGES / "service_worker.js", site)
    shutil.copy(ROOT / "LICENSE", site / "LICENSE.txt")
    shutil.copy(ROOT / "app/package/notices.txt", site / "NOTICES.txt")


if __name__ == "__main__":
    make_site(*map(Path, sys.argv[1:]))
