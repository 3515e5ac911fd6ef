"""`play`: from a puzzle or a game's name to its widget."""

from collections.abc import Callable
from typing import Any

from wordgames.errors import one_of
from wordgames.puzzles.base import Puzzle
from wordgames.puzzles.codeword.puzzle import Codeword
from wordgames.puzzles.wordsearch.puzzle import WordSearch
from wordgames.puzzles.zearch.puzzle import Zearch
from wordgames.widgets.codeword import CodewordView
from wordgames.widgets.frame import GameView
from wordgames.widgets.hangman import HangmanView
from wordgames.widgets.typing import TypingView
from wordgames.widgets.wordsearch import WordSearchView
from wordgames.widgets.zearch import ZearchView

VIEWS: dict[str, Callable[..., GameView[Any]]] = {
    "word search": WordSearchView,
    "zearch": ZearchView,
    "codeword": CodewordView,
    "hangman": HangmanView,
    "typing": TypingView,
}
_GAME_OF: dict[type, str] = {WordSearch: "word search", Zearch: "zearch", Codeword: "codeword"}
_ALSO_CALLED = {"wordsearch": "word search", "word zearch": "zearch", "codewords": "codeword"}


def play(game: Puzzle | str = "word search", /, **options: Any) -> GameView[Any]:
    """A game to play in a notebook: a puzzle that you made, or a new one dealt by name.

    The names are "word search", "zearch", "codeword", "hangman" and "typing". With a name, the
    options go to the game's maker: play("word search", theme="space", size=12, seed=1).
    """
    if type(game) in _GAME_OF:
        return VIEWS[_GAME_OF[type(game)]](game, **options)
    name = game.lower().replace("_", " ") if isinstance(game, str) else game
    return one_of("game, unless it is a puzzle,", _ALSO_CALLED.get(str(name), name), VIEWS)(
        **options
    )
