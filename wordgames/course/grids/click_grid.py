"""A grid that calls a function when a cell is clicked."""

from collections.abc import Callable, Mapping

from wordgames.course.figures import draw_grid
from wordgames.drawing import boards
from wordgames.drawing.pictures import Picture
from wordgames.grid.geometry import Cell, Grid, inside, size_of
from wordgames.grid.snapping import Pointer, nearest_cell
from wordgames.widgets.board import CHOOSE_KEYS, MOVE_KEYS, Board, moved

_FIRST_PUZZLE = ("HTOADLWC", "ERKBAIRS", "RMLNPAEG", "OUIWBNTO", "NEZYOSAR", "DVTWENLP")


class Clickable(Board):
    def __init__(
        self, grid: Grid, colours: Mapping[Cell, str], on_click: Callable[[Cell], object]
    ) -> None:
        self._grid, self._colours, self._on_click = grid, colours, on_click
        self._cursor: Cell | None = None
        super().__init__(self._draw(), on_press=self._click_at, on_key=self._type)

    def _draw(self) -> Picture:
        alt = f"A grid of letters to click, with colour on {len(self._colours)} of them"
        cursor = [boards.cursor(self._cursor)] if self._cursor else []
        return draw_grid(self._grid, shaded=self._colours, alt=alt).over(*cursor)

    def _click_at(self, pointer: Pointer) -> None:
        cell = nearest_cell(pointer)
        if inside(cell, size_of(self._grid)):
            self._on_click(cell)
            self.show(self._draw())

    def _type(self, key: str) -> None:
        if key in CHOOSE_KEYS and self._cursor:
            self._click_at(self._cursor)
        elif key in MOVE_KEYS:
            self._cursor = moved(self._cursor or (0, 0), MOVE_KEYS[key], size_of(self._grid))
            self.show(self._draw())


def clickable(
    grid: Grid, colours: Mapping[Cell, str], *, on_click: Callable[[Cell], object]
) -> Clickable:
    """After each click, call `on_click(cell)` and then draw the grid again with its `colours`."""
    return Clickable(grid, colours, on_click)


def first_puzzle() -> Clickable:
    """What the lesson builds, with one word already found."""
    colours = {(0, column): "#ffd966" for column in range(1, 5)}

    def toggle(cell: Cell) -> None:
        if not colours.pop(cell, None):
            colours[cell] = "#ffd966"

    return Clickable(_FIRST_PUZZLE, colours, toggle)
