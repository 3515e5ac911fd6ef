"""The vocabulary of a grid: cells, steps between them, and paths through them."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TypeVar

from wordgames.errors import must_be, whole_number

Cell = tuple[int, int]  # (row, column), from 0
Step = tuple[int, int]  # (rows down, columns right)
Path = tuple[Cell, ...]
Size = tuple[int, int]  # (rows, columns)
Rows = tuple[tuple[str, ...], ...]  # what each cell holds
Grid = Sequence[Sequence[str]]  # rows as a user may give them: ["CAT", "DOG"] or [["QU", "I"]]
Item = TypeVar("Item")

DIRECTIONS: dict[str, Step] = {
    "right": (0, 1),
    "down-right": (1, 1),
    "down": (1, 0),
    "down-left": (1, -1),
    "left": (0, -1),
    "up-left": (-1, -1),
    "up": (-1, 0),
    "up-right": (-1, 1),
}
# DIRECTIONS is a learner's to experiment with, so the games use this copy, which cannot change.
COMPASS = MappingProxyType(dict(DIRECTIONS))


def parse_size(size: object, low: int, high: int) -> Size:
    """A number is a square, and a pair is (rows, columns). A side is from `low` to `high`."""
    if not isinstance(size, tuple | list):
        side = whole_number("size", size, low, high)
        return side, side
    if len(size) != 2:
        raise must_be("size", "a number or (rows, columns)", size)
    return whole_number("rows", size[0], low, high), whole_number("columns", size[1], low, high)


def size_of(rows: Sequence[Sequence[object]]) -> Size:
    """How many rows and columns a grid has."""
    return len(rows), len(rows[0])


def all_cells(size: Size) -> list[Cell]:
    """Every cell of a grid, row by row from the top."""
    rows, columns = size
    return [(row, column) for row in range(rows) for column in range(columns)]


def inside(cell: Cell, size: Size) -> bool:
    """Whether a cell is on a grid of this size."""
    row, column = cell
    rows, columns = size
    return 0 <= row < rows and 0 <= column < columns


def clamp(cell: Cell, size: Size) -> Cell:
    """The cell itself, or the nearest one on the grid."""
    row, column = cell
    rows, columns = size
    return min(max(row, 0), rows - 1), min(max(column, 0), columns - 1)


def walk(start: Cell, step: Step, length: int) -> Path:
    """The `length` cells that you visit by taking the same step again and again."""
    row, column = start
    down, right = step
    return tuple((row + i * down, column + i * right) for i in range(length))


def line(start: Cell, end: Cell) -> Path:
    """The cells from `start` to `end`, or none if no row, column or diagonal joins them."""
    down, right = end[0] - start[0], end[1] - start[1]
    if down and right and abs(down) != abs(right):
        return ()
    steps = max(abs(down), abs(right))
    if steps == 0:
        return (start,)
    return walk(start, (down // steps, right // steps), steps + 1)


def neighbours(
    cell: Cell, size: Size, steps: tuple[Step, ...] = tuple(DIRECTIONS.values())
) -> list[Cell]:
    """The cells of the grid that are one step away from `cell`."""
    row, column = cell
    around = [(row + down, column + right) for down, right in steps]
    return [other for other in around if inside(other, size)]


def letters_at(rows: Sequence[Sequence[str]], path: Iterable[Cell]) -> tuple[str, ...]:
    """What each cell of a path holds."""
    return tuple(rows[row][column] for row, column in path)


def filled_cells(rows: Sequence[Sequence[Item]]) -> dict[Cell, Item]:
    """What each cell holds, row by row, leaving out those that hold "" or 0."""
    return {(r, c): item for r, row in enumerate(rows) for c, item in enumerate(row) if item}


def as_rows(filled: Mapping[Cell, str], size: Size) -> Rows:
    """The grid that has these cells filled, and "" in the others."""
    rows, columns = size
    return tuple(tuple(filled.get((r, c), "") for c in range(columns)) for r in range(rows))


def in_words(cell: Cell) -> str:
    """As people count, from 1: (0, 3) is "row 1, column 4"."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def as_text(rows: Sequence[Sequence[str]], *, align_right: bool = False) -> str:
    """A grid as lines of plain text, in columns that line up on a terminal."""
    widths = {cell: _width(cell) for cell in set().union(*rows)}
    widest = max([1, *widths.values()])
    gaps = {cell: " " * (widest - width) for cell, width in widths.items()}
    padded = {cell: gap + cell if align_right else cell + gap for cell, gap in gaps.items()}
    return "\n".join(" ".join(padded[cell] for cell in row).rstrip() for row in rows)


def _width(text: str) -> int:
    """Columns on a terminal: none for an accent, and two for a Chinese or Japanese character."""
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth  # slow to import

    return max(wcswidth(text), 0)
