"""The forms in which students keep a board."""

from __future__ import annotations

import sys
from typing import Any, Callable, NamedTuple

FLAT = ("list", "tuple", "string")
ROWS = ("rows", "tuple-rows")
ARRAYS = ("square-array", "array")
BLANKS = (0, "0", "_", " ", None, "", "-", "*", ".", "x", "X", "b", "B", "e", -1)


class Form(NamedTuple):
    shape: str
    blank: Any = 0
    has_text: bool = False  # its tiles are "1", "2" and so on

    def maker(self, width: int, count: int) -> Callable[[Any], Any]:
        """From a board's numbers to a new one in this form."""
        tiles = [self.blank, *(str(tile) if self.has_text else tile for tile in range(1, count + 1))]
        starts = range(0, count, width)

        are_numbers = tiles[1:] == list(range(1, count + 1))

        def flat(cells: Any) -> list[Any]:
            if are_numbers and (self.blank == 0 or 0 not in cells):
                return list(cells)
            return [tiles[cell] for cell in cells]

        def rows(cells: Any) -> list[list[Any]]:
            return [flat(cells[start:start + width]) for start in starts]

        if self.shape in ARRAYS:
            numpy = sys.modules.get("numpy") or __import__("numpy")
            return lambda cells: numpy.array(flat(cells) if self.shape == "array" else rows(cells))
        makers: dict[str, Callable[[Any], Any]] = {
            "list": flat,
            "tuple": lambda cells: tuple(flat(cells)),
            "rows": rows,
            "string": lambda cells: "".join(map(str, flat(cells))),
            "tuple-rows": lambda cells: tuple(map(tuple, rows(cells))),
        }
        return makers[self.shape]

    def likeness(self, other: Form) -> int:
        return (
            4 * bool(self.blank == other.blank)
            + 2 * (self.has_text == other.has_text)
            + 2 * ((self.shape in FLAT) == (other.shape in FLAT))
            + (self.shape == other.shape)
        )


def forms_of(shape: str, blanks: list[Any], count: int) -> list[Form]:
    if shape == "string":
        letters = [str(blank) for blank in blanks if len(str(blank)) == 1] if count <= 9 else []
        return [Form(shape, letter, True) for letter in dict.fromkeys(letters)]
    return [
        Form(shape, blank, has_text)
        for blank in blanks
        for has_text in (False, True)
        if (blank != "0" or has_text) and not (isinstance(blank, int) and has_text)
    ]


def read_board(value: Any, numbers: list[int]) -> tuple[list[int], Form] | None:
    """The value as a board of these numbers, if it is one, and the form that it has."""
    shape = "string" if isinstance(value, str) else "tuple" if isinstance(value, tuple) else "list"
    if hasattr(value, "tolist"):
        shape, value = "array" if getattr(value, "ndim", 1) == 1 else "square-array", value.tolist()
    if not isinstance(value, (str, list, tuple)) or not 0 < len(value) <= len(numbers):
        return None
    if all(isinstance(row, (list, tuple)) for row in value):
        shape = {"list": "rows", "tuple": "tuple-rows"}.get(shape, shape)
        value = [cell for row in value for cell in row]
    tiles = {str(number): number for number in numbers if number}
    if not all(cell is None or isinstance(cell, (int, str)) for cell in value):
        return None
    cells = [tiles.get(str(cell), 0) for cell in value]
    if sorted(cells) != numbers:
        return None
    has_text = any(isinstance(cell, str) and cell in tiles for cell in value)
    return cells, Form(shape, value[cells.index(0)] if 0 in cells else "0" if has_text else 0, has_text)


def spiral(width: int, count: int) -> list[int]:
    rows = [list(range(start, start + width)) for start in range(0, count, width)]
    places: list[int] = []
    while rows:
        places += rows.pop(0)
        rows = [list(row) for row in zip(*rows)][::-1]
    return [(places.index(cell) + 1) % count for cell in range(count)]
