"""Finding every word on a board, by following its tiles and the trie together."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from wordgames.errors import PuzzleError, whole_number
from wordgames.grid.geometry import Cell, Path, Rows, size_of
from wordgames.puzzles.zearch.tiles import Grid, letter_count, neighbours_in, parse_board, tiles_of
from wordgames.words.dictionary import Dictionary
from wordgames.words.trie import END, Node, Trie, follow

MAX_PATHS = 2_000_000

Watch = Callable[[Path, Node], object]
Choices = list[tuple[str, "Tile"]]  # each tile after its first character, which rules most out
Tile = tuple[Cell, int, str, Choices]  # its cell, its bit, its other characters, and its neighbours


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
    words = sorted(word for word in found if letter_count(word) >= min_length)
    return {word: found[word] for word in sorted(words, key=letter_count, reverse=True)}


def words_on(rows: Rows, trie: Trie, watch: Watch | None = None) -> dict[str, Path]:
    """The search itself. `watch` is shown every path that begins some word, with its node."""
    found: dict[str, Path] = {}
    paths = 0

    def extend(path: Path, used: int, node: Node, choices: Choices) -> None:
        nonlocal paths
        paths += 1
        if paths > MAX_PATHS:
            raise TooManyPaths
        if watch and path:
            watch(path, node)
        if END in node:
            found.setdefault(node[END], path)
        for first, tile in choices:
            if first in node:
                cell, bit, rest, onwards = tile
                if not used & bit:
                    child = follow(node[first], rest) if rest else node[first]
                    if child:
                        extend(path + (cell,), used | bit, child, onwards)

    extend((), 0, trie.root, linked_tiles(rows))
    return found


def linked_tiles(rows: Rows) -> Choices:
    """Every tile, each with a list of those that touch it, so a search need not look them up."""
    linked: dict[Cell, tuple[str, Tile]] = {
        cell: (text[0], (cell, 1 << number, text[1:], []))
        for number, (cell, text) in enumerate(tiles_of(rows).items())
    }
    table = neighbours_in(size_of(rows))
    for _, (cell, _, _, onwards) in linked.values():
        onwards += filter(None, map(linked.get, table[cell]))
    return list(linked.values())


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
                words_on(rows, Trie([word]), stop_at_word)
    return found
