"""Prints a program's manual page, made from its --help so that the two always agree.

Usage: manual_page.py PROGRAM
"""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

SUMMARIES = {
    "searchlab": "step through search algorithms on maps, grids and puzzles",
    "searchlab-cli": "solve, trace, compare and mark searches without a window",
}
HEADING = re.compile(r"(Usage|Commands|Problems|Options|Example|Exit status):(.*)")
WRAPPED = re.compile(r"\n {6,}")
ENTRY = re.compile(r" {2}(\S.*?) {2,}(\S.*)")

Sections = dict[str, list[str]]


def output_of(*command: str) -> str:
    english = os.environ | {"SEARCHLAB_LANGUAGE": "en"}
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8", env=english).stdout


def sections_of(help_text: str) -> Sections:
    """The lines under each heading. Those after the line of usage are the description."""
    sections: Sections = {"Description": []}
    lines = sections["Description"]
    for line in filter(str.strip, WRAPPED.sub(" ", help_text).splitlines()):
        if heading := HEADING.fullmatch(line):
            sections[heading[1]] = [heading[2].strip()] if heading[2] else []
            lines = sections["Description" if heading[1] == "Usage" else heading[1]]
        else:
            lines.append(line)
    return sections


def escaped(text: str) -> str:
    """Roff that prints the text, and keeps its dashes and quotes fit to be pasted into a shell."""
    special = {"\\": r"\e", "-": r"\-", "'": r"\(aq"}
    return r"\&" + "".join(special.get(c, c if c.isascii() else rf"\[u{ord(c):04X}]") for c in text.strip())


def body(lines: list[str]) -> list[str]:
    """Rows of two columns become a list, and other lines a paragraph."""
    roff: list[str] = []
    is_in_paragraph = False
    for line in lines:
        if entry := ENTRY.fullmatch(line):
            roff += [".TP", rf"\fB{escaped(entry[1])}\fR", escaped(entry[2])]
        else:
            roff += [escaped(line)] if is_in_paragraph else [".PP", escaped(line)]
        is_in_paragraph = not entry
    return roff


def command_sections(program: str, names: list[str]) -> list[str]:
    roff = [".SH COMMANDS"]
    for name in names:
        sections = sections_of(output_of(program, name, "--help"))
        roff += [f".SS {name}", *body(sections["Description"] + sections["Options"])]
        roff += [".PP", "Example:", ".EX", *map(escaped, sections["Example"]), ".EE"]
    return roff


def manual_page(program: str) -> str:
    name = Path(program).stem
    sections = sections_of(output_of(program, "--help"))
    version = output_of(program, "--version").strip()
    date = time.strftime("%Y-%m-%d", time.gmtime(int(os.environ.get("SOURCE_DATE_EPOCH", time.time()))))
    roff = [f'.TH {name.upper()} 1 {date} "{version}" "User Commands"', ".nh", ".ad l",
            ".SH NAME", rf"{name} \- {SUMMARIES[name]}",
            ".SH SYNOPSIS", *body(sections["Usage"]),
            ".SH DESCRIPTION", *body(sections["Description"] or [SUMMARIES[name].capitalize() + "."]),
            ".SH PROBLEMS", *body(sections["Problems"])]
    if "Commands" in sections:
        roff += command_sections(program, [line.split()[0] for line in sections["Commands"]])
    for heading in ("Options", "Exit status"):
        if heading in sections:
            roff += [f".SH {heading.upper()}", *body(sections[heading])]
    roff += [".SH SEE ALSO", *(f".BR {other} (1)" for other in SUMMARIES if other != name),
             ".PP", "The full manual is in", ".IR /usr/share/doc/searchlab/docs ."]
    return "\n".join(roff) + "\n"


if __name__ == "__main__":
    sys.stdout.write(manual_page(sys.argv[1]))
