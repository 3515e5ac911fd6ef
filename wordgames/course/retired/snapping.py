"""The exercises that only 1.0.0's notebook on snapping sets."""

import math
from random import Random

from wordgames.course.exercise import Case, exercise
from wordgames.course.snapping import answer_pictures as pictures
from wordgames.course.snapping import cases, faults
from wordgames.grid.geometry import DIRECTIONS, Cell, Size, inside, line, walk
from wordgames.grid.snapping import Pointer, nearest_step, steps_along


@exercise(
    cases=cases.drags_all_round(3, 9),
    random_case=cases.any_drag,
    hints=[
        "Find the angle as the table above does. How many lots of 45 degrees is it, most nearly?",
        "`round(angle / 45)` is a position in `list(DIRECTIONS)`, the list of names. For an upward "
        "drag it is negative, so see where a negative index takes you in that list.",
    ],
    explain=lambda name, _, *drag: f"{faults.sector_of(*drag)}, so return the name {name!r}.",
    draw=lambda name, *drag: pictures.draw_direction(DIRECTIONS[name], *drag),
)
def nearest_direction(down: float, right: float) -> str:
    angle = math.degrees(math.atan2(down, right))
    return list(DIRECTIONS)[round(angle / 45)]


@exercise(
    cases=cases.snaps,
    random_case=cases.any_snap,
    hints=[
        "`nearest_step` and `steps_along` want to know how far the pointer is from `start`, so "
        "begin by subtracting to get `down` and `right`.",
        "With a `step` and a `count`, what is left is the problem of the bug hunt. If you mended "
        "`stop_at_edge`, call it.",
    ],
    exact_form=True,
    explain=faults.explain_snap,
    draw=pictures.draw_selection,
)
def my_snap(start: Cell, pointer: Pointer, size: Size) -> Cell:
    down, right = pointer[0] - start[0], pointer[1] - start[1]
    step = nearest_step(down, right)
    path = walk(start, step, steps_along(step, down, right) + 1)
    return [cell for cell in path if inside(cell, size)][-1]


def _with_rows_as_strings(case: Case) -> Case:
    grid, *selection = case
    return ["".join(row) for row in grid], *selection


def _any_selection(rng: Random) -> Case:
    return _with_rows_as_strings(cases.any_selection(rng))


@exercise(
    cases=lambda: map(_with_rows_as_strings, cases.selections()),
    random_case=_any_selection,
    hints=[
        "`line(start, end)` gives the cells. Join the letters in them into one string.",
        "`text[::-1]` is `text` backwards. Look for `text` in `words` first, and then for that.",
    ],
    explain=faults.explain_reading,
    draw=pictures.draw_reading,
)
def selected_word(rows: list[str], start: Cell, end: Cell, words: list[str]) -> str | None:
    text = "".join(rows[row][column] for row, column in line(start, end))
    for reading in (text, text[::-1]):
        if reading in words:
            return reading
    return None
