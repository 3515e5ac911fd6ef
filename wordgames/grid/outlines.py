"""Outlines for a grid: named shapes and text masks, stretched to any size."""

import math
import textwrap
from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordgames.errors import PuzzleError, one_of
from wordgames.grid.geometry import Cell, Size, all_cells

Outline = Callable[[float, float], bool]  # is (x, y) inside? Each runs from -1 to 1, y downwards


class GridShape(NamedTuple):
    """Which cells a grid of any size uses. Get one from `parse_shape`."""

    outline: Outline
    size: Size | None = None  # as a text mask was typed

    def cells(self, size: Size) -> list[Cell]:
        """The cells whose centres are inside the outline, in rows from the top."""
        if self.outline is rectangle:
            return all_cells(size)
        rows, columns = size
        return [
            (row, column)
            for row, column in all_cells(size)
            if self.outline((2 * column + 1 - columns) / columns, (2 * row + 1 - rows) / rows)
        ]


def rectangle(x: float, y: float) -> bool:
    """Every point."""
    return True


def circle(x: float, y: float) -> bool:
    """The points no further than 1 from the centre."""
    return x * x + y * y <= 1


def diamond(x: float, y: float) -> bool:
    """The points between the middles of the four sides."""
    return abs(x) + abs(y) <= 1.001


def heart(x: float, y: float) -> bool:
    """Two round lobes on a triangle."""
    across, down = abs(x) - 0.48, y + 0.46
    in_lobe = across * across + down * down <= 0.3
    return in_lobe or (y >= -0.3 and abs(x) <= min(0.82 * (1.08 - y), 0.9))


# The outward direction of each side of a pentagon. Continued, those sides draw a star.
_SIDES = [
    (round(math.sin(i * math.tau / 5), 6), round(math.cos(i * math.tau / 5), 6)) for i in range(5)
]


def star(x: float, y: float) -> bool:
    """A point of the star is beyond one side of the pentagon, and a notch is beyond two."""
    return sum(x * right - (y - 0.11) * up > 0.39 for right, up in _SIDES) <= 1


SHAPES: dict[str, Outline] = {"circle": circle, "diamond": diamond, "heart": heart, "star": star}


def parse_shape(shape: str | Sequence[str] | None) -> GridShape:
    """A shape's name, or lines of text in which a dot or a space is outside the shape."""
    if shape is None:
        return GridShape(rectangle)
    if isinstance(shape, list | tuple) and all(isinstance(line, str) for line in shape):
        return _mask("\n".join(shape))
    if isinstance(shape, str) and ("\n" in shape or "#" in shape):
        return _mask(shape)
    return GridShape(one_of("shape", shape, SHAPES, besides="lines of # and dots"))


def _mask(text: str) -> GridShape:
    lines = textwrap.dedent("\n".join(map(str.rstrip, text.splitlines()))).strip("\n").split("\n")
    rows, columns = len(lines), max(map(len, lines))
    if not "".join(lines).strip(". "):
        raise PuzzleError("The shape has no cells: mark each with #, and the outside with dots.")

    def outline(x: float, y: float) -> bool:
        row, column = int((y + 1) / 2 * rows), int((x + 1) / 2 * columns)
        return lines[row].ljust(columns)[column] not in ". "

    return GridShape(outline, (rows, columns))
