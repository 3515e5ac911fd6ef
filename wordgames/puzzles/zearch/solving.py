"""Finding every word on a board, by following its tiles and the trie together."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from wordgames.errors import PuzzleError, whole_number
from wordgames.grid.geometry import Cell, Path, Rows
from wordgames.puzzles.zearch.tiles import (
    Grid,
    letter_count,
    neighbour_table,
    parse_board,
    tiles_of,
)
from wordgames.words.dictionary import Dictionary
from wordgames.words.trie import END, Node, Trie, follow

__all__ = ["solve_board"]

MAX_PATHS = 2_000_000

Visit = Callable[[Path, Node], object]
Choice = tuple[Cell, int, str, str]  # a tile's cell, its bit, its first character and the rest


class TooManyPaths(PuzzleError):
    """Only a board and a dictionary that both repeat a few letters get this far."""

    def __init__(self) -> None:
        super().__init__(
            "There are too many paths to try, because so many of them spell the same few "
            "letters. Use a smaller board, more varied tiles or shorter words."
        )


def solve_board(rows: Grid, trie: Trie | Dictionary, *, min_length: int = 4) -> dict[str, Path]:
    """Every word on the board with one path that spells it, longest first and then A to Z."""
    trie = parse_trie(trie)
    board = parse_board(rows, trie.language)
    min_length = whole_number("min_length", min_length, 1, 1000)
    try:
        found = words_on(board, trie)
    except TooManyPaths:
        found = _word_by_word(board, trie)
    words = sorted(sorted(found), key=letter_count, reverse=True)
    return {word: found[word] for word in words if letter_count(word) >= min_length}


def words_on(rows: Rows, trie: Trie) -> dict[str, Path]:
    found: dict[str, Path] = {}

    def keep_word(path: Path, node: Node) -> None:
        if END in node:
            found.setdefault(node[END], path)

    explore(rows, trie.root, keep_word)
    return found


def explore(rows: Rows, root: Node, visit: Visit) -> None:
    """Call `visit` with every path that begins some word, and the node that it reaches."""
    everywhere, around = choices_on(rows)
    paths = 0

    def extend(path: Path, used: int, node: Node, choices: list[Choice]) -> None:
        nonlocal paths
        paths += 1
        if paths > MAX_PATHS:
            raise TooManyPaths
        for cell, bit, first, rest in choices:
            if first in node and not used & bit:
                child = follow(node[first], rest) if rest else node[first]
                if child:
                    longer = (*path, cell)
                    visit(longer, child)
                    extend(longer, used | bit, child, around[cell])

    extend((), 0, root, everywhere)


def choices_on(rows: Rows) -> tuple[list[Choice], dict[Cell, list[Choice]]]:
    """The tiles that a path may start on, and those that it may go on to from each cell."""
    tiles = tiles_of(rows)
    choice = {
        cell: (cell, 1 << i, tile[0], tile[1:]) for i, (cell, tile) in enumerate(tiles.items())
    }
    around = {
        cell: [choice[other] for other in near] for cell, near in neighbour_table(rows).items()
    }
    return list(choice.values()), around


def parse_trie(trie: object) -> Trie:
    trie = trie.trie if isinstance(trie, Dictionary) else trie
    if not isinstance(trie, Trie):
        raise PuzzleError(f"The words must be in a trie, as Trie(words), not {trie!r:.60}.")
    if not trie.root:
        raise PuzzleError("The dictionary is empty: give the trie at least one word.")
    return trie


class _Spelt(Exception):
    """Ends the search for one word."""


def _word_by_word(rows: Rows, trie: Trie) -> dict[str, Path]:
    """Where countless paths spell the same word, take each word alone and stop at its first."""
    found: dict[str, Path] = {}
    on_board = Counter("".join(tiles_of(rows).values()))
    allowance = iter(range(MAX_PATHS))

    def stop_at_word(path: Path, node: Node) -> None:
        if next(allowance, None) is None:
            raise TooManyPaths
        if END in node:
            found[node[END]] = path
            raise _Spelt

    for word in trie:
        if Counter(word) <= on_board:
            with suppress(_Spelt):
                explore(rows, Trie([word]).root, stop_at_word)
    return found
