"""What a heuristic's text and constants say of the boards that it expects."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from .forms import BLANKS, Form, read_board
from .loading import Program
from .reach import Reach, own_nodes, reads

ORDERS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)


class Clues:
    def __init__(self, program: Program, function: str, numbers: list[int]) -> None:
        self.names = vars(program.module)
        reached = Reach(program.tree).named([function])
        self.nodes = [each for node in reached for each in own_nodes(node)]
        values = [self.names.get(name) for name in sorted(reads(reached))]
        self.uses_numpy = any(
            getattr(value, "__name__", "") == "numpy"
            if isinstance(value, ModuleType)
            else str(getattr(value, "__module__", type(value).__module__)).startswith("numpy")
            for value in values
        ) or any(
            getattr(node, "attr", "") in ("flatten", "reshape", "shape", "tolist", "sum")
            for node in self.nodes
        )
        literals = [
            self.value_of(node)
            for node in self.nodes
            if isinstance(node, (ast.List, ast.Tuple, ast.Constant))
        ]
        self.boards = self.boards_among(values + literals, numbers)
        examples = self.boards or self.boards_among(list(self.names.values()), numbers)
        self.forms = [form for _, form in examples]
        mentioned = [*self.compared_values(), *(form.blank for _, form in self.boards)]
        self.blanks = [
            blank
            for blank in (*BLANKS, len(numbers))
            if blank == 0
            or 0 in numbers
            and any(type(value) is type(blank) and value == blank for value in mentioned)
        ]

    @staticmethod
    def boards_among(values: list[Any], numbers: list[int]) -> list[tuple[list[int], Form]]:
        return [board for board in (read_board(value, numbers) for value in values) if board]

    def value_of(self, node: ast.AST) -> Any:
        """Ellipsis if it is no constant."""
        if isinstance(node, ast.Name):
            return self.names.get(node.id, ...)
        try:
            return ast.literal_eval(node)
        except (ValueError, TypeError):
            return ...

    def is_count(self, node: ast.AST) -> bool:
        """A length, a place or a sum, and so no tile."""
        if not isinstance(node, ast.Name):
            return isinstance(node, ast.BinOp) or getattr(getattr(node, "func", None), "id", "") in (
                "len",
                "sum",
            )
        for each in self.nodes:
            source = getattr(getattr(getattr(each, "iter", None), "func", None), "id", "")
            if source in ("range", "enumerate") or isinstance(each, ast.AugAssign):
                target = getattr(each, "target")
                if getattr(getattr(target, "elts", [target])[0], "id", "") == node.id:
                    return True
        return False

    def compared_values(self) -> Iterator[Any]:
        for node in self.nodes:
            operands: list[ast.expr] = []
            if isinstance(node, ast.Compare) and not isinstance(node.ops[0], ORDERS):
                is_of_a_count = any(self.is_count(each) for each in (node.left, *node.comparators))
                operands = [] if is_of_a_count else [node.left, *node.comparators]
            elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") in (
                "index",
                "find",
                "replace",
            ):
                operands = node.args[:1]
            operands += [item for each in operands for item in getattr(each, "elts", [])[:4]]
            for value in map(self.value_of, operands):
                yield from value if isinstance(value, (list, tuple, set)) and len(value) <= 4 else [value]

    def fit(self, form: Form) -> int:
        return max((form.likeness(written) for written in self.forms), default=0)
