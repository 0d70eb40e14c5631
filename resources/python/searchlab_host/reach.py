"""What a piece of code may run, read and change, judged by its text. Functions and methods go by their names
alone, which errs toward more."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
CHANGERS = {"add", "append", "appendleft", "extend", "insert", "setdefault", "update"}


def functions_in(tree: ast.Module) -> Iterator[tuple[str, ast.FunctionDef]]:
    """Those of the file, and then its classes' methods as `Class.method`. None whose name begins with _."""
    classes = [(each.name + ".", each.body) for each in tree.body if isinstance(each, ast.ClassDef)]
    for prefix, body in [("", tree.body), *classes]:
        for node in body:
            if isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
                yield prefix + node.name, node


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Those that run with it: for a class, none inside its methods."""
    yield node
    for child in ast.iter_child_nodes(node):
        if isinstance(node, FUNCTIONS):
            yield from ast.walk(child)
        elif not isinstance(child, FUNCTIONS):
            yield from own_nodes(child)


def root_name(node: ast.AST) -> str:
    """`table` in `table[key].cost`."""
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def names_in(node: ast.AST, context: type) -> set[str]:
    return {
        each.id for each in own_nodes(node) if isinstance(each, ast.Name) and isinstance(each.ctx, context)
    }


def local_names(node: ast.AST) -> set[str]:
    if not isinstance(node, FUNCTIONS):
        return set()
    shared = {name for each in ast.walk(node) if isinstance(each, ast.Global) for name in each.names}
    parameters = {each.arg for each in ast.walk(node) if isinstance(each, ast.arg)}
    return (names_in(node, ast.Store) | parameters) - shared


def reads(nodes: Iterable[ast.AST]) -> set[str]:
    """The global names."""
    names: set[str] = set()
    for node in nodes:
        updated = {root_name(each.target) for each in own_nodes(node) if isinstance(each, ast.AugAssign)}
        names |= (names_in(node, ast.Load) | updated) - local_names(node)
    return names


def binds(nodes: Iterable[ast.AST]) -> set[str]:
    """The global names that they give a new value. Counting up is none."""
    names: set[str] = set()
    for node in nodes:
        counted = {
            id(each.target)
            for each in own_nodes(node)
            if isinstance(each, ast.AugAssign) and isinstance(each.value, ast.Constant)
        }
        stored = {
            each.id
            for each in own_nodes(node)
            if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store) and id(each) not in counted
        }
        imported = {
            (each.asname or each.name).split(".")[0]
            for each in own_nodes(node)
            if isinstance(each, ast.alias)
        }
        names |= (stored | imported) - local_names(node)
    return names


def fills(nodes: Iterable[ast.AST]) -> set[str]:
    """The global names whose values they put something into."""
    names: set[str] = set()
    for node in nodes:
        names |= {
            root_name(each)
            for each in own_nodes(node)
            if isinstance(each, (ast.Subscript, ast.Attribute))
            and isinstance(each.ctx, ast.Store)
            or isinstance(each, ast.Attribute)
            and each.attr in CHANGERS
        } - local_names(node)
    return names


class Reach:
    def __init__(self, tree: ast.Module) -> None:
        self.definitions: dict[str, list[ast.AST]] = {}
        for node in ast.walk(tree):
            if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
                self.definitions.setdefault(node.name, []).append(node)
            if isinstance(node, ast.ClassDef):
                self.definitions[node.name] += [
                    each for each in node.body if isinstance(each, FUNCTIONS) and each.name.startswith("__")
                ]
        for node in tree.body:
            if isinstance(node, ast.Assign) and isinstance(node.value, (ast.Lambda, ast.Name)):
                self.definitions.setdefault(root_name(node.targets[0]), []).append(node.value)

    def of(self, starts: Iterable[ast.AST]) -> list[ast.AST]:
        """They themselves, and every definition that they may come to run."""
        reached = list(starts)
        for node in reached:
            for each in own_nodes(node):
                name = each.id if isinstance(each, ast.Name) else getattr(each, "attr", "")
                reached += [found for found in self.definitions.get(name, []) if found not in reached]
        return reached

    def named(self, names: Iterable[str]) -> list[ast.AST]:
        """The same from functions and classes. `Node.h` is both."""
        return self.of(
            node for name in names for part in name.split(".") for node in self.definitions.get(part, [])
        )
