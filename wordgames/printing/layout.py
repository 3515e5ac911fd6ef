"""Laying a puzzle out on paper: the largest grid that leaves room for the rest on one page."""

from bisect import bisect_left
from functools import partial
from typing import Any

from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Point, placed
from wordgames.errors import PuzzleError
from wordgames.grid.geometry import Size
from wordgames.printing.flow import Flow
from wordgames.printing.ink import grid_in_ink, strips_in_ink
from wordgames.printing.sheets import Sheet, sheets_of
from wordgames.printing.style import PAPERS, Style
from wordgames.puzzles.base import Puzzle
from wordgames.puzzles.codeword.puzzle import Codeword

_SIDE_COLUMN = 0.32  # the least share of a landscape page that is kept beside the grid


def worksheet(puzzle: Puzzle, *, answers: bool = False, **style: Any) -> list[Picture]:
    """The pages that `export` would print, as pictures for a notebook."""
    look = Style(**style)
    return [page for sheet in sheets_of([puzzle], answers) for page in pages_of(sheet, look)]


def pages_of(sheet: Sheet, style: Style) -> list[Picture]:
    if not fits(sheet, style):
        raise PuzzleError(too_large(sheet, style))
    (cell, beside), smallest = _largest_cell(sheet, style), style.smallest_cell(sheet.puzzle)

    def on_one_page(cell: float) -> bool:
        return len(_arrange(sheet, style, cell, beside)[0].pages) == 1

    # If a second page is needed whatever we do, the grid may as well stay large.
    if not on_one_page(cell) and on_one_page(smallest):
        cells = [cell - (cell - smallest) * step / 28 for step in range(28)] + [smallest]
        cell = cells[bisect_left(cells, True, key=on_one_page)]
    flow, corner = _arrange(sheet, style, cell, beside)
    grid = grid_in_ink(sheet, style)
    flow.pages[0] += placed(grid.shapes, *corner, cell)
    alt = f"{'Answer sheet' if sheet.answers else 'Worksheet'}: {sheet.title}. {grid.alt}"
    return flow.pictures(alt)


def fits(sheet: Sheet, style: Style) -> bool:
    """Whether the grid's cells would be large enough to read."""
    return _largest_cell(sheet, style)[0] >= style.smallest_cell(sheet.puzzle)


def capacity(sheet: Sheet, style: Style) -> Size:
    """The most rows and columns that could be read on this sheet."""
    width, height = max(_rooms(sheet, style).values(), key=min)
    cell = style.smallest_cell(sheet.puzzle)
    return int(height / cell), int(width / cell)


def too_large(sheet: Sheet, style: Style) -> str:
    (rows, columns), (most_rows, most_columns) = sheet.puzzle.size, capacity(sheet, style)
    if most_rows < 1:
        return f"The title and instructions leave no room for a grid on {style}."
    fitting = (other for other in style.roomier() if fits(sheet, other))
    instead = next((f" This one would fit on {other}." for other in fitting), "")
    return (
        f"A grid of {rows} rows and {columns} columns is too large to read on {style}, "
        f"which takes at most {most_rows} rows and {most_columns} columns.{instead}"
    )


def _largest_cell(sheet: Sheet, style: Style) -> tuple[float, bool]:
    """Its side, and whether the text is then beside the grid, or above and below it."""
    rows, columns = sheet.puzzle.size
    ample = style.sizes.largest_cell * max(min(style.page_size) / min(PAPERS["Letter"]), 1)
    return max(
        (min(width / columns, height / rows, ample), beside)
        for beside, (width, height) in _rooms(sheet, style).items()
    )


def _rooms(sheet: Sheet, style: Style) -> dict[bool, tuple[float, float]]:
    """The most width and height that the grid could have, by whether the text is beside it."""
    flow = Flow(sheet, style)
    _head(flow, sheet, style)
    rooms = {False: (flow.width, flow.bottom - flow.y if len(flow.pages) == 1 else 0)}
    if style.landscape:
        rooms[True] = flow.width * (1 - _SIDE_COLUMN) - 2 * flow.size, flow.bottom - flow.top
    return rooms


def _arrange(sheet: Sheet, style: Style, cell: float, beside: bool) -> tuple[Flow, Point]:
    """Everything but the grid, and where the grid's top left corner goes."""
    flow = Flow(sheet, style)
    height, width = (cell * cells for cells in sheet.puzzle.size)
    if beside:
        corner = flow.set_aside(width), (flow.top + flow.bottom - height) / 2
        _head(flow, sheet, style)
    else:
        _head(flow, sheet, style)
        corner = flow.left + (flow.width - width) / 2, flow.take(height)
        flow.gap(1.5)
    if isinstance(sheet.puzzle, Codeword):
        least = style.smallest_cell(sheet.puzzle)
        draw = partial(strips_in_ink, sheet.puzzle, sheet.answers, style)
        flow.strips(draw, max(least, 0.9 * cell), least)
        flow.gap()
    flow.word_list(sheet.words, boxes=not sheet.answers)
    for note in sheet.notes:
        flow.gap()
        flow.paragraph(note, 0.9 * flow.size)
    for label in () if sheet.answers else sheet.secrets:
        flow.gap()
        flow.blanks([label])
    return flow, corner


def _head(flow: Flow, sheet: Sheet, style: Style) -> None:
    if not sheet.answers:
        flow.blanks(style.labels)
        flow.gap()
    flow.paragraph(sheet.title, 3.4 + 1.05 * flow.size, bold=True)
    if sheet.answers:
        which = f" to puzzle {sheet.number}" if sheet.number else ""
        flow.paragraph(f"Answers{which}", flow.size, bold=True)
    else:
        own = style.instructions
        flow.paragraph(sheet.instructions if own is None else own, 0.9 * flow.size)
    flow.gap()
