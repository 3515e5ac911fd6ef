"""A round of Word Zearch: cross out the tiles that are used, solve, and keep the longest words."""

from collections.abc import Callable, Collection
from functools import partial

from wordgames.grid.geometry import Cell, Path, Rows
from wordgames.puzzles.zearch.puzzle import Zearch
from wordgames.puzzles.zearch.solving import solve_board
from wordgames.puzzles.zearch.tiles import Grid, letter_count, parse_board
from wordgames.words.cells import capitals
from wordgames.words.trie import Trie

Solver = Callable[[Rows, Trie], dict[str, Path]]

ANY_LENGTH: Solver = partial(solve_board, min_length=1)  # a puzzle lists no word that is too short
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


def round_after(
    puzzle: Zearch, found: dict[str, Path], solver: Solver = ANY_LENGTH
) -> dict[str, Path]:
    """A puzzle's next round. No word is asked for twice, even if other tiles could spell it."""
    trie = Trie(word for word in map(capitals, puzzle.words) if word not in found)
    used = {cell for path in found.values() for cell in path}
    return next_round(parse_board(puzzle.rows), trie, used, solver) if trie else {}


def one_game(puzzle: Zearch) -> dict[str, Path]:
    """The words of a whole game, in which the player always takes the first on offer."""
    found: dict[str, Path] = {}
    while offered := round_after(puzzle, found):
        found[min(offered)] = offered[min(offered)]
    return found
