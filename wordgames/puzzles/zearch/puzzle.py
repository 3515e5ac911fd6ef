"""A dealt Word Zearch board."""

from dataclasses import dataclass

from wordgames.errors import PuzzleError
from wordgames.grid.geometry import Rows, Size, as_text, size_of
from wordgames.puzzles.base import Puzzle
from wordgames.puzzles.zearch.tiles import parse_board

Mix = tuple[int, int, int]  # how many tiles have one letter, two and three

DEFAULT_MIX = (33, 11, 5)


@dataclass(frozen=True, kw_only=True)
class Zearch(Puzzle):
    rows: Rows
    words: tuple[str, ...]  # all that the game may ask for, so that it needs no dictionary
    # How it was dealt, for dealing another like it.
    dictionary: str = "familiar"
    mix: Mix = DEFAULT_MIX
    min_length: int = 4

    def __post_init__(self) -> None:
        parse_board(self.rows)
        if not self.words:
            raise PuzzleError("A Word Zearch board needs at least one word to find.")

    @property
    def size(self) -> Size:
        return size_of(self.rows)

    def __str__(self) -> str:
        return as_text(self.rows)
