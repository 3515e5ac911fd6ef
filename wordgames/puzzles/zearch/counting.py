"""How many paths a solver tries on a board, with the trie to prune them and without."""

from collections import Counter
from functools import lru_cache
from random import Random
from typing import NamedTuple

from wordgames.grid.geometry import Cell, Path
from wordgames.puzzles.zearch.solving import parse_trie, words_on
from wordgames.puzzles.zearch.tiles import Grid, neighbour_table, parse_board
from wordgames.seeds import random_for
from wordgames.words.dictionary import Dictionary
from wordgames.words.trie import Node, Trie

MAX_ENDINGS = 60_000  # enough to count a 4 x 4 board exactly
WALKS = 2000

Table = tuple[tuple[int, ...], ...]  # for each tile, by number, the tiles that touch it


class PathCounts(NamedTuple):
    pruned: int  # tried with the trie, including each one that it turned down
    unpruned: int  # every path on the board
    exact: bool  # False if there were too many to count, so that `unpruned` is an estimate


def count_paths(rows: Grid, trie: Trie | Dictionary) -> PathCounts:
    """How many paths `solve_board` tries, and how many it would try if it never gave one up."""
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
def _unpruned(table: Table) -> tuple[int, bool]:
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


def _estimate(table: Table, rng: Random) -> int:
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
