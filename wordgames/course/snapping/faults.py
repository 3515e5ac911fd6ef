"""What is wrong with an answer about drags, in the puzzle's terms. "" is nothing to add."""

import math
from typing import Any

from wordgames.course.answers import difference, plain
from wordgames.course.feedback import brief
from wordgames.course.notes import counted
from wordgames.grid.geometry import (
    DIRECTIONS,
    Cell,
    Grid,
    Path,
    Size,
    Step,
    inside,
    letters_at,
    line,
)
from wordgames.grid.snapping import Pointer, nearest_step

_NAMES = {step: name for name, step in DIRECTIONS.items()}


def _not_whole(answer: Any, noun: str = "cell") -> str:
    """How an answer falls short of being a pair of whole numbers."""
    pair = plain(answer)
    if not isinstance(pair, tuple) or len(pair) != 2:
        return f"A {noun} is a tuple of two whole numbers, and {brief(answer)} is not."
    return difference(tuple(map(round, pair)), pair)


def explain_pointer(expected: Pointer, answer: Any, x: float, y: float, *board: float) -> str:
    cell_pixels, margin = board
    if not difference(expected[::-1], answer):
        return "Those are the wrong way round. The row comes first, and it comes from `y`."
    if not difference((expected[0] + 0.5, expected[1] + 0.5), answer):
        return "Both are half a cell too large. Whole numbers belong at the centres of cells."
    first_centre = margin + cell_pixels / 2
    return (
        f"The centre of cell (0, 0) is at x = y = {first_centre:g}, and cells are {cell_pixels} "
        f"pixels wide. That puts this pixel at row {expected[0]:.3g}, column {expected[1]:.3g}."
    )


def judge_cell(cell: Any, pointer: Pointer) -> str:
    if amiss := _not_whole(cell):
        return amiss
    for name, whole, exact in zip(("row", "column"), cell, pointer, strict=True):
        if abs(whole - exact) > 0.5:
            return (
                f"The pointer's {name} is {exact}, but {name} {whole} reaches only from "
                f"{whole - 0.5} to {whole + 0.5}."
            )
    return ""


def explain_spelling(expected: str, answer: Any, *_: object) -> str:
    return f"Cell by cell, the path spells {expected!r}." if isinstance(answer, str) else ""


def sector_of(down: float, right: float) -> str:
    angle, step = math.degrees(math.atan2(down, right)), nearest_step(down, right)
    return f"The drag's angle is {angle:.0f}°, which is in the sector for {_NAMES[step]}"


def judge_step(step: Any, down: float, right: float) -> str:
    if amiss := _not_whole(step, "step"):
        return amiss
    if tuple(step) not in _NAMES:
        return f"{tuple(step)} is not one of the eight steps."
    if tuple(step) == nearest_step(down, right) or down == right == 0:
        return ""
    return f"{sector_of(down, right)}. Your step, {tuple(step)}, goes {_NAMES[tuple(step)]}."


def explain_between(expected: Path, path: Any, start: Cell, end: Cell) -> str:
    cells = plain(path)
    if not cells or cells[0] != start:
        return f"The path should begin with `start` itself, {start}."
    if cells[-1] != end:
        return f"The path stops at {cells[-1]}, and should stop at `end`, {end}."
    return ""


def explain_steps(expected: int, answer: Any, step: Step, down: float, right: float) -> str:
    if not isinstance(answer, int):
        return ""
    opinions = [abs(far) for far, part in zip((down, right), step, strict=True) if part]
    says = f"the average of {opinions[0]} and {opinions[-1]}" if all(step) else opinions[0]
    return (
        f"Going {_NAMES[step]}, the distance that counts is {says}. "
        f"That is nearest to {counted(expected, 'step')}, and not {answer}."
    )


def _explain_end(expected: Cell, end: Any, start: Cell, size: Size) -> str:
    if amiss := _not_whole(end):
        return amiss
    end = tuple(end)
    if not inside(end, size):
        return f"The cell {end} is off the grid. The selection should stop at {expected}."
    if not line(start, end):
        return f"The cell {end} is not in line with {start}, so the selection bends."
    if end in line(start, expected):
        return f"It stops too soon, at {end}. The selection should reach {expected}."
    if expected in line(start, end):
        return f"It goes too far, to {end}. The selection should stop at {expected}."
    return ""


def explain_stop(expected: Cell, end: Any, start: Cell, step: Step, count: int, size: Size) -> str:
    path = line(start, (end[0], end[1])) if not _not_whole(end) else ()
    if len(path) > 1 and path[1] != (start[0] + step[0], start[1] + step[1]):
        return f"The cell {tuple(end)} is not on the line that goes {_NAMES[step]} from {start}."
    return _explain_end(expected, end, start, size)


def explain_snap(expected: Cell, end: Any, start: Cell, pointer: Pointer, size: Size) -> str:
    sector = sector_of(pointer[0] - start[0], pointer[1] - start[1])
    return _explain_end(expected, end, start, size) or f"{sector}, but {end} lies another way."


def explain_reading(word: str | None, answer: Any, grid: Grid, *selection: Any) -> str:
    start, end, words = selection
    text = "".join(letters_at(grid, line(start, end)))
    reads = f"The selection reads {text}, or {text[::-1]} backwards."
    if word is None:
        return f"{reads} Neither is one of the words, so the answer is None."
    if answer in words and answer == text[::-1]:
        return f"{reads} Both are words, so choose the one that reads from `start`."
    return f"{reads} The answer is {word!r}, as it is written in `words`."
