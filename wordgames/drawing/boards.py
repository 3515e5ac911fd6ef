"""The pieces that every board of cells is drawn from."""

from collections.abc import Sequence

from wordgames.drawing.colours import ACCENT, INK, RULE
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Layer, Stroke, Text, centre
from wordgames.grid.geometry import Cell, Size, all_cells, size_of

Grid = Sequence[Sequence[str]]


def board(size: Size, *layers: Layer, alt: str, cell_pixels: float = 40) -> Picture:
    """A grid of unit cells. Large grids get smaller cells, so that they stay within a window."""
    rows, columns = size
    scale = min(cell_pixels, max(560 / rows, 18), max(720 / columns, 18))
    return Picture(columns, rows, layers, alt, scale)


def square(cell: Cell, fill: str = "", outline: str = "", *, inset: float = 0) -> Box:
    """One cell's square. With an inset it is a tile with rounded corners."""
    row, column = cell
    side = 1 - 2 * inset
    return Box(column + inset, row + inset, side, side, fill, outline, corner=3 * inset)


def letter(cell: Cell, text: str, colour: str = INK, *, bold: bool = False) -> Text:
    """What a cell holds, smaller where it is several letters wide."""
    wide = sum(character.isalnum() for character in text)
    return Text(text, *centre(cell), 0.56 if wide < 2 else 0.86 / wide**0.95, colour, bold)


def letters(rows: Grid) -> Layer:
    return tuple(letter((r, c), rows[r][c]) for r, c in all_cells(size_of(rows)) if rows[r][c])


def ruling(size: Size, colour: str = RULE) -> Layer:
    rows, columns = size
    across = (Stroke(((0, row), (columns, row)), colour) for row in range(rows + 1))
    down = (Stroke(((column, 0), (column, rows)), colour) for column in range(columns + 1))
    return (*across, *down)


def capsule(path: Sequence[Cell], colour: str, opacity: float = 0.45) -> Stroke:
    """A see-through, round-ended stroke over some cells."""
    return Stroke(tuple(map(centre, path)), colour, 0.76, opacity)


def cursor(cell: Cell) -> Box:
    """Where the keyboard is."""
    return square(cell, outline=ACCENT, inset=0.05)._replace(thickness=0.08)
