"""A Word Zearch board is rows of tiles. A tile is one letter or several, and "" is a gap."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import chain, pairwise

import regex

from wordgames.errors import PuzzleError
from wordgames.games.kinds import Puzzle
from wordgames.grid.geometry import (
    Cell,
    Grid,
    Path,
    Rows,
    Size,
    all_cells,
    as_text,
    filled_cells,
    inside,
    letters_at,
    neighbours,
    size_of,
)
from wordgames.words.cells import to_cells
from wordgames.words.trie import spelling

Mix = tuple[int, int, int]  # how many tiles have one letter, two and three

DEFAULT_MIX = (33, 11, 5)


@dataclass(frozen=True, kw_only=True)
class Zearch(Puzzle):
    """What `zearch` returns, with a puzzle's `seed`, `language`, `title`, `level` and `request`.

    rows      the tiles, each one letter or several
    words     all that the game may ask for, so that it needs no dictionary
    solution  on a `clearable` board, the path of each word in one game that uses every tile

    `dictionary`, `mix` and `min_length` say how it was dealt, and so which best time it is for.
    """

    rows: Rows
    words: tuple[str, ...]
    dictionary: str = "familiar"
    mix: Mix = DEFAULT_MIX
    min_length: int = 4
    solution: tuple[Path, ...] = field(default=(), repr=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        parse_board(self.rows)
        if not self.words:
            raise PuzzleError("A Word Zearch board needs at least one word to find.")
        if self.solution and sorted(chain(*self.solution)) != list(filled_cells(self.rows)):
            raise PuzzleError("The solution of a Word Zearch board has to use every tile once.")

    @property
    def clearable(self) -> bool:
        """Whether the game is to use every tile."""
        return bool(self.solution)

    @property
    def size(self) -> Size:
        return size_of(self.rows)

    def __str__(self) -> str:
        return as_text(self.rows)


MAX_SIDE = 12

_spelling = lru_cache(maxsize=1000)(spelling)  # boards are made of the same few tiles


def parse_board(rows: object, language: str | None = None) -> Rows:
    """The board in capitals, if it is a rectangle of tiles within the limit."""
    if isinstance(rows, str) or not isinstance(rows, Iterable):
        raise PuzzleError(f"A board must be a list of rows, such as ['CAT', 'DOG'], not {rows!r}.")
    board = tuple(_parse_row(row, language) for row in rows)
    if not any(board):
        raise PuzzleError("The board is empty: give at least one row of tiles.")
    height, width = size_of(board)
    for number, row in enumerate(board, 1):
        if len(row) != width:
            raise PuzzleError(
                f"The board is ragged: its first row has {width} tiles but row {number} has "
                f"{len(row)}. Make every row the same length."
            )
    if max(height, width) > MAX_SIDE:
        raise PuzzleError(
            f"A board of {height} x {width} tiles is past the limit of {MAX_SIDE} x {MAX_SIDE}."
        )
    return board


def neighbour_table(rows: Rows) -> dict[Cell, list[Cell]]:
    """For each tile, the cells of the tiles that touch it."""
    tiles, table = filled_cells(rows), neighbours_in(size_of(rows))
    return {cell: [other for other in table[cell] if other in tiles] for cell in tiles}


def spelt(rows: Grid, path: Path) -> str:
    return "".join(letters_at(rows, path))


def path_fault(rows: Rows, path: Path) -> str:
    """The rule that a path breaks, or "" if it breaks none."""
    around = neighbour_table(rows)
    for cell in path:
        if not inside(cell, size_of(rows)):
            raise PuzzleError(f"{cell} is outside the board of {len(rows)} x {len(rows[0])} tiles.")
        if cell not in around:
            return "A path cannot cross a gap."
    if len(set(path)) < len(path):
        return "A word cannot use the same tile twice."
    if any(cell not in around[before] for before, cell in pairwise(path)):
        return "Each tile has to touch the one before it."
    return ""


def letter_count(word: str) -> int:
    """Outside ASCII, one letter may be several characters: a base and its marks."""
    return len(word) if word.isascii() else len(to_cells(word))


@cache
def neighbours_in(size: Size) -> dict[Cell, list[Cell]]:
    return {cell: neighbours(cell, size) for cell in all_cells(size)}


def _parse_row(row: object, language: str | None) -> tuple[str, ...]:
    if not isinstance(row, Iterable):
        raise PuzzleError(f"A row must be text or a list of tiles, not {row!r}.")
    tiles = regex.findall(r"\X", row) if isinstance(row, str) else list(row)
    for tile in tiles:
        if not isinstance(tile, str):
            raise PuzzleError(f"A tile must be text, such as 'A' or 'QU', not {tile!r}.")
    return tuple(_spelling(tile, language) for tile in tiles)
