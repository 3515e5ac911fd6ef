"""A board on which to play a codeword that the learner made."""

from dataclasses import replace

from wordgames.course.codewords.figures import CodedRows, draw_code, with_zeros
from wordgames.drawing.colours import GOOD, HINT, INK
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Text
from wordgames.games.codeword.puzzle import Key
from wordgames.grid.geometry import Grid, filled_cells
from wordgames.grid.snapping import Pointer
from wordgames.widgets.board import Board


def codeword_game(numbers: CodedRows, given: Key, letters: Grid) -> Board:
    """Click a cell and type its letter, until the grid of numbers reads like that of letters."""
    return _CodewordBoard(numbers, given, letters)


class _CodewordBoard(Board):
    def __init__(self, numbers: CodedRows, given: Key, letters: Grid) -> None:
        self._numbers, self._given, self.key = numbers, given, dict(given)
        self._cells = filled_cells(with_zeros(numbers))
        self._answer = {
            number: letters[row][column] for (row, column), number in self._cells.items()
        }
        self._chosen = 0
        super().__init__(self._draw(), on_press=self._choose, on_key=self._type)

    @property
    def solved(self) -> bool:
        return self._answer.items() <= self.key.items()

    def _choose(self, pointer: Pointer) -> None:
        self._chosen = self._cells.get((round(pointer[0]), round(pointer[1])), 0)
        self.show(self._draw())

    def _type(self, key: str) -> None:
        if self._chosen and self._chosen not in self._given and not self.solved:
            if key in ("Backspace", "Delete"):
                self.key.pop(self._chosen, None)
            elif len(key) == 1 and key.isalpha():
                self.key[self._chosen] = key.upper()
            self.show(self._draw())

    def _draw(self) -> Picture:
        lit = tuple(
            cell for cell, number in self._cells.items() if self.solved or number == self._chosen
        )
        new = self.key.keys() - self._given.keys()
        grid = draw_code(
            self._numbers, self.key, lit, new=new, colour=GOOD if self.solved else HINT
        )
        status = Text(self._status(), grid.width / 2, grid.height + 0.55, 0.4, INK)
        return replace(grid.over(status), height=grid.height + 0.8)

    def _status(self) -> str:
        if self.solved:
            return "Solved!"
        if self._answer.keys() <= self.key.keys():
            return "Full, but not right yet"
        if self._chosen in self._given:
            return f"{self._chosen} is given"
        return f"Type a letter for {self._chosen}" if self._chosen else "Click a cell"
