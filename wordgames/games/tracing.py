"""Turning a press, a drag and a release into a path of Word Zearch tiles."""

import math

from wordgames.games.zearch import ZearchGame
from wordgames.grid.geometry import Cell, inside, neighbours
from wordgames.grid.snapping import Pointer, nearest_cell

_REACH = 0.42  # from a tile's centre. The corners are left out, so that a diagonal can pass
_STRIDE = 0.2  # a fast drag reports few points, so we look this often along the way


class Trace:
    """One press of the mouse or a finger."""

    def __init__(self, game: ZearchGame, pointer: Pointer) -> None:
        self._game, self._pointer, self._finds = game, pointer, game.finds
        self._first = self._cell = nearest_cell(pointer)
        self._dragged = False
        # A press on the last tile may be a click that takes it back, or a drag that goes on.
        self._on_last = game.path[-1:] == (self._first,)
        if inside(self._first, game.puzzle.size) and not self._on_last:
            game.choose(self._first)

    def drag(self, pointer: Pointer) -> None:
        (row, column), (to_row, to_column) = self._pointer, pointer
        strides = math.ceil(math.dist(self._pointer, pointer) / _STRIDE)
        for i in range(1, strides + 1):
            part = i / strides
            point = row + part * (to_row - row), column + part * (to_column - column)
            cell = nearest_cell(point)
            if cell != self._cell and math.dist(point, cell) <= _REACH:
                self._enter(cell)
        self._pointer = pointer

    def release(self) -> bool:
        """Whether this was a drag that ended on a wrong path."""
        if self._on_last and not self._dragged:
            self._game.choose(self._first)
        return self._dragged and bool(self._game.path) and self._game.astray

    def _enter(self, cell: Cell) -> None:
        game, self._cell = self._game, cell
        if game.finds != self._finds or not inside(cell, game.puzzle.size):
            return  # overshooting the end of a word does not begin another
        self._dragged = True
        onwards = not game.path or cell in neighbours(game.path[-1], game.puzzle.size)
        if game.path[-2:-1] == (cell,) or (onwards and cell not in game.path):
            game.choose(cell)
