"""The exercises and questions of lesson 5."""

import math
from dataclasses import replace

from wordgames.course.exercise import Case, exercise
from wordgames.course.figures import arrow, blank, draw_grid
from wordgames.course.questions import Question
from wordgames.course.snapping.dragging import point, trail
from wordgames.drawing import boards
from wordgames.drawing.colours import TILE
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Text
from wordgames.grid.geometry import DIRECTIONS, Cell, Size, Step, all_cells, inside, line, walk
from wordgames.grid.snapping import Pointer, nearest_step, steps_along

_ROWS = ["TOAD", "EWEN", "NOLU"]


def _draw_pointer(pointer: Pointer, *_: int) -> Picture:
    if not all(-1.1 < number < 3.1 for number in pointer):
        raise ValueError("That is too far away to draw.")
    return draw_grid(blank((3, 3)), alt=f"A pointer at {pointer}").over(*trail([pointer]))


@exercise(
    cases=[
        (x, y, *board)
        for board in ((40, 20), (50, 30))
        for x, y in ((50, 40), (80, 40), (50, 110), (15, 140))
    ],
    hints=[
        "The row comes from `y` and the column from `x`. Take off the margin before you divide.",
        "`(y - margin) / cell_pixels` is 0 at the top of row 0. We want 0 half a cell lower down.",
    ],
    draw=_draw_pointer,
)
def pointer_at(x: float, y: float, cell_pixels: float, margin: float) -> tuple[float, float]:
    row = (y - margin) / cell_pixels - 0.5
    column = (x - margin) / cell_pixels - 0.5
    return row, column


def _draw_direction(name: str, down: float, right: float) -> Picture:
    step_down, step_right = DIRECTIONS[name]
    picture = draw_grid(blank((7, 7)), alt=f"A drag to {down, right}, taken as {name}").over(
        *arrow((3.5, 3.5), point((3 + 2.6 * step_down, 3 + 2.6 * step_right)), thickness=0.09),
        *trail([(3, 3), (3 + down, 3 + right)]),
    )
    return replace(picture, scale=28)


@exercise(
    cases=[
        (round(3 * math.sin(math.radians(angle)), 1), round(3 * math.cos(math.radians(angle)), 1))
        for direction in range(0, 360, 45)
        for angle in (direction, direction + 19, direction - 19)
    ],
    hints=[
        "Find the angle as the table above does. How many lots of 45 degrees is it, most nearly?",
        "`round(angle / 45)` is a position in `list(DIRECTIONS)`, the list of names. For an upward "
        "drag it is negative, so see where a negative index takes you in that list.",
    ],
    draw=_draw_direction,
)
def nearest_direction(down: float, right: float) -> str:
    angle = math.degrees(math.atan2(down, right))
    return list(DIRECTIONS)[round(angle / 45)]


def _draw_selection(end: Cell, start: Cell, pointer: Pointer, size: Size) -> Picture:
    if not inside((end[0] + 2, end[1] + 2), (size[0] + 4, size[1] + 4)):
        raise ValueError("That is too far away to draw.")
    alt = f"A drag from {start} to {pointer}, with a selection that ends at {end}"
    picture = draw_grid(blank(size), [start, end], shaded={start: TILE}, alt=alt)
    return replace(picture.over(*trail([start, pointer])), margin=1.9, scale=32)


def _draw_stop(end: Cell, start: Cell, step: Step, count: int, size: Size) -> Picture:
    return _draw_selection(end, start, walk(start, step, count + 1)[-1], size)


def _clamps_each_separately(start: Cell, step: Step, count: int, size: Size) -> Cell:
    rows, columns = size
    row = start[0] + count * step[0]
    column = start[1] + count * step[1]
    row = min(max(row, 0), rows - 1)
    column = min(max(column, 0), columns - 1)
    return row, column


@exercise(
    cases=[
        (start, step, count, size)
        for start, size in (((1, 1), (3, 5)), ((2, 2), (5, 4)), ((2, 2), (4, 6)))
        for step in DIRECTIONS.values()
        for count in range(5)
        if sum(not inside(cell, size) for cell in walk(start, step, count + 1)) <= 2
    ],
    hints=[
        "Look at the picture. The row was pulled back on to the grid. What about the column?",
        "Leave the row and the column alone, and change `count` instead: while the cell that it "
        "leads to is not `inside` the grid, take one step fewer.",
    ],
    buggy=_clamps_each_separately,
    draw=_draw_stop,
)
def stop_at_edge(start: Cell, step: Step, count: int, size: Size) -> Cell:
    path = walk(start, step, count + 1)
    while not inside(path[-1], size):
        path = path[:-1]
    return path[-1]


def _drags() -> list[Case]:
    """Drags that end near every cell and just off the grid, but never on a borderline."""
    return [
        (start, (round(row - 0.83, 2), round(column - 1.29, 2)), size)
        for start, size in (((1, 1), (4, 5)), ((3, 1), (5, 4)))
        for row, column in all_cells((size[0] + 2, size[1] + 2))
    ]


@exercise(
    cases=_drags,
    hints=[
        "`nearest_step` and `steps_along` want to know how far the pointer is from `start`, so "
        "begin by subtracting to get `down` and `right`.",
        "With a `step` and a `count`, what is left is the problem of the bug hunt. If you mended "
        "`stop_at_edge`, call it.",
    ],
    draw=_draw_selection,
)
def my_snap(start: Cell, pointer: Pointer, size: Size) -> Cell:
    down, right = pointer[0] - start[0], pointer[1] - start[1]
    step = nearest_step(down, right)
    path = walk(start, step, steps_along(step, down, right) + 1)
    return [cell for cell in path if inside(cell, size)][-1]


def _draw_reading(word: str | None, rows: list[str], start: Cell, end: Cell, _: object) -> Picture:
    picture = draw_grid(rows, line(start, end), alt=f"A selection from {start} to {end}: {word}")
    return picture.over(boards.cursor(start), Text(repr(word)[:16], 2, 3.35, 0.32))


@exercise(
    cases=[
        (_ROWS, start, end, words)
        for words in (["TOAD", "TEN", "NEW"], ["NET", "TEN", "OWE"])
        for start in all_cells((3, 4))
        for end in all_cells((3, 4))
        if len(line(start, end)) > 2
    ],
    hints=[
        "`line(start, end)` gives the cells. Join the letters in them into one string.",
        "`text[::-1]` is `text` backwards. Look for `text` in `words` first, and then for that.",
    ],
    draw=_draw_reading,
)
def selected_word(rows: list[str], start: Cell, end: Cell, words: list[str]) -> str | None:
    text = "".join(rows[row][column] for row, column in line(start, end))
    for reading in (text, text[::-1]):
        if reading in words:
            return reading
    return None


steady_diagonal = Question(
    "A very steady hand drags along HERON, missing the centres of its end cells by about a tenth "
    "of a cell. How often does it touch those five cells and no others?",
    {
        "Nearly always": "That is so for a word that runs across. Where do diagonal cells meet?",
        "About half the time": "It would have to pass exactly through four corners in a row.",
        "Hardly ever": "Cells on a diagonal meet only at a corner, and a corner has no width.",
    },
    answer="Hardly ever",
)

sector_border = Question(
    "A drag has gone 2 cells down and 4 to the right. Which direction is it closest to?",
    {
        "Right": "Half as far down as across sounds like half of 45°, but it is more than that.",
        "Down-right": "Its angle is past 22.5°, which is half-way between the two.",
        "It is a tie": "It ends half-way between the two lines, but angles do not divide that way.",
    },
    answer="Down-right",
)

easier_diagonal = Question(
    "With snapping and a shaky hand, which is easier to select: a word of five letters that runs "
    "across, or one on a diagonal?",
    {
        "Across": "It was by far the easier at first. But what mistake is still possible?",
        "The diagonal": "Its letters are further apart, so it is harder to stop on the wrong one.",
        "They are the same": "Their sectors are equally wide. Are their steps equally long?",
    },
    answer="The diagonal",
)
