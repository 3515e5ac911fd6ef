"""A round of Word Zearch: cross out the tiles that are used, solve, and keep the longest words."""

from collections.abc import Callable, Collection

from wordgames.grid.geometry import Cell, Path, Rows
from wordgames.puzzles.zearch.solving import solve_board
from wordgames.puzzles.zearch.tiles import Grid, letter_count
from wordgames.words.trie import Trie

Solver = Callable[[Rows, Trie], dict[str, Path]]

USED = "#"  # no word has this in it, so the trie prunes every path that touches it


def cross_out(rows: Grid, used: Collection[Cell]) -> Rows:
    """The board with a # in place of each tile that has been used."""
    return tuple(
        tuple(USED if (r, c) in used else tile for c, tile in enumerate(row))
        for r, row in enumerate(rows)
    )


def longest_words(found: dict[str, Path]) -> dict[str, Path]:
    """The words that are tied for longest, from A to Z, each with its path."""
    most = max(map(letter_count, found), default=0)
    return {word: found[word] for word in sorted(found) if letter_count(word) == most}


def next_round(
    rows: Grid, trie: Trie, used: Collection[Cell], solver: Solver = solve_board
) -> dict[str, Path]:
    """The words to offer the player. When there are none, the game is over."""
    return longest_words(solver(cross_out(rows, used), trie))
