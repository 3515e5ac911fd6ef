"""The pieces that boards are drawn from."""

import math
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import replace

from wordgames.drawing.colours import ACCENT, GRASS, INK, RULE, SKY, WHITE
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Layer, Oval, Stroke, Text, centre
from wordgames.grid.geometry import Cell, Grid, Size, all_cells, size_of
from wordgames.words.languages import reads_leftwards

_LIST_TEXT = 0.4
_LIST_LINE = 0.62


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
    (x, y), wide = centre(cell), sum(map(str.isalnum, text))
    return Text(text, x, y, 0.56 if wide < 2 else 0.86 / wide**0.95, colour, bold)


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


def with_word_list(grid: Picture, language: str | None, words: Iterable[str]) -> Picture:
    """The picture of a grid, with some words in columns beneath it."""
    most = max(int((grid.width - 0.6) / (0.62 * _LIST_TEXT)), 40)  # a long clue takes more lines
    words = [
        line for word in words for line in textwrap.wrap(word, most, subsequent_indent="\xa0" * 3)
    ]
    column_width = 0.62 * _LIST_TEXT * max(map(len, words), default=0) + 0.6
    width = max(grid.width, column_width)
    columns = int(width // column_width)
    lines = math.ceil(len(words) / columns)
    leftwards = reads_leftwards(language)
    texts = []
    for index, word in enumerate(words):
        column, line = divmod(index, lines)
        x, y = 0.3 + column * width / columns, grid.height + 0.65 + line * _LIST_LINE
        x, align = (width - x, "right") if leftwards else (x, "left")
        texts.append(Text(word, x, y, _LIST_TEXT, align=align))
    return replace(grid.over(*texts), width=width, height=grid.height + 0.3 + lines * _LIST_LINE)


def text_picture(text: str) -> Picture:
    """Lines of text as a terminal would show them, each one unit tall."""
    lines = text.expandtabs().splitlines()
    texts = tuple(
        Text(line, 0.2, row + 0.5, 0.7, align="left", monospace=True)
        for row, line in enumerate(lines)
    )
    width = max(0.6 * 0.7 * max(map(len, lines), default=0) + 0.4, 12)
    return Picture(width, max(len(lines), 5), (texts,), " / ".join(filter(None, lines)), 30)


def spaced_cells(*rows: str) -> dict[Cell, str]:
    """What each cell holds, from rows that are written with a space between cells."""
    return {(r, c): text for r, row in enumerate(rows) for c, text in enumerate(row.split())}


def landscape(width: float, horizon: float) -> Layer:
    """Sky, clouds and grass, for a game that has no grid."""
    return (
        Box(0, 0, width, horizon + 0.4, GRASS, corner=0.25),
        Box(0, 0, width, horizon, SKY, corner=0.25),
        Box(0, horizon - 0.5, width, 0.5, SKY),  # squares the sky's lower corners
        *_cloud(0.16 * width, 0.24 * horizon, 1),
        *_cloud(0.84 * width, 0.5 * horizon, 0.8),
    )


def _cloud(x: float, y: float, size: float) -> Layer:
    return (
        Box(x - size, y, 2 * size, 0.5 * size, WHITE, corner=0.25 * size),
        Oval(x - 0.35 * size, y + 0.05 * size, 0.7 * size, 0.7 * size, WHITE),
        Oval(x + 0.2 * size, y - 0.02 * size, size, size, WHITE),
    )
