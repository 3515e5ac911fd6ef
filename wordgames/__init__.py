"""Five word games, and the parts that the course builds them from. See docs/reference.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from wordgames.drawing import picture
from wordgames.drawing.pictures import Picture
from wordgames.errors import PuzzleError
from wordgames.games.codeword import CodewordGame
from wordgames.games.hangman import HangmanGame
from wordgames.games.records import Records
from wordgames.games.typing import TypingGame
from wordgames.games.wordsearch import WordSearchGame
from wordgames.games.zearch import ZearchGame
from wordgames.grid.geometry import DIRECTIONS, line
from wordgames.grid.snapping import snap
from wordgames.puzzles.codeword.checking import check_codeword
from wordgames.puzzles.codeword.making import codeword
from wordgames.puzzles.codeword.puzzle import Codeword
from wordgames.puzzles.codeword.solving import solve_codeword
from wordgames.puzzles.wordsearch.finding import accidental_words, find_words
from wordgames.puzzles.wordsearch.learners import Spot
from wordgames.puzzles.wordsearch.making import word_search
from wordgames.puzzles.wordsearch.puzzle import Placement, WordSearch
from wordgames.puzzles.zearch.counting import PathCounts, count_paths
from wordgames.puzzles.zearch.dealing import zearch
from wordgames.puzzles.zearch.hunting import ScoredBoard, hunt_boards, score_board
from wordgames.puzzles.zearch.puzzle import Zearch
from wordgames.puzzles.zearch.solving import solve_board
from wordgames.saving import load, save
from wordgames.words.cells import to_cells
from wordgames.words.dictionary import Dictionary
from wordgames.words.frequencies import Bag, commonest, count_groups
from wordgames.words.reading import read_words, split_words
from wordgames.words.sources import build_dictionary, dictionary
from wordgames.words.themes import theme, themes
from wordgames.words.trie import Match, Trie

if TYPE_CHECKING:
    from wordgames.printing.exporting import export
    from wordgames.printing.form import worksheet_form
    from wordgames.printing.layout import worksheet
    from wordgames.printing.packs import pack
    from wordgames.widgets.arcade import arcade
    from wordgames.widgets.play import play

__all__ = [
    "DIRECTIONS",
    "Bag",
    "Codeword",
    "CodewordGame",
    "Dictionary",
    "HangmanGame",
    "Match",
    "PathCounts",
    "Picture",
    "Placement",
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
    "arcade",
    "build_dictionary",
    "check_codeword",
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
    "pack",
    "picture",
    "play",
    "read_words",
    "save",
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

# These bring in the widget and PDF libraries, so each is imported when it is first used.
_ON_FIRST_USE = {
    "export": "wordgames.printing.exporting",
    "worksheet_form": "wordgames.printing.form",
    "worksheet": "wordgames.printing.layout",
    "pack": "wordgames.printing.packs",
    "arcade": "wordgames.widgets.arcade",
    "play": "wordgames.widgets.play",
}


def __getattr__(name: str) -> object:
    if name not in _ON_FIRST_USE:
        raise AttributeError(f"module 'wordgames' has no attribute {name!r}")
    return getattr(import_module(_ON_FIRST_USE[name]), name)


def __dir__() -> list[str]:
    return __all__
