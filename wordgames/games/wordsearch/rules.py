"""The rules of the word search, and how a drag, two taps or the keyboard select a line."""

import math
import time
from collections.abc import Callable
from typing import Any

from wordgames.errors import PuzzleError
from wordgames.fallback import Fallback
from wordgames.games.base import Clock, Game, Phase, minutes, move
from wordgames.games.wordsearch.puzzle import Placement, WordSearch, to_find
from wordgames.grid import snapping
from wordgames.grid.geometry import (
    Cell,
    Path,
    Rows,
    Size,
    as_text,
    clamp,
    in_words,
    inside,
    letters_at,
    line,
    size_of,
)
from wordgames.grid.snapping import Pointer, nearest_cell


class WordSearchGame(Game[tuple[Placement, ...]]):
    """A `puzzle` in play. The state is the words found so far, with where the player found them.

    hard   True keeps the list hidden, which is another event in the records
    snap   a function(start, pointer, size) -> cell, for `selection` to follow a drag with
    clock  a function that returns seconds
    """

    name = "word search"

    def __init__(
        self,
        puzzle: WordSearch,
        *,
        hard: bool = False,
        snap: Callable[[Cell, Pointer, Size], object] | None = None,
        clock: Clock = time.monotonic,
    ) -> None:
        self.puzzle = puzzle
        self.hard = self._hard_throughout = bool(hard)
        self.selection = Selection(puzzle.rows)
        if snap is not None:
            own = Fallback("snap", snap, snapping.snap, _end_of_a_line)
            self.selection, self.own_code = Selection(puzzle.rows, own), (own,)
        self._spelling = {word: letters_at(puzzle.rows, word.cells) for word in puzzle.hidden}
        super().__init__((), clock)

    @property
    def found(self) -> tuple[str, ...]:
        return tuple(find.word for find in self.state)

    @property
    def remaining(self) -> tuple[Placement, ...]:
        found = set(self.found)
        return tuple(word for word in self.puzzle.placements if word.word not in found)

    @property
    def won(self) -> bool:
        return not self.remaining

    @property
    def progress(self) -> str:
        total = len(self.puzzle.placements)
        return f"{total - len(self.remaining)} of {total} found"

    @property
    def event(self) -> str:
        (rows, columns), count = self.puzzle.size, len(self.puzzle.placements)
        hard = self._hard_throughout or self.puzzle.listing == "count"
        listing = "hard" if hard else self.puzzle.listing
        event = f"word search {rows}x{columns} {count} words"
        return event if listing == "words" else f"{event} {listing}"

    @move
    def toggle_list(self) -> None:
        """Hide the list, or show it. A game counts as hard only if it was hidden from the start."""
        self.hard = not self.hard
        self._hard_throughout = self.hard and self.phase is Phase.READY

    def give_up(self) -> None:
        self.selection.cancel()
        super().give_up()

    @move
    def select(self, start: Cell, end: Cell) -> str | None:
        """Choose the straight line between two cells. Returns the word, if it is a new find."""
        for cell in (start, end):
            if not inside(cell, self.puzzle.size):
                rows, columns = self.puzzle.size
                raise PuzzleError(f"{cell} is outside the grid of {rows} x {columns} cells.")
        if not self._begin_move() or start == end:
            return None
        path = line(start, end)
        words = self.words_along(path)
        new = next((word for word in words if word.word not in self.found), None)
        if new is not None:
            self._find(new, path)
        elif words:
            self.message = f"You have already found {words[0].word}."
        elif path:
            self.message = f"{''.join(letters_at(self.puzzle.rows, path))} is not on the list."
        else:
            self.message = "Words run along a row, a column or a diagonal."
        return None if new is None else new.word

    def words_along(self, path: Path) -> list[Placement]:
        """The hidden words that a path spells from either end, the one placed there first."""
        letters = letters_at(self.puzzle.rows, path)
        spelt = [word for word, its in self._spelling.items() if its in (letters, letters[::-1])]
        return sorted(spelt, key=lambda word: set(word.cells) != set(path))

    @move
    def hint(self) -> Cell | None:
        """Pay some seconds for the cell where a word begins. Each hint takes the next word."""
        if not self._begin_move():
            return None
        row, column = cell = self.remaining[self.hints % len(self.remaining)].cells[0]
        letter = self.puzzle.rows[row][column]
        self._charge_hint(f"A word starts at the {letter} in {in_words(cell)}.")
        return cell

    def _find(self, word: Placement, path: Path) -> None:
        forwards = letters_at(self.puzzle.rows, path) == self._spelling[word]
        find = Placement(word.word, path if forwards else path[::-1])
        kind = "the bonus word " if word in self.puzzle.bonus else ""
        self._advance((*self.state, find), f"Found {kind}{word.word}.")
        if self.won:
            self.message = f"You found them all in {minutes(self.elapsed)}."
            if self.puzzle.message:
                self.message += f" The leftover letters say: {self.puzzle.message}"

    def __str__(self) -> str:
        """The grid with brackets round the letters found, and the words still to find."""
        shown = self.state + (self.remaining if self.gave_up else ())
        marked = {cell for word in shown for cell in word.cells}
        rows = [
            [f"[{text}]" if (r, c) in marked else f" {text} " for c, text in enumerate(row)]
            for r, row in enumerate(self.puzzle.rows)
        ]
        left = [word.word for word in self.remaining]
        wanted = f"Find: {to_find(self.puzzle, left)}"
        if self.phase is Phase.FINISHED:
            wanted = f"Not found: {', '.join(left)}"
        notes = filter(None, [self.progress, wanted if left else "", self.message])
        return "\n".join([as_text(rows), "", *notes])


Snap = Callable[[Cell, Pointer, Size], Cell]

_TAP_WOBBLE = 0.45  # in cells: a press that moves less than this is a tap, even across a border


class Selection:
    """Input in, lines out: `release` and `choose` return the cells chosen, or none yet."""

    def __init__(self, rows: Rows, snap: Snap = snapping.snap) -> None:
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


def _end_of_a_line(end: Any, start: Cell, pointer: Pointer, size: Size) -> Cell:
    """What a learner's snap returned, if the game can use it."""
    pair = isinstance(end, tuple | list) and len(end) == 2
    if not pair or not all(isinstance(number, int) for number in end):
        raise PuzzleError("It should be a cell: a (row, column) pair of whole numbers.")
    if not inside(end, size):
        raise PuzzleError("That cell is off the grid.")
    if not line(start, end):
        raise PuzzleError(f"That cell is not in a straight line with the start, {start}.")
    return end[0], end[1]
