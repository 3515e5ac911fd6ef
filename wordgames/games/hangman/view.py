"""Hangman, on screen."""

from functools import partial
from html import escape
from typing import Any

from ipywidgets import Box, Button

from wordgames.drawing.pictures import Picture
from wordgames.games.hangman.draw import draw_hangman
from wordgames.games.hangman.rules import BLANK, HangmanGame
from wordgames.grid.snapping import Pointer
from wordgames.widgets.base import discard_soon, styled
from wordgames.widgets.fields import SecretPrompt
from wordgames.widgets.frame import GameView
from wordgames.words.languages import reads_leftwards


class HangmanView(GameView[HangmanGame]):
    instructions = "Press a letter, or click the picture and type."

    def __init__(self, game: HangmanGame, **frame: Any) -> None:
        super().__init__(game, **frame)
        self._keys: dict[str, Button] = {}
        self._keyboard = styled(Box(), "wg-keys")
        if reads_leftwards(game.language):
            self._keyboard.add_class("wg-leftwards")
        if game.guesser is not None:
            self.add_button("Ask my guesser", self._ask_guesser, self.unfinished)
        self.add_moves("Hint", "Give up")
        self.add_button("New word", self.new_game)
        self._prompt = SecretPrompt(
            "Secret word",
            "Look away while the other player types a word and presses Enter.",
            self.action(self._take_secret),
            opener=self.add_button("Two players", self._ask_for_secret),
            cancel=self.button("Cancel", self._stop_asking),
        )
        self.secret = self._prompt.field
        self.side.children = (self._prompt, self._keyboard, *self.side.children)

    def reset(self) -> None:
        self._stop_asking()
        if self.game.clue and not self.game.own_clue:
            self.game.message = f"The theme is {self.game.clue}. {self.instructions}"
        if list(self._keys) != list(self.game.alphabet):
            for button in self._keys.values():
                discard_soon(button)
            self._keys = {c: self.button(c, partial(self._guess, c)) for c in self.game.alphabet}
            self._keyboard.children = tuple(self._keys.values())

    def draw(self) -> Picture:
        return draw_hangman(self.game)

    def panel(self) -> str:
        """The word's clue and, for a screen reader, the word as it stands."""
        spelt = escape(" ".join(self.game.shown).replace(BLANK, "blank"))
        clue = escape(self.game.own_clue)
        line = f'<p dir="auto">Clue: <b>{clue}</b></p>' if clue else ""
        return f'{line}<div class="wg-spoken" role="alert">{spelt}</div>'

    def release(self, pointer: Pointer) -> None:
        if self._prompt.asking:
            self.focus()

    def key(self, key: str) -> None:
        if self._prompt.asking:  # it may be a letter of the secret
            return
        if key == "Enter" and not self.unfinished():
            self.new_game()
        elif len(key) == 1 or not key.isascii():  # the rest are names, such as "Shift"
            self._guess(key)

    def focus(self) -> None:
        (self.secret if self._prompt.asking else self.board).focus()

    def refresh(self) -> None:
        super().refresh()
        for letter, button in self._keys.items():
            tried, hit = letter in self.game.state, letter in self.game.cells
            button.disabled = tried or not self.unfinished()
            button.button_style = ("success" if hit else "danger") if tried else ""

    def _guess(self, letter: str) -> None:
        self._stop_asking()
        if self.game.guess(letter):
            self.on_success()

    def _ask_for_secret(self) -> None:
        self._prompt.asking = True
        self.game.pause()

    def _stop_asking(self) -> None:
        self._prompt.asking = False
        self.report("")

    def _take_secret(self, word: str) -> None:
        self.begin(self.game.with_secret(word))
        self.focus()

    def _ask_guesser(self) -> None:
        self._stop_asking()
        if self.game.ask_guesser():
            self.on_success()
