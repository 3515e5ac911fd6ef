"""The codeword, on screen."""

from collections.abc import Callable
from html import escape
from typing import Any

from wordgames.drawing.pictures import Picture
from wordgames.games.codeword.draw import (
    ERASE,
    code_cells,
    draw_game,
    draw_keypad,
    key_cells,
    with_strips,
)
from wordgames.games.codeword.rules import CodewordGame, Pen
from wordgames.grid.snapping import Pointer, nearest_cell
from wordgames.widgets.board import ARROW_KEYS, Board
from wordgames.widgets.frame import GameView


class CodewordView(GameView[CodewordGame]):
    instructions = (
        "Each number stands for a letter. Click a cell or use the arrows, and type or tap a letter."
    )

    def __init__(self, game: CodewordGame, **frame: Any) -> None:
        super().__init__(game, **frame)
        self.keypad = Board(
            None, on_press=self.action(self.press_keypad), on_key=self.action(self.key)
        )
        self.side.children = (self.keypad, *self.side.children)
        self.side.layout.flex, self.side.layout.max_width = "0 1 auto", "100%"
        self.add_moves("Undo", "Check", "Hint", "Give up")
        self.add_button("New puzzle", self.new_game)

    def reset(self) -> None:
        self.pen = Pen(self.game)

    def draw(self) -> Picture:
        return draw_game(self.game, self.pen)

    def still(self) -> Picture:
        return with_strips(self.draw(), self.game.puzzle, self.game.shown)

    def panel(self) -> str:
        puzzle = self.game.puzzle
        bank = f'<p dir="auto">{escape(", ".join(puzzle.bank))}</p>' if puzzle.word_bank else ""
        return f'{bank}<p class="wg-note" dir="auto">{escape(" ".join(puzzle.notes))}</p>'

    def refresh(self) -> None:
        super().refresh()
        if self.comm is not None:
            self.keypad.show(draw_keypad(self.game, self.pen))
            self.side.layout.width = self.keypad.layout.width

    def press(self, pointer: Pointer) -> None:
        self._use_pen(self.pen.choose, nearest_cell(pointer))

    def press_keypad(self, pointer: Pointer) -> None:
        cell, puzzle = nearest_cell(pointer), self.game.puzzle
        if letter := key_cells(puzzle).get(cell):
            self._use_pen(self.pen.write, "" if letter == ERASE else letter)
        elif number := code_cells(puzzle).get(cell):
            self._use_pen(self.pen.choose_number, number)

    def key(self, key: str) -> None:
        if key in ARROW_KEYS:
            self._use_pen(self.pen.move, ARROW_KEYS[key])
        elif key in ("Backspace", "Delete", " "):
            self._use_pen(self.pen.write, "")
        elif len(key) == 1:  # other keys have names, such as "Shift"
            self._use_pen(self.pen.type, key)

    def _use_pen(self, move: Callable[[Any], None], how: object) -> None:
        if not self.unfinished():
            return
        before = self.pen.cell
        move(how)
        if self.game.won:
            self.on_success()
        cell = self.pen.cell
        if cell and cell != before:
            number = self.pen.numbers[cell]
            self.read_out(cell, f"Number {number}, {self.game.shown.get(number, 'blank')}")
