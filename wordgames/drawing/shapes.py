"""The few shapes that every board is described in. Painters turn them into pixels or ink.

x runs right and y runs down. On a board a cell is one unit square, so the cell (row, column) has
its top left corner at x = column, y = row. Colours are "#rrggbb", and "" is none.
"""

from collections.abc import Iterable
from typing import NamedTuple

from wordgames.drawing.colours import INK
from wordgames.grid.geometry import Cell

Point = tuple[float, float]  # (x, y)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str = ""
    outline: str = ""
    thickness: float = 0.03
    corner: float = 0
    opacity: float = 1


class Oval(NamedTuple):
    x: float  # of its centre
    y: float
    width: float
    height: float
    fill: str = ""
    outline: str = ""
    thickness: float = 0.03
    opacity: float = 1


class Polygon(NamedTuple):
    points: tuple[Point, ...]
    fill: str = INK
    opacity: float = 1


class Stroke(NamedTuple):
    """A line through some points, with round ends and corners. Through one point it is a dot."""

    points: tuple[Point, ...]
    colour: str = INK
    thickness: float = 0.03
    opacity: float = 1


class Text(NamedTuple):
    text: str
    x: float
    y: float  # half-way up a capital letter
    size: float = 0.55
    colour: str = INK
    bold: bool = False
    align: str = "center"  # which part of the text is at x: "left", "center" or "right"
    monospace: bool = False  # every character is 0.6 x size wide

    @property
    def baseline(self) -> float:
        return self.y + 0.36 * self.size


Shape = Box | Oval | Polygon | Stroke | Text
Layer = tuple[Shape, ...]

SHARE_BEFORE_X = {"left": 0, "center": 0.5, "right": 1}  # of a text's width, by its `align`
SANS = "'DejaVu Sans', Verdana, sans-serif"
MONOSPACE = "'DejaVu Sans Mono', Menlo, 'Courier New', monospace"


def centre(cell: Cell) -> Point:
    row, column = cell
    return column + 0.5, row + 0.5


def placed(shapes: Iterable[Shape], x: float, y: float, scale: float = 1) -> Layer:
    """The shapes, enlarged and then moved so that their origin is at (x, y)."""

    def place(shape: Shape) -> Shape:
        if isinstance(shape, Text):  # most shapes are, and `_replace` is slow
            text, across, down, size, colour, bold, align, monospace = shape
            across, down = x + across * scale, y + down * scale
            return Text(text, across, down, size * scale, colour, bold, align, monospace)
        if isinstance(shape, Box | Oval):
            moved = shape._replace(
                x=x + shape.x * scale,
                y=y + shape.y * scale,
                width=shape.width * scale,
                height=shape.height * scale,
                thickness=shape.thickness * scale,
            )
            return moved._replace(corner=moved.corner * scale) if isinstance(moved, Box) else moved
        points = tuple((x + across * scale, y + down * scale) for across, down in shape.points)
        if isinstance(shape, Stroke):
            return shape._replace(points=points, thickness=shape.thickness * scale)
        return shape._replace(points=points)

    return tuple(map(place, shapes))
