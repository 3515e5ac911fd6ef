"""Choosing a straight line of cells by a drag, by two taps or by the keyboard."""

import math
from collections.abc import Callable

from wordgames.grid.geometry import Cell, Path, Rows, Size, clamp, line, size_of
from wordgames.grid.snapping import Pointer, nearest_cell, snap

Snap = Callable[[Cell, Pointer, Size], Cell]

_TAP_WOBBLE = 0.45  # in cells: a press that moves less than this is a tap, even across a border


class Selection:
    """Input in, lines out: `release` and `choose` return the cells chosen, or none yet."""

    def __init__(self, rows: Rows, snap: Snap = snap) -> None:
        self._rows, self._size, self._snap = rows, size_of(rows), snap
        self.path: Path = ()  # what to show as selected
        self._first: Cell | None = None  # tapped or chosen, and waiting for the other end
        self._pressed_at: Pointer | None = None
        self._dragging = False

    def cancel(self) -> None:
        self.path, self._first, self._pressed_at, self._dragging = (), None, None, False

    def press(self, pointer: Pointer) -> None:
        row, column = cell = clamp(nearest_cell(pointer), self._size)
        if self._rows[row][column]:
            self.path, self._pressed_at, self._dragging = (cell,), pointer, False

    def drag(self, pointer: Pointer) -> None:
        if self._pressed_at is not None:
            self._dragging |= math.dist(pointer, self._pressed_at) > _TAP_WOBBLE
            if self._dragging:
                self.path = self._snapped(self.path[0], pointer)

    def release(self) -> Path:
        if self._pressed_at is None:
            return ()
        self._pressed_at = None
        return self._finish(self.path) if len(self.path) > 1 else self.choose(self.path[0])

    def aim(self, cursor: Cell) -> None:
        """Stretch a selection that the keyboard began towards its cursor."""
        if self._first is not None:
            self.path = line(self._first, cursor) or (self._first,)

    def choose(self, cell: Cell) -> Path:
        """One end of a line. A cell out of line with the first end starts afresh."""
        if cell == self._first:
            self.cancel()
        elif self._first is not None and line(self._first, cell):
            return self._finish(line(self._first, cell))
        elif self._rows[cell[0]][cell[1]]:
            self._first, self.path = cell, (cell,)
        return ()

    def _snapped(self, start: Cell, pointer: Pointer) -> Path:
        """The snapped line, without any part that overshoots the edge of a shape."""
        path = line(start, self._snap(start, pointer, self._size))
        while not self._rows[path[-1][0]][path[-1][1]]:
            path = path[:-1]
        return path

    def _finish(self, path: Path) -> Path:
        self.cancel()
        return path
