"""The word search, on screen."""

from html import escape
from typing import Any

from wordgames.drawing import boards
from wordgames.drawing.colours import HINT, MISS, word_colour
from wordgames.drawing.pictures import Picture
from wordgames.games.wordsearch.draw import draw_game
from wordgames.games.wordsearch.puzzle import with_clue
from wordgames.games.wordsearch.rules import WordSearchGame
from wordgames.grid.geometry import Cell, Path
from wordgames.grid.snapping import Pointer
from wordgames.widgets.board import CHOOSE_KEYS, MOVE_KEYS, moved
from wordgames.widgets.frame import GameView


class WordSearchView(GameView[WordSearchGame]):
    instructions = (
        "Click the grid to start. Drag along a word, or tap its first and last letters. "
        "Keys: arrows move, Space selects, Tab leaves."
    )

    def __init__(self, game: WordSearchGame, **frame: Any) -> None:
        super().__init__(game, **frame)
        self.add_button("Hint", self._hint, self.unfinished)
        self.add_button(
            lambda: "Show list" if self.game.hard else "Hide list", lambda: self.game.toggle_list()
        )
        self.add_moves("Give up")
        self.add_button("New puzzle", self.new_game)

    def deal(self) -> WordSearchGame:
        game = super().deal()
        if game.hard != self.game.hard:  # the list stays as the player last had it
            game.toggle_list()
        return game

    def reset(self) -> None:
        self._cursor: Cell | None = None

    def draw(self) -> Picture:
        return draw_game(self.game, self._cursor)

    def still(self) -> Picture:
        words = () if self.game.hard else filter(None, self.game.puzzle.prompts.values())
        return boards.with_word_list(self.draw(), self.game.puzzle.language, words)

    def panel(self) -> str:
        puzzle = self.game.puzzle
        colours = {word: word_colour(index) for index, word in enumerate(self.game.found)}
        bonus = [word.word for word in puzzle.bonus if word.word in colours]
        items = "".join(self._item(word, colours.get(word)) for word in (*puzzle.words, *bonus))
        notes = []
        if puzzle.bonus:
            notes.append(f"Unlisted bonus words: {len(bonus)} of {len(puzzle.bonus)} found.")
        if puzzle.left_out:
            notes.append(f"Left out for lack of room: {', '.join(puzzle.left_out)}.")
        return f'<ul class="wg-words">{items}</ul><p class="wg-note">{escape(" ".join(notes))}</p>'

    def press(self, pointer: Pointer) -> None:
        self.game.start()
        self._cursor = None
        if self.unfinished():
            self.game.selection.press(pointer)

    def drag(self, pointer: Pointer) -> None:
        self.game.selection.drag(pointer)

    def release(self, pointer: Pointer) -> None:
        self._submit(self.game.selection.release())

    def key(self, key: str) -> None:
        selection, puzzle = self.game.selection, self.game.puzzle
        if key == "Escape":
            selection.cancel()
        elif self.unfinished() and (key in MOVE_KEYS or key in CHOOSE_KEYS):
            self.game.start()
            first = selection.path[0] if selection.path else (0, 0)
            self._cursor = cursor = self._cursor or first
            if key in CHOOSE_KEYS:
                self._submit(selection.choose(cursor))
            else:
                self._cursor = row, column = moved(cursor, MOVE_KEYS[key], puzzle.size)
                selection.aim(self._cursor)
                self.read_out(self._cursor, puzzle.rows[row][column])

    def _submit(self, path: Path) -> None:
        if path and self.game.select(path[0], path[-1]):
            self.on_success()
        elif path and not self.game.words_along(path):
            self.flash(boards.capsule(path, MISS, 0.5))

    def _hint(self) -> None:
        if cell := self.game.hint():
            ring = boards.cursor(cell)._replace(fill=HINT, outline=HINT, corner=0.5, opacity=0.55)
            self.flash(ring, seconds=2)

    def _item(self, word: str, colour: str | None) -> str:
        puzzle = self.game.puzzle
        answer = escape(with_clue(puzzle, word))
        if colour:
            return f'<li dir="auto" style="background:{colour}66"><s>{answer}</s></li>'
        prompt = "" if self.game.hard else escape(puzzle.prompts[word])
        return f'<li dir="auto">{(prompt or "? ? ?") if self.unfinished() else answer}</li>'
