"""Five word games, and the parts that the course builds them from. See docs/reference.md."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from wordgames import _aliases, steps

# A name is imported when it is first used, so that one game does not pay for all the others.
_HOMES = {
    "drawing.pictures": ["Picture"],
    "errors": ["PuzzleError"],
    "games.codeword.closest": ["closest_key"],
    "games.codeword.make": ["codeword"],
    "games.codeword.puzzle": ["Codeword", "check_codeword"],
    "games.codeword.rules": ["CodewordGame"],
    "games.codeword.solve": ["solve_codeword"],
    "games.hangman.rules": ["HangmanGame"],
    "games.kinds": ["GameKind", "Puzzle", "add_game", "maker", "picture"],
    "games.records": ["Records"],
    "games.typing.rules": ["TypingGame"],
    "games.wordsearch.make": ["word_search"],
    "games.wordsearch.place": ["Spot"],
    "games.wordsearch.puzzle": ["Placement", "WordSearch"],
    "games.wordsearch.rules": ["WordSearchGame"],
    "games.wordsearch.solve": ["accidental_words", "find_words"],
    "games.zearch.hunt": ["ScoredBoard", "hunt_boards", "score_board"],
    "games.zearch.make": ["zearch"],
    "games.zearch.puzzle": ["Zearch"],
    "games.zearch.rules": ["ZearchGame"],
    "games.zearch.solve": ["PathCounts", "count_paths", "solve_board"],
    "grid.geometry": ["DIRECTIONS", "line"],
    "grid.snapping": ["snap"],
    "printing.export": ["export"],
    "printing.packs": ["pack"],
    "printing.pages": ["worksheet"],
    "saving": ["load", "load_set", "save", "save_set"],
    "widgets.arcade": ["arcade"],
    "widgets.form": ["worksheet_form"],
    "widgets.play": ["play"],
    "words.cells": ["to_cells"],
    "words.dictionary": ["Dictionary", "build_dictionary", "dictionary"],
    "words.frequencies": ["Bag", "commonest", "count_groups"],
    "words.themes": ["theme", "themes"],
    "words.trie": ["Match", "Trie"],
    "words.wordlists": ["read_list", "read_lists", "read_words", "split_words"],
}

if TYPE_CHECKING:  # the same again, for editors and type checkers
    from wordgames.drawing.pictures import Picture
    from wordgames.errors import PuzzleError
    from wordgames.games.codeword.closest import closest_key
    from wordgames.games.codeword.make import codeword
    from wordgames.games.codeword.puzzle import Codeword, check_codeword
    from wordgames.games.codeword.rules import CodewordGame
    from wordgames.games.codeword.solve import solve_codeword
    from wordgames.games.hangman.rules import HangmanGame
    from wordgames.games.kinds import GameKind, Puzzle, add_game, maker, picture
    from wordgames.games.records import Records
    from wordgames.games.typing.rules import TypingGame
    from wordgames.games.wordsearch.make import word_search
    from wordgames.games.wordsearch.place import Spot
    from wordgames.games.wordsearch.puzzle import Placement, WordSearch
    from wordgames.games.wordsearch.rules import WordSearchGame
    from wordgames.games.wordsearch.solve import accidental_words, find_words
    from wordgames.games.zearch.hunt import ScoredBoard, hunt_boards, score_board
    from wordgames.games.zearch.make import zearch
    from wordgames.games.zearch.puzzle import Zearch
    from wordgames.games.zearch.rules import ZearchGame
    from wordgames.games.zearch.solve import PathCounts, count_paths, solve_board
    from wordgames.grid.geometry import DIRECTIONS, line
    from wordgames.grid.snapping import snap
    from wordgames.printing.export import export
    from wordgames.printing.packs import pack
    from wordgames.printing.pages import worksheet
    from wordgames.saving import load, load_set, save, save_set
    from wordgames.widgets.arcade import arcade
    from wordgames.widgets.form import worksheet_form
    from wordgames.widgets.play import play
    from wordgames.words.cells import to_cells
    from wordgames.words.dictionary import Dictionary, build_dictionary, dictionary
    from wordgames.words.frequencies import Bag, commonest, count_groups
    from wordgames.words.themes import theme, themes
    from wordgames.words.trie import Match, Trie
    from wordgames.words.wordlists import read_list, read_lists, read_words, split_words

__all__ = [
    "DIRECTIONS",
    "Bag",
    "Codeword",
    "CodewordGame",
    "Dictionary",
    "GameKind",
    "HangmanGame",
    "Match",
    "PathCounts",
    "Picture",
    "Placement",
    "Puzzle",
    "PuzzleError",
    "Records",
    "ScoredBoard",
    "Spot",
    "Trie",
    "TypingGame",
    "WordSearch",
    "WordSearchGame",
    "Zearch",
    "ZearchGame",
    "accidental_words",
    "add_game",
    "arcade",
    "build_dictionary",
    "check_codeword",
    "closest_key",
    "codeword",
    "commonest",
    "count_groups",
    "count_paths",
    "dictionary",
    "export",
    "find_words",
    "hunt_boards",
    "line",
    "load",
    "load_set",
    "maker",
    "pack",
    "picture",
    "play",
    "read_list",
    "read_lists",
    "read_words",
    "save",
    "save_set",
    "score_board",
    "snap",
    "solve_board",
    "solve_codeword",
    "split_words",
    "theme",
    "themes",
    "to_cells",
    "word_search",
    "worksheet",
    "worksheet_form",
    "zearch",
]


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            globals()[name] = getattr(_module(home), name)
            return globals()[name]
    if name.isidentifier() and find_spec(f"wordgames.{name}"):  # as in wordgames.errors
        return _module(name)
    raise AttributeError(f"module 'wordgames' has no attribute {name!r}")


def _module(name: str) -> object:
    """A learner's function may be the first to use it, and is not charged for loading it."""
    return steps.uncounted(lambda: import_module(f"wordgames.{name}"))


def __dir__() -> list[str]:
    return __all__


_aliases.install()
