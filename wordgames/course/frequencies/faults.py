"""Judging code that draws at random, by running it many times and counting what comes out."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from math import comb
from random import Random
from typing import Any

from wordgames.course.answers import unfair
from wordgames.course.attempts import Function, Wrong
from wordgames.course.feedback import brief
from wordgames.course.finished._types import Grid, Size
from wordgames.grid.geometry import all_cells, size_of
from wordgames.steps import OutOfSteps, within_steps

Weights = dict[str, int]

VAST_BAG = {"E": 2 * 10**17, "T": 10**17}  # no computer could list its tickets
DRAWS = 500
SAMPLED_SIZE, _BOARDS = (2, 5), 400  # enough tiles to tell one in four from one in five


def without_listing(bag: Weights, work: Callable[[], Any]) -> Any:
    """Code that lists every ticket is right on small bags, and would stall on a dictionary's."""
    if bag != VAST_BAG:
        return work()
    with suppress(MemoryError, OutOfSteps):
        return within_steps(100_000, work)
    raise Wrong(
        "It is right for small bags, but this one has too many tickets to list, or to count "
        "one at a time. Deal with all of a tile's tickets at once."
    )


def draw_many(draw_tile: Function, bag: Weights, rng: Random) -> dict[str, int]:
    drawn = without_listing(bag, lambda: [draw_tile(bag, rng) for _ in range(DRAWS)])
    strays = [tile for tile in drawn if not (isinstance(tile, str) and tile in bag)]
    if strays and strays[0] is None:
        cause = "Is a `return` missing?" if len(strays) == DRAWS else "Is its ticket too high?"
        raise Wrong(f"{len(strays)} of the {DRAWS} draws gave None, and not a tile. {cause}")
    if strays:
        raise Wrong(f"It gave {brief(strays[0])}, which is not one tile from the bag.")
    return {tile: drawn.count(tile) for tile in bag}


def judge_draws(drawn: dict[str, int], bag: Weights, rng: Random) -> str:
    return unfair(Counter(drawn).elements(), bag)


def judge_filling(filled: Grid, grid: Grid, bag: Weights, rng: Random) -> str:
    if list(map(len, filled)) != list(map(len, grid)):
        return "The grid is no longer the size that it was."
    drawn = []
    for row, column in all_cells(size_of(grid)):
        before, after, cell = grid[row][column], filled[row][column], (row, column)
        if before and after != before:
            return f"The cell {cell} had the letter {before}, and has been written over."
        if after == "":
            return f"The cell {cell} is still empty, in the grid that it was given."
        if not before:
            if not (isinstance(after, str) and after in bag):
                return f"The cell {cell} has {brief(after)}, which is not a tile from the bag."
            drawn.append(after)
    if len(drawn) == len(filled) * len(filled[0]) and _too_alike(filled, bag):
        return "Cells that touch have the same tile far too often. Each needs a draw of its own."
    complaint = unfair(drawn, bag, "cell")
    return complaint and f"The tiles do not follow the bag's weights. {complaint}"


def _too_alike(grid: Grid, bag: Weights) -> bool:
    """Whether cells match their neighbours, across or down, more often than luck explains."""
    chance = sum(weight**2 for weight in bag.values()) / sum(bag.values()) ** 2
    for lines in (grid, list(zip(*grid, strict=True))):
        alike = [line[i] == line[i + 1] for line in lines for i in range(0, len(line) - 1, 2)]
        if all(alike) and unfair(alike, {True: chance, False: 1 - chance}):
            return True
    return False


def deal(deal_board: Function, size: Size, singles: Weights, pairs: Weights, rng: Random) -> Any:
    """One board. At the size that is sampled, many more are dealt and counted."""
    first = deal_board(size, singles, pairs, rng)
    if size == SAMPLED_SIZE and not judge_board(first, size, singles, pairs, rng):
        boards = [deal_board(size, singles, pairs, rng) for _ in range(_BOARDS)]
        hands = [[tile for row in board for tile in row] for board in boards]
        if complaint := _unfair_hands(hands, singles, pairs):
            raise Wrong(complaint)
    return first


def _unfair_hands(hands: list[list[str]], singles: Weights, pairs: Weights) -> str:
    tiles, cells = [tile for hand in hands for tile in hand], len(hands[0])
    are_pairs = [tile in pairs for tile in tiles]
    if unfair(are_pairs, {True: 1, False: 3}):
        return (
            f"Of {len(tiles):,} tiles on {len(hands)} boards, {sum(are_pairs):,} were pairs. "
            f"One in four would be about {len(tiles) // 4:,}."
        )
    for name, bag in {"single": singles, "pair": pairs}.items():
        if complaint := unfair([tile for tile in tiles if tile in bag], bag, name):
            return f"The tiles do not follow the weights in `{name}s`. {complaint}"
    # Boards with more than four pairs are too rare to count separately.
    chances = {n: comb(cells, n) * 3 ** (cells - n) for n in range(5)}
    chances[5] = 4**cells - sum(chances.values())
    if unfair([min(5, sum(tile in pairs for tile in hand)) for hand in hands], chances):
        return (
            "A quarter of all the tiles are pairs, but they are not shared among the boards "
            "as luck would share them. Decide afresh for each cell."
        )
    return ""


def judge_board(board: Any, size: Size, singles: Weights, pairs: Weights, rng: Random) -> str:
    if board is None:
        return "Your function returned None. Is a `return` missing?"
    if not isinstance(board, list) or not all(isinstance(row, list) for row in board):
        return "A board is a list of rows, and each row is a list of tiles, so that it can change."
    if list(map(len, board)) != [size[1]] * size[0]:
        return f"The board should be {size[0]} high and {size[1]} wide."
    if len(set(map(id, board))) < len(board):
        return "The board has one row several times over. Each row needs a list of its own."
    for row, column in all_cells(size):
        tile = board[row][column]
        if tile == "":
            return f"The cell {row, column} has no tile."
        if not (isinstance(tile, str) and tile in singles | pairs):
            return f"The cell {row, column} has {brief(tile)}, which is in neither bag."
    return ""
