"""What is wrong with a learner's placing, in the puzzle's terms. Each gives "" if nothing is."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any

from wordgames.course.answers import plain, unfair
from wordgames.course.finished._types import Grid, Path, Size, Spot
from wordgames.course.finished.grid import DIRECTIONS, inside, size_of, walk, write
from wordgames.course.finished.placing import count_crossings, legal_spots
from wordgames.course.placement.figures import spot_name, verdict_on

Paths = Mapping[str, Path]

SPOT_FORM = "a tuple `(start, step)` of two tuples, such as `((0, 0), (1, 0))`"


def is_spot(value: object) -> bool:
    match value:
        case tuple((tuple((int(), int())), tuple((int(), int())))):
            return True
    return False


def spots_fault(spots: Any, grid: Grid, word: str) -> str:
    if not isinstance(spots, list):
        return "It has to return a list of spots, which is `[]` if there are none."
    for spot in spots:
        if not is_spot(spot):
            return f"The list has `{spot!r}` in it, but each spot has to be {SPOT_FORM}."
        if spot[1] not in DIRECTIONS.values():
            return f"The spot {spot} has {spot[1]} for its step, which is not one of the eight."
        legal, reason = verdict_on(grid, word, *spot)
        if not legal:
            return f"Your list has {word} {spot_name(*spot)}, but {reason}."
        if spots.count(spot) > 1:
            return f"Your list has {word} {spot_name(*spot)} more than once."
    for spot in legal_spots(grid, word):
        if spot not in spots:
            return f"{word} fits {spot_name(*spot)}, but that spot is not in your list."
    return ""


def paths_fault(paths: Any, grid: Grid, words: Sequence[str]) -> str:
    """Whether this is a dict of straight paths, each of which spells its word in the grid."""
    if not isinstance(paths, dict):
        return "The paths have to be in a dict, from each word that went in to its path."
    for word, given in paths.items():
        if word not in words:
            return f"The dict has the key `{word!r}`, but its keys have to be the words."
        if not given:
            return f"{word} is in the dict with no path. Leave out a word that did not go in."
        path = list(plain(given))
        if not any(path == walk(path[0], step, len(word)) for step in DIRECTIONS.values()):
            return f"The path of {word} has to be its {len(word)} cells, not `{given!r}`."
        if not all(inside(cell, size_of(grid)) for cell in path):
            return f"The path of {word} leaves the grid."
        spelt = "".join(grid[row][column] or "." for row, column in path)
        if spelt != word:
            return f"Along the path of {word}, the grid reads `{spelt}`. Is the word written there?"
    return ""


def placing_fault(after: Grid, paths: Any, before: Grid, words: Sequence[str]) -> str:
    """Replay the learner's paths on the grid as it was, longest word first."""
    if fault := paths_fault(paths, after, words):
        return fault
    grid = deepcopy(before)
    for length in sorted(set(map(len, words)), reverse=True):
        group = [word for word in words if len(word) == length]
        spots = {word: _spot_of(paths[word]) for word in group if word in paths}
        if fault := _order_fault(grid, spots):
            return fault
        for word, spot in spots.items():
            write(grid, word, *spot)
        for word in group:
            if word not in paths and (room := legal_spots(grid, word)):
                return (
                    f"{word} has no path, but it fits {spot_name(*room[0])} when its turn comes. "
                    "Does every word get a turn, longest first?"
                )
    return "" if grid == after else "The grid has changed in a cell that is on none of the paths."


def puzzle_fault(puzzle: Any, words: Sequence[str], size: Size) -> str:
    """Judge one answer of `make_puzzle`, for words that do fit."""
    if puzzle is None and len(set(words)) < len(words):
        return "It returned `None`, but these words fit. A word listed twice has just one path."
    if puzzle is None:
        return (
            "It returned `None`, but these words do fit, at about half of all tries or more. "
            "Does it have all its tries, each in a new grid, before it gives up?"
        )
    match puzzle:
        case [list() as grid, dict() as paths]:
            pass
        case [None, dict()]:
            return "The grid is `None`. `fill_from_bag` changes a grid, and returns nothing."
        case _:
            return "It has to return the pair `(grid, paths)`."
    if [len(row) for row in grid] != [size[1]] * size[0]:
        return f"The size {size} means {size[0]} for the height and {size[1]} for the width."
    if fault := paths_fault(paths, grid, words):
        return fault
    if missing := [word for word in words if word not in paths]:
        return f"{missing[0]} was left out of this puzzle, so it needed another try."
    hidden = {cell for path in paths.values() for cell in plain(path)}
    letters, filler = Counter("".join(words)), Counter[str]()
    for row, cells in enumerate(grid):
        for column, letter in enumerate(cells):
            if letter == "":
                return f"The cell {row, column} is still empty. Fill the grid before you return it."
            if letter not in letters:
                return f"The cell {row, column} has {letter}, which is no letter of the words."
            filler[letter] += (row, column) not in hidden
    if unfair(filler, letters):
        return "The filler has to use each letter about as often as the words do."
    return ""


def _spot_of(path: Path) -> Spot:
    (row, column), (next_row, next_column) = path[:2]
    return (row, column), (next_row - row, next_column - column)


def _order_fault(grid: Grid, spots: dict[str, Spot]) -> str:
    """Words of one length may go in any order, so look for one in which each spot is a best."""
    fault = ""
    for word, spot in spots.items():
        legal, reason = verdict_on(grid, word, *spot)
        if not legal:
            return f"{word} went {spot_name(*spot)}, but {reason}."
        best = max(legal_spots(grid, word), key=lambda it: count_crossings(grid, word, *it))
        if count_crossings(grid, word, *spot) < count_crossings(grid, word, *best):
            fault = fault or (
                f"{word} went {spot_name(*spot)}, but with the longest words placed first it "
                f"would have more crossings {spot_name(*best)}."
            )
            continue
        following = deepcopy(grid)
        write(following, word, *spot)
        fault = _order_fault(following, {it: spots[it] for it in spots if it != word})
        if not fault:
            break
    return fault
