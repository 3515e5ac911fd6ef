"""`play`: from a puzzle or a game's name to its widget."""

from importlib import import_module
from typing import Any

from wordgames.errors import one_of
from wordgames.puzzles.base import Puzzle
from wordgames.widgets.frame import GameView

__all__ = ["play"]

VIEWS = {
    "word search": "WordSearch",
    "zearch": "Zearch",
    "codeword": "Codeword",
    "hangman": "Hangman",
    "typing": "Typing",
}


def play(game: Puzzle | str = "word search", /, **options: Any) -> GameView[Any]:
    kind = type(game).__name__ if isinstance(game, Puzzle) else one_of("game", game, VIEWS)
    view = getattr(import_module(f"wordgames.widgets.{kind.lower()}"), f"{kind}View")
    return view(game, **options) if isinstance(game, Puzzle) else view(**options)
