"""Finding every word on a board by following its tiles and the trie together.

After that search come its cost, in `count_paths`, and every way that a game could go, as `Move`s.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from wordgames.errors import PuzzleError, whole_number
from wordgames.games.kinds import TypedGrid
from wordgames.games.zearch.puzzle import (
    Zearch,
    letter_count,
    neighbour_table,
    neighbours_in,
    parse_board,
    path_fault,
    spelt,
)
from wordgames.grid.geometry import COMPASS, Cell, Grid, Path, Rows, Step, filled_cells, size_of
from wordgames.seeds import random_for
from wordgames.words.blocklist import blocked_trie
from wordgames.words.dictionary import Dictionary, dictionary
from wordgames.words.trie import END, Node, Trie, follow

MAX_PATHS = 2_000_000
MAX_ENDINGS = 60_000  # enough to count the paths on a 4 x 4 board exactly
WALKS = 2000  # in an estimate of the paths on a larger one
MAX_MOVES = 50_000
MAX_GAMES = 2000  # that are played out, to see whether a board lasts
MAX_TRIES = 2000  # after which a hint goes back a word, towards the puzzle's own solution

Watch = Callable[[Path, Node], object]
NextTiles = list[tuple[str, "Tile"]]  # each tile after its first character, which rules most out
Tile = tuple[Cell, int, str, NextTiles]  # its cell, bit, other characters and neighbours
Touching = tuple[tuple[int, ...], ...]  # for each tile, by number, the tiles that touch it


class TooManyPaths(PuzzleError):
    """Only a board and a dictionary that both repeat a few letters get this far."""

    def __init__(self) -> None:
        super().__init__(
            "There are too many paths to try, because so many of them spell the same few "
            "letters. Use a smaller board, more varied tiles or shorter words."
        )


def solve_board(rows: Grid, trie: Trie | Dictionary, *, min_length: int = 4) -> dict[str, Path]:
    """A dict from every word on a board to one path that spells it, longest first, then A to Z.

    rows        such as ["CAT", "DOG"], or lists of tiles such as [["QU", "I"], ["E", "T"]]
    trie        the words to look for: a `Trie` or a `Dictionary`
    min_length  the fewest letters that a word may have
    """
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

    def extend(path: Path, used: int, node: Node, choices: NextTiles) -> None:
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


def linked_tiles(rows: Rows) -> NextTiles:
    """Every tile, each with a list of those that touch it, so a search need not look them up."""
    linked: dict[Cell, tuple[str, Tile]] = {
        cell: (text[0], (cell, 1 << number, text[1:], []))
        for number, (cell, text) in enumerate(filled_cells(rows).items())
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
    on_board = Counter("".join(filled_cells(rows).values()))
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


def blocked_starts(rows: Rows, language: str | None) -> list[Cell]:
    """The tiles in which a blocked word begins, reading along a row, a column or a diagonal."""
    tiles, root = filled_cells(rows), blocked_trie(language).root

    def leads_to_word(letters: str, node: Node, cell: Cell, step: Step) -> bool:
        for letter in letters:
            node = node.get(letter, {})
            if END in node or not node:
                return END in node
        cell = cell[0] + step[0], cell[1] + step[1]
        return cell in tiles and leads_to_word(tiles[cell], node, cell, step)

    return [
        cell
        for cell, tile in tiles.items()
        if any(
            leads_to_word(tile[start:], root, cell, step)
            for start in range(len(tile))
            for step in COMPASS.values()
        )
    ]


def solve_typed(grid: TypedGrid) -> str | None:
    """Letters with no words to find are a Word Zearch board."""
    if grid.words is not None or grid.is_numbers:
        return None
    found = solve_board(grid.rows, dictionary(grid.dictionary, language=grid.language))
    return "\n".join(found) or "There are no words on this board."


class PathCounts(NamedTuple):
    """How many paths a search of a board tries.

    pruned    with the trie, including each one that it turned down
    unpruned  without it: every path on the board
    exact     False if there were too many to count, so that `unpruned` is an estimate
    """

    pruned: int
    unpruned: int
    exact: bool


def count_paths(rows: Grid, trie: Trie | Dictionary) -> PathCounts:
    """How many paths `solve_board(rows, trie)` tries, and would try if it never gave one up."""
    trie = parse_trie(trie)
    board = parse_board(rows, trie.language)
    around = neighbour_table(board)
    tried = len(around)

    def count_next_tiles(path: Path, node: Node) -> None:
        nonlocal tried
        tried += sum(cell not in path for cell in around[path[-1]])

    words_on(board, trie, count_next_tiles)
    number: dict[Cell, int] = {cell: i for i, cell in enumerate(around)}
    table = tuple(tuple(number[cell] for cell in near) for near in around.values())
    return PathCounts(tried, *_unpruned(table))


@lru_cache(maxsize=32)
def _unpruned(table: Touching) -> tuple[int, bool]:
    """Paths that use the same tiles and end on the same one grow alike, so count them together."""
    total = 0
    endings = Counter((tile, 1 << tile) for tile in range(len(table)))
    while endings:
        total += endings.total()
        longer: Counter[tuple[int, int]] = Counter()
        for (last, used), paths in endings.items():
            for tile in table[last]:
                if not used >> tile & 1:
                    longer[tile, used | 1 << tile] += paths
        if len(longer) > MAX_ENDINGS:
            rng = random_for("paths")
            return sum(_estimate(table, rng) for _ in range(WALKS)) // WALKS, False
        endings = longer
    return total, True


def _estimate(table: Touching, rng: Random) -> int:
    """Knuth's estimate: walk at random, supposing that every turn not taken is much the same."""
    total, like_this_one, used = 0, 1, set()
    free = list(range(len(table)))
    while free:
        like_this_one *= len(free)
        total += like_this_one
        tile = rng.choice(free)
        used.add(tile)
        free = [other for other in table[tile] if other not in used]
    return total


class Move(NamedTuple):
    """One way to spell a word. The order of its cells makes no difference to the game."""

    word: str
    length: int
    cells: frozenset[Cell]


def move_along(rows: Rows, path: Path) -> Move:
    word = spelt(rows, path)
    return Move(word, letter_count(word), frozenset(path))


def every_move(
    rows: Rows, trie: Trie, min_length: int = 1, unwelcome: Container[str] = ()
) -> dict[Move, Path]:
    """Every way to spell a word that the game may ask for, longest first, each with its path."""
    moves: dict[Move, Path] = {}

    def keep_move(path: Path, node: Node) -> None:
        if END in node and letter_count(node[END]) >= min_length and node[END] not in unwelcome:
            moves.setdefault(Move(node[END], letter_count(node[END]), frozenset(path)), path)
            if len(moves) > MAX_MOVES:
                raise TooManyPaths

    words_on(rows, trie, keep_move)
    return {move: moves[move] for move in sorted(moves, key=lambda move: -move.length)}


def on_offer(moves: list[Move]) -> list[Move]:
    """Of moves that are sorted longest first, those that tie with the first."""
    return [move for move in moves if move.length == moves[0].length]


def after(made: Move, moves: Iterable[Move]) -> list[Move]:
    """The moves that are left. No word is asked for twice, and no tile is used twice."""
    return [move for move in moves if move.word != made.word and made.cells.isdisjoint(move.cells)]


def lasts(moves: Iterable[Move], rounds: int) -> bool:
    """Whether the game goes on for that many rounds, whichever words and paths are chosen."""
    return all(islice(_games(list(moves), rounds), MAX_GAMES))


def _games(moves: list[Move], rounds: int) -> Iterator[bool]:
    """For each way of playing, whether it reaches the last of the rounds."""
    if rounds == 1 or not moves:
        yield bool(moves)
        return
    for move in on_offer(moves):
        yield from _games(after(move, moves), rounds - 1)


def clears(rows: Rows, moves: Iterable[Move], paths: Iterable[Path]) -> bool:
    """Play the paths in turn. Is each one on offer when it comes, and is no tile left over?"""
    left, tiles = list(moves), set(filled_cells(rows))
    for path in paths:
        if path_fault(rows, path) or (move := move_along(rows, path)) not in on_offer(left):
            return False
        left, tiles = after(move, left), tiles - move.cells
    return not tiles


class Way(NamedTuple):
    """How to clear a board from part of the way through a game."""

    kept: int  # how many of the words found so far can stay
    paths: dict[str, Path]  # the words to find after those, in order


def way_to_clear(puzzle: Zearch, found: Sequence[Path]) -> Way:
    """The way that takes back the fewest of the paths that have been `found`."""
    rows = parse_board(puzzle.rows)
    laid = {move_along(rows, path): path for path in puzzle.solution}
    paths = every_move(rows, Trie(puzzle.words))
    tiles = frozenset(filled_cells(rows))
    moves = sorted(paths, key=lambda move: (-move.length, move not in laid))
    positions = [(tiles, moves)]  # what is left at the start, and after each word
    for path in found:
        tiles, moves = tiles.difference(path), after(move_along(rows, path), moves)
        positions.append((tiles, moves))
    for kept in reversed(range(len(positions))):
        if (way := _clearing(*positions[kept], iter(range(MAX_TRIES)))) is not None:
            return Way(kept, {move.word: laid.get(move, paths[move]) for move in way})
    raise PuzzleError("This puzzle has a solution, but no way of playing clears its board.")


def _clearing(tiles: frozenset[Cell], moves: list[Move], tries: Iterator[int]) -> list[Move] | None:
    """Backtracking. It turns back as soon as there is a tile that no move could use."""
    if not tiles:
        return []
    if tiles.difference(*(move.cells for move in moves)) or next(tries, None) is None:
        return None
    # No shorter word is offered until the first move is made or spoilt, and tied words can be
    # found in any order. So only that move and those that clash with it need to be tried now.
    for move in on_offer(moves):
        if not after(move, moves[:1]):
            rest = _clearing(tiles - move.cells, after(move, moves), tries)
            if rest is not None:
                return [move, *rest]
    return None


def faults(puzzle: Zearch) -> Iterator[str]:
    """What would make a puzzle from a file unplayable."""
    trie = Trie(puzzle.words, language=puzzle.language)
    found = solve_board(puzzle.rows, trie, min_length=puzzle.min_length)
    yield from (f"Its tiles do not spell {word!r}." for word in puzzle.words if word not in found)
    rows = parse_board(puzzle.rows)
    if puzzle.solution and not clears(rows, every_move(rows, trie), puzzle.solution):
        yield "Its solution does not clear the board, longest word first."
