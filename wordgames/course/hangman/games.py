"""Screens for the learner's two games. They draw and listen, and the rules are the learner's."""

import time
from collections.abc import Callable, Iterator
from typing import Protocol

from wordgames.drawing.boards import landscape
from wordgames.drawing.colours import ACCENT, INK, MISS, PAPER, RULE, SOFT_INK
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Layer, Shape, Text
from wordgames.widgets.base import Ticker
from wordgames.widgets.board import Board
from wordgames.words.blocklist import unwelcome_in
from wordgames.words.dictionary import dictionary

_WIDTH, _HORIZON, _PITCH = 10, 6.8, 0.5
_LONGEST_GAME = 900  # seconds, so that a game whose lives never run out does not tick for ever


def easy_words() -> list[str]:
    """The commonest English words, in capitals, without any that would spoil a game."""
    easy = dictionary("easy")
    unwelcome = unwelcome_in(easy)
    return [word for word in easy if word not in unwelcome]


class Typing(Protocol):
    words: list[str]
    cleared: list[str]
    typed: str
    sky: dict[str, float]
    lives: int

    def tick(self, elapsed: float) -> None: ...

    def press(self, key: str) -> None: ...


def keyboard_game(draw: Callable[[], Picture], on_key: Callable[[str], object]) -> Board:
    """Show `draw()`. After each key, call `on_key(key)` and draw again."""

    def pressed(key: str) -> None:
        on_key(key)
        board.show(draw())

    board = Board(draw(), on_key=pressed)
    return board


def sky_game(game: Typing) -> Board:
    """Show a typing game. Each key goes to its `press`, and the first starts its ticks."""
    return _SkyBoard(game)


def draw_sky(game: Typing, *, scale: float = 42) -> Picture:
    """The words of `game.sky` at their depths, above what has been typed and the lives left."""
    words = tuple(shape for word in game.sky for shape in _word(game, word))
    on_course = any(word.startswith(game.typed) for word in game.sky)
    foot = _HORIZON + 0.85
    status: Layer = (
        Text(game.typed[-8:], 0.2, foot, 0.5, ACCENT if on_course else MISS, True, "left"),
        Text(f"Cleared {len(game.cleared)} · Lives {game.lives}", 9.8, foot, 0.5, align="right"),
    )
    if _is_over(game):
        status += (
            Box(2, 2.6, 6, 1.6, PAPER, RULE, corner=0.4),
            Text("Game over" if game.lives <= 0 else "You made it!", 5, 3.4, 0.75, bold=True),
        )
    alt = f"Your typing game, with {game.lives} of 3 lives. In the sky: {', '.join(game.sky)}"
    layers = landscape(_WIDTH, _HORIZON), words, status
    return Picture(_WIDTH, foot + 0.3, layers, alt, scale, margin=0.25)


class _SkyBoard(Board):
    def __init__(self, game: Typing) -> None:
        super().__init__(draw_sky(game), on_key=self._pressed)
        self.game = game
        self._started: float | None = None
        self._ticker = Ticker(self.guarded(self._tick), 1 / 30)

    def close(self) -> None:
        self._ticker.stop()
        super().close()

    def _pressed(self, key: str) -> None:
        if self._started is None:
            self._started = time.monotonic()
            self._ticker.start()
        if not _is_over(self.game):
            self.game.press(key)
            self._tick()

    def _tick(self) -> None:
        elapsed, going = time.monotonic() - (self._started or 0), False
        try:
            self.game.tick(elapsed)
            self.show(draw_sky(self.game))
            going = elapsed < _LONGEST_GAME and not _is_over(self.game)
        finally:
            if not going:
                self._ticker.stop()


def _is_over(game: Typing) -> bool:
    return game.lives <= 0 or len(game.cleared) + 3 - game.lives >= len(game.words)


def _word(game: Typing, word: str) -> Iterator[Shape]:
    """Its place on the rope decides how far across it is, so that it falls straight."""
    width, depth = _PITCH * len(word) + 0.4, game.sky[word]
    x = 0.2 + (0.5 + 0.618 * game.words.index(word)) % 1 * (_WIDTH - 0.4 - width)
    y = 0.1 + depth * (_HORIZON - 0.9)
    lit = len(game.typed) if word.startswith(game.typed) else 0
    yield Box(x, y, width, 0.8, PAPER, MISS if depth > 0.8 else SOFT_INK, corner=0.4)
    for index, letter in enumerate(word):
        colour = ACCENT if index < lit else INK
        yield Text(letter, x + 0.2 + (index + 0.5) * _PITCH, y + 0.4, 0.5, colour, index < lit)
