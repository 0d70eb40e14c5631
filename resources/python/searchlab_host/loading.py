"""Runs a file as it was handed in: one statement at a time, so that its main part can be left behind."""

from __future__ import annotations

import __future__
import ast
import builtins
import math
import os
import re
import sys
import time
from collections.abc import Iterable
from functools import cached_property
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType
from typing import Any, NoReturn

from . import channel
from .channel import Facts
from .reach import FUNCTIONS, Reach, binds, fills, reads
from .restraint import Deadline, Stopped

MODULE = "searchlab_heuristic"  # pickles that a script has saved may name it
MAIN_PART_SECONDS = 1  # for one that is harmless
LOADING_SECONDS = 10
CONTAINER_MAKERS = {"np", "numpy", "list", "tuple"}
DEFINITIONS = (*FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom)
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag


class NoInput(EOFError):
    """Nobody is there to type."""


def no_input(prompt: object = "") -> NoReturn:
    raise NoInput("there is no input to read")


def parse_as_pasted(source: str, name: str) -> ast.Module:
    """Web pages and PDFs add no-break spaces, code cut from a handout is often indented as a whole, and a
    notebook has lines for the shell."""
    try:
        return ast.parse(source, name)
    except SyntaxError:
        import textwrap

        cleaned = textwrap.dedent(source.replace("\u00a0", " ").replace("\u200b", ""))
        return ast.parse(re.sub(r"(?m)^[!%]+\w.*", "", cleaned), name)


def is_main_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and bool(
        re.fullmatch(r"__name__ == '__main__'|'__main__' == __name__", ast.unparse(statement.test))
    )


def glance_at(value: object) -> list[object] | None:
    """All that is in it, if that is little and varied, like a goal. None for what may be a table."""
    parts = [value]
    for part in parts:
        if isinstance(part, ModuleType):
            if os.path.dirname(getattr(part, "__file__", None) or "/") == sys.path[0]:
                return None
        elif isinstance(part, (list, tuple, dict, set, frozenset)):
            if not part or len(parts) + len(part) > 500:
                return None
            parts += part.values() if isinstance(part, dict) else part
        elif hasattr(part, "tolist") and getattr(part, "size", 101) <= 100:
            parts.append(part.tolist())
        elif not isinstance(part, (str, int, float, type(None), type, FunctionType, BuiltinFunctionType)):
            return None
    leaves: list[object] = [part for part in parts[1:] if isinstance(part, (str, int, float))]
    return leaves if len(set(leaves)) >= min(3, len(leaves)) else None


def tries_to_import(tree: ast.Module) -> set[str]:
    """The modules that the code is ready to do without."""
    inside = [each for node in ast.walk(tree) if isinstance(node, ast.Try) for each in node.body]
    return {each.module or "" for each in inside if isinstance(each, ast.ImportFrom)} | {
        alias.name for each in inside if isinstance(each, ast.Import) for alias in each.names
    }


class Program:
    """`roots` name the functions and classes that will be called. What they need is never left out."""

    def __init__(self, setup: Facts) -> None:
        self.name: str = setup["name"]
        self.predefined = {"math": math, "__file__": setup["path"] or self.name}
        if setup.get("width"):
            self.predefined["N"] = setup["width"]
        if setup["path"]:
            sys.path.insert(0, os.path.dirname(os.path.normpath(setup["path"])))
        sys.argv = [self.name]
        builtins.input = no_input
        self.tree = parse_as_pasted(setup["source"], self.name)
        self.flags = compile(self.tree, self.name, "exec", dont_inherit=True).co_flags & LAZY_ANNOTATIONS
        self.roots: list[str] = []
        self.also_needed: set[str] = set()
        self.before: dict[str, list[object] | None] = {}
        self.passed_over: list[ast.stmt] = []
        self.skipped: dict[ast.stmt, Facts] = {}
        self.was_run: list[CodeType] = []
        self.slow_lines: list[int] = setup.get("slow_lines", [])
        self.began = time.monotonic()
        for name in tries_to_import(self.tree):
            getattr(sys.meta_path[-1], "sources", {}).pop(name, None)
        channel.witnesses.append(self.explain)

    @cached_property
    def reach(self) -> Reach:
        return Reach(self.tree)

    @cached_property
    def reached(self) -> list[ast.AST]:
        return self.reach.named(self.roots)

    @cached_property
    def statements(self) -> dict[ast.stmt, list[ast.AST]]:
        """All but the definitions, each with the code that it runs beside the roots' own."""
        return {
            each: [node for node in self.reach.of([each]) if node not in self.reached]
            for each in self.tree.body
            if not isinstance(each, DEFINITIONS) and not is_main_guard(each)
        }

    @cached_property
    def needed(self) -> set[str]:
        """The global names that the roots read, and those that go into their values."""
        names = reads(self.reached) | self.also_needed
        for nodes in reversed(self.statements.values()):
            if (binds(nodes) | fills(nodes)) & names:
                names |= reads(nodes)
        return names

    def prepares(self, statement: ast.stmt) -> bool:
        nodes = self.statements.get(statement, [statement])
        return bool((binds(nodes) | fills(nodes)) & self.needed)

    def is_settled(self, name: str) -> bool:
        """Whether it is plainly no table that the statement under way is filling."""
        now = glance_at(vars(self.module).get(name))
        return now is not None and now == self.before.get(name, now)

    def is_harmless(self, statement: ast.stmt) -> bool:
        """Whether the roots plainly get nothing from it."""
        touched = reads(self.reach.of([statement])) & self.needed
        return (
            not self.prepares(statement) and "open" not in self.needed and all(map(self.is_settled, touched))
        )

    def is_main_part(self, statement: ast.stmt) -> bool:
        roots = [root.split(".")[-1] for root in self.roots]
        calls_a_root = any(getattr(node, "name", "") in roots for node in self.reach.of([statement]))
        return self.is_harmless(statement) or calls_a_root and not self.prepares(statement)

    def may_stop(self, statement: ast.stmt) -> bool:
        is_overdue = time.monotonic() - self.began > LOADING_SECONDS
        return self.is_main_part(statement) if is_overdue else self.is_harmless(statement)

    def may_fail(self, statement: ast.stmt, error: BaseException) -> bool:
        """Whether what the roots need is then either whole, or missing so that they cannot overlook it."""
        nodes = self.statements.get(statement, [statement])
        is_left_stale = bool(binds(nodes) & self.needed & set(vars(self.module)))
        if isinstance(error, MemoryError) or fills(nodes) & self.needed:
            return False
        if isinstance(statement, DEFINITIONS) or self.is_main_part(statement):
            return True
        return self.prepares(statement) and (not is_left_stale or isinstance(error, NoInput))

    def fresh_module(self) -> ModuleType:
        self.module = sys.modules[MODULE] = ModuleType(MODULE)
        vars(self.module).update(self.predefined)
        return self.module

    def load(self, roots: Iterable[str], runs_main_part: bool = True) -> ModuleType:
        self.roots = list(roots)
        self.also_needed |= {root.split(".")[0] for root in self.roots}
        self.fresh_module()
        for statement in self.tree.body:
            if isinstance(statement, DEFINITIONS):
                self.define(statement)
            elif is_main_guard(statement):
                self.take_constants(statement)
                self.passed_over.append(statement)
                for each in getattr(statement, "orelse"):
                    self.attempt(each)
            elif statement.lineno in self.slow_lines:
                continue
            # What follows a question may count on its answer, as on that to "Really delete?"
            elif runs_main_part and not self.has_left_main_part or self.prepares(statement):
                self.attempt(statement)
            else:
                self.passed_over.append(statement)
        return self.module

    def reload(self) -> ModuleType:
        """Again what ran to its end, in a new module."""
        self.fresh_module()
        for code in self.was_run:
            exec(code, vars(self.module))
        return self.module

    @property
    def has_left_main_part(self) -> bool:
        return any(
            not isinstance(each, DEFINITIONS) and facts["why"] != "time"
            for each, facts in self.skipped.items()
        )

    def execute(self, statement: ast.stmt, flags: int = 0) -> None:
        code = compile(ast.Module([statement], []), self.name, "exec", self.flags | flags, dont_inherit=True)
        exec(code, vars(self.module))
        self.was_run.append(code)

    def define(self, statement: ast.stmt) -> None:
        try:
            try:
                self.execute(statement)
            except (NameError, AttributeError):  # perhaps a type, from a module that was not handed in
                self.execute(statement, LAZY_ANNOTATIONS)
        except Exception as error:
            self.skip(statement, error)

    def attempt(self, statement: ast.stmt) -> None:
        if any(isinstance(each, ast.Call) for each in ast.walk(statement)):
            self.before = {name: glance_at(vars(self.module).get(name)) for name in self.needed}
        try:
            with Deadline(
                MAIN_PART_SECONDS / (1 + 9 * bool(self.slow_lines)), True, lambda: self.may_stop(statement)
            ):
                self.execute(statement)
        except BaseException as error:
            self.skip(statement, error)

    def take_constants(self, guard: ast.stmt) -> None:
        """A goal is often set only under the guard, and used outside it."""
        for statement in getattr(guard, "body"):
            if isinstance(statement, ast.Assign) and reads([statement]) <= CONTAINER_MAKERS:
                if binds([statement]) & self.needed - set(vars(self.module)) - set(vars(builtins)):
                    self.attempt(statement)

    def skip(self, statement: ast.stmt, error: BaseException) -> None:
        if not self.may_fail(statement, error):
            raise error
        facts = channel.facts_of(error, self.name)
        why = (
            "time"
            if isinstance(error, Stopped)
            else "input"
            if isinstance(error, NoInput)
            else facts["cause"]
        )
        if why == "time":
            self.slow_lines.append(statement.lineno)
        self.skipped[statement] = {**facts, "why": why, "from": statement.lineno}

    def explain(self, error: BaseException, facts: Facts) -> None:
        """A name is missing because its statement was left out: that is the failure to report."""
        missing = re.search(r"name '(\w+)' is not defined", str(error)) if type(error) is NameError else None
        if missing:
            facts["name"] = missing[1]
            facts.update(self.why_missing(missing[1]))
        elif isinstance(error, ImportError):
            facts["name"] = error.name

    def why_missing(self, name: str) -> Facts:
        for statement, facts in self.skipped.items():
            names = binds(self.reach.of([statement])) | {getattr(statement, "name", "")}
            if name in names or "*" in names:
                return {"name": name, **facts, "loading": True}
        guards = [each for each in self.tree.body if is_main_guard(each)]
        return {"type": "OnlyInMainPart"} if name in binds(guards) else {}

    def require(self, name: str) -> None:
        """Throws if its definition was left out, or a later one hides it."""
        root, _, method = name.partition(".")
        facts = self.why_missing(root)
        if facts.get("loading") and root not in vars(self.module):
            raise channel.Refusal(**facts)
        classes = [each for each in self.tree.body if isinstance(each, ast.ClassDef) and each.name == root]
        is_written = any(getattr(node, "name", None) == method for each in classes[:-1] for node in each.body)
        if is_written and not hasattr(vars(self.module).get(root), method):
            raise channel.Refusal("defined-again", root, line=classes[-1].lineno)

    def left_out(self) -> list[Facts]:
        """For the user: of the main part, only the statement at which it was left."""
        return [
            {key: facts.get(key, "") for key in ("why", "from", "detail")} for facts in self.skipped.values()
        ][:3]


def own_members(module: ModuleType) -> dict[str, Any]:
    """The file's functions, and its classes' methods as `Class.method`."""
    members = {}
    for name, value in vars(module).items():
        if getattr(value, "__module__", None) != module.__name__ or not callable(value):
            continue
        if isinstance(value, type):
            members.update(
                {
                    f"{name}.{method}": getattr(value, method)
                    for method, body in vars(value).items()
                    if not method.startswith("_")
                    and not isinstance(body, type)
                    and (callable(body) or isinstance(body, (staticmethod, classmethod, property)))
                }
            )
        else:
            members[name] = value
    return members
