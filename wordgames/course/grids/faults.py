"""What is wrong with an answer about grids, in the puzzle's terms. "" is nothing to add."""

from collections import Counter
from collections.abc import Callable
from itertools import product
from math import prod
from random import Random
from string import ascii_uppercase
from typing import Any

from wordgames.course.answers import plain, unfair
from wordgames.course.attempts import Wrong
from wordgames.course.feedback import brief
from wordgames.course.notes import counted
from wordgames.grid.geometry import Cell, Grid, Size, Step, all_cells, inside, size_of, walk

_NO_RETURN = "Your function returned None. Is a `return` missing?"
_UNCHANGED = (
    "The grid is just as it was. A new grid or a changed loop variable does not alter it: "
    "put each letter into the grid itself."
)
_SAMPLES = 150  # of a puzzle in rows, to see where its words start
SAMPLED_WORDS = ["OWL", "NEWT"]


def wrong_shape(grid: Any, size: Size) -> str:
    """How something falls short of being a grid of this size."""
    height, width = size
    if grid is None:
        return _NO_RETURN
    if not isinstance(grid, list) or not all(isinstance(row, list) for row in grid):
        return "A grid has to be a list of rows, and each row a list, so that its cells can change."
    if len(grid) != height:
        return f"The grid has {counted(len(grid), 'row')}, and should have {height}."
    for number, row in enumerate(grid):
        if len(row) != width:
            return f"Row {number} has {counted(len(row), 'cell')}, and should have {width}."
    return ""


def explain_size(expected: Size, answer: Any, grid: Grid) -> str:
    height, width = expected
    if plain(answer) == (width, height) != expected:
        return "Those are the wrong way round. The number of rows comes first."
    has = f"This grid has {counted(height, 'row')} and {counted(width, 'column')}"
    return f"{has}, so its size is {expected}." if plain(answer) != expected else ""


def make_two_grids(make_grid: Callable[[Size], Any], size: Size) -> Any:
    """The first of them, if no row of either is shared."""
    grid = make_grid(size)
    if not wrong_shape(grid, size):
        rows = set(map(id, grid))
        if len(rows) < len(grid):
            raise Wrong(
                "Its rows are all one list, so a letter put in one would show in the others. "
                "Make a new row each time round the loop."
            )
        if rows & set(map(id, make_grid(size))):
            raise Wrong("Two calls gave grids with the same rows. Make each grid from nothing.")
    return grid


def explain_empty_grid(expected: Grid, answer: Any, size: Size) -> str:
    return (
        wrong_shape(answer, size) or 'Every cell should hold "", with nothing between the quotes.'
    )


def explain_text(expected: str, answer: Any, grid: Grid) -> str:
    if not isinstance(answer, str):
        return ""
    wanted, lines = expected.split("\n"), answer.split("\n")
    if answer != answer.strip("\n") and len(answer.strip("\n").split("\n")) == len(wanted):
        return "There is a new line at one end. They go only between the rows, as `join` puts them."
    if len(lines) != len(wanted):
        return f"It has {counted(len(lines), 'line')} for {counted(len(wanted), 'row')}."
    row = next(row for row, line in enumerate(lines) if line != wanted[row])
    spare = " There is a space at one end." * (lines[row].strip() == wanted[row])
    return f"Row {row} should read {wanted[row]!r}, not {lines[row]!r}.{spare}"


def fill_by_chance(fill: Callable[..., object], grid: Grid, letters: str, rng: Random) -> None:
    before, state = plain(grid), rng.getstate()
    fill(grid, letters, rng)
    if plain(grid) != before and len(set(letters)) > 1 and rng.getstate() == state:
        raise Wrong("It never asked `rng` for anything. Let `rng` choose each letter.")


def judge_filling(filled: Any, grid: Grid, letters: str, rng: Random) -> str:
    if amiss := wrong_shape(filled, size_of(grid)):
        return amiss
    chosen = {}
    for row, column in all_cells(size_of(grid)):
        was, now = grid[row][column], filled[row][column]
        if was and now != was:
            return f"The cell {row, column} held {was}, which filler must not replace."
        if not was and now == "":
            return _UNCHANGED if filled == grid else f"The cell {row, column} is still empty."
        if not was and now not in list(letters):
            return f"The cell {row, column} got {brief(now)}, which is not one of `letters`."
        if not was:
            chosen[row, column] = now
    return _lopsided(chosen, letters)


def _lopsided(chosen: dict[Cell, str], letters: str) -> str:
    """Whether some letter is favoured, or depends on the one beside it or above it."""
    if len(chosen) < 100:
        return ""
    if amiss := unfair(chosen.values(), Counter(letters), "cell"):
        return f"{amiss} Choose afresh for each cell, from all of the letters."
    for down, right in ((0, 1), (1, 0)):
        pairs = [
            letter + chosen[row + down, column + right]
            for (row, column), letter in chosen.items()
            if (row + column) % 2 == 0 and (row + down, column + right) in chosen
        ]
        if unfair(pairs, Counter(map("".join, product(letters, repeat=2)))):
            return "The filler makes a pattern. Choose afresh for each cell."
    return ""


def explain_walk(expected: list[Cell], answer: Any, start: Cell, step: Step, length: int) -> str:
    path = plain(answer)
    if (*start, *step) in path:
        return "`+` joins two tuples end to end. Add to the row and to the column separately."
    if not all(isinstance(cell, tuple) and len(cell) == 2 for cell in path):
        return "Each item of the list should be one cell: a `(row, column)` tuple."
    if path and length and path[0] != start:
        return f"The path should begin with `start` itself, {start}, and not with {path[0]}."
    if len(path) != length:
        return f"The path has {counted(len(path), 'cell')}, and should have {length}."
    for before, wanted, cell in zip(expected, expected[1:], path[1:], strict=False):
        if cell != wanted:
            return f"A step of {step} from {before} leads to {wanted}, and not to {cell}."
    return ""


def explain_writing(expected: Grid, answer: Any, grid: Grid, *_: object) -> str:
    if amiss := wrong_shape(answer, size_of(grid)):
        return amiss
    if answer == grid:
        return _UNCHANGED
    for row, column in all_cells(size_of(grid)):
        wanted, held = expected[row][column], answer[row][column]
        if held != wanted:
            should = f"hold {wanted}" if wanted else "be empty"
            return f"The cell {row, column} should {should}, but it has {brief(held)}."
    return ""


def explain_inside(expected: bool, answer: Any, cell: Cell, size: Size) -> str:
    if not isinstance(answer, bool):
        return ""
    height, width = size
    return (
        f"The cell {cell} is {'on' if expected else 'off'} a grid of size {size}, whose rows go "
        f"from 0 to {height - 1} and whose columns go from 0 to {width - 1}."
    )


def explain_fit(expected: bool, answer: Any, grid: Grid, word: str, start: Cell, step: Step) -> str:
    if not isinstance(answer, bool):
        return ""
    crossing = ""
    for letter, (row, column) in zip(word, walk(start, step, len(word)), strict=True):
        lands = f"{word} does not fit: its {letter} would land in {row, column}"
        if not inside((row, column), size_of(grid)):
            return f"{lands}, which is off the grid."
        if grid[row][column] not in ("", letter):
            return f"{lands}, which holds {grid[row][column]}."
        if grid[row][column]:
            crossing = f" It may share the {letter} in {row, column}."
    return f"{word} does fit: it stays on the grid, and spoils no other letter.{crossing}"


def deal_puzzles(puzzle_in_rows: Callable[..., Any], *case: Any) -> Any:
    """One puzzle. For the sampled words, many more are made to see that they vary."""
    words, width, _ = case
    first = puzzle_in_rows(*case)
    if words != SAMPLED_WORDS or judge_puzzle(first, *case):
        return first
    starts, filler = [], set[str]()
    for _ in range(_SAMPLES):
        grid = puzzle_in_rows(*case)
        if judge_puzzle(grid, *case):
            return grid
        rows = ["".join(row) for row in grid]
        starts.append(tuple(map(str.index, rows, words)))
        filler.update(*(row.replace(word, "") for row, word in zip(rows, words, strict=True)))
    for word, its_starts in zip(words, zip(*starts, strict=True), strict=True):
        columns = range(width - len(word) + 1)
        for column in columns:
            if column not in its_starts:
                raise Wrong(
                    f"In {_SAMPLES} puzzles, {word} never started in column {column}, "
                    "though there is room for it there."
                )
        if unfair(its_starts, dict.fromkeys(columns, 1)):
            raise Wrong(f"{word} starts in some columns far more often than in others.")
    if len(set(starts)) < prod(width - len(word) + 1 for word in words):
        raise Wrong("One word's column gives away the other's. Choose afresh for each word.")
    if missing := sorted(set(ascii_uppercase) - filler):
        raise Wrong(
            f"In {_SAMPLES} puzzles the filler never had {missing[0]}. Use all of ALPHABET."
        )
    return first


def judge_puzzle(grid: Any, words: list[str], width: int, rng: Random) -> str:
    if amiss := wrong_shape(grid, (len(words), width)):
        return amiss
    for number, (row, word) in enumerate(zip(grid, words, strict=True)):
        if "" in row:
            return f"The cell {number, row.index('')} is still empty, and needs filler."
        if not set(row) <= set(ascii_uppercase):
            return f"Row {number} has something in it that is not a letter of ALPHABET."
        if word not in "".join(row):
            return f"Row {number} reads {''.join(row)}, which does not have {word} going right."
    return ""
