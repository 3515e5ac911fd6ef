"""The exercises that only 1.0.0's notebook on grids sets."""

from random import Random

from wordgames.course.exercise import Case, exercise
from wordgames.course.figures import blank, draw_grid
from wordgames.course.grids.answer_pictures import draw_fit, draw_letter, labelled, with_room_for
from wordgames.course.grids.cases import (
    STEPS,
    any_cell,
    any_grid,
    any_size,
    any_step,
    any_word,
    grid_of,
)
from wordgames.course.grids.faults import explain_fit
from wordgames.course.notes import counted
from wordgames.drawing.colours import TILE
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Text, centre
from wordgames.grid.geometry import Cell, Size, Step, all_cells, inside, size_of, walk

_GRIDS = [grid_of("AB", "CD"), grid_of("SUN", "ICE"), grid_of("AN", "NO", "TD")]


@exercise(
    cases=[(grid, cell) for grid in _GRIDS[:2] for cell in all_cells(size_of(grid))],
    random_case=lambda rng: (any_grid(rng, size := any_size(rng)), any_cell(rng, size)),
    hints=[
        "The cell is a pair. Unpack it into two names first, as the code cell above does.",
        "After `row, column = cell`, pick the row out of the grid, and the column out of that.",
    ],
    explain=lambda letter, _, grid, cell: f"Row {cell[0]}, column {cell[1]} holds {letter!r}.",
    draw=draw_letter,
)
def letter_in(grid: list[list[str]], cell: tuple[int, int]) -> str:
    row, column = cell
    return grid[row][column]


def _draw_column(text: str, grid: list[list[str]], column: int) -> Picture:
    return labelled(draw_grid(grid, walk((0, column), (1, 0), len(grid))), repr(text))


@exercise(
    cases=[(grid, column) for grid in _GRIDS for column in range(len(grid[0]))],
    random_case=lambda rng: (any_grid(rng, size := any_size(rng)), rng.randrange(size[1])),
    hints=[
        "A column takes one letter from every row. Which letter of `row` is that?",
        'Collect `row[column]` for each row with a comprehension, and give the list to `"".join`.',
    ],
    explain=lambda text, _, grid, column: f"Column {column}, read down, is the string {text!r}.",
    draw=_draw_column,
)
def read_column(grid: list[list[str]], column: int) -> str:
    return "".join([row[column] for row in grid])


def _draw_last_cell(end: Cell, start: Cell, step: Step, length: int) -> Picture:
    alt = f"A word that starts at {start} and ends at {end}"
    picture = draw_grid(blank((7, 7)), [start, end], shaded={start: TILE}, alt=alt).over(
        Text("first", *centre(start), 0.3), Text("last" * (end != start), *centre(end), 0.3)
    )
    return with_room_for(picture, [end])


def _explain_last_cell(end: Cell, _: object, start: Cell, step: Step, length: int) -> str:
    steps = counted(length - 1, "step")
    return f"A word of {counted(length, 'letter')} ends {steps} from its start, in the cell {end}."


@exercise(
    cases=[((3, 4), step, length) for step in STEPS for length in (2, 3)] + [((6, 5), (0, 1), 1)],
    random_case=lambda rng: (any_cell(rng, (7, 7)), any_step(rng), rng.randint(1, 8)),
    hints=[
        "Try it on paper with a word of 3 letters. How many steps lead from its first to its last?",
        "There are `length - 1` steps. Each adds `down` to the row and `right` to the column.",
    ],
    explain=_explain_last_cell,
    draw=_draw_last_cell,
)
def last_cell(start: tuple[int, int], step: tuple[int, int], length: int) -> tuple[int, int]:
    row, column = start
    down, right = step
    steps = length - 1
    return row + steps * down, column + steps * right


def _fits_if_any_cell_does(word: str, start: Cell, step: Step, size: Size) -> bool:
    fits = False
    for cell in walk(start, step, len(word)):
        if inside(cell, size):
            fits = True
    return fits


def _overhanging_by_one_at_most() -> list[Case]:
    return [
        (word, start, step, size)
        for word, size in (("OWL", (3, 3)), ("OWL", (2, 4)), ("TOAD", (4, 3)))
        for start in (*all_cells(size), (-1, 1), (1, size[1]))
        for step in STEPS
        if sum(not inside(cell, size) for cell in walk(start, step, len(word))) <= 1
    ]


def _word_near_a_grid(rng: Random) -> Case:
    size = any_size(rng)
    return any_word(rng, rng.randint(1, 6)), any_cell(rng, size, beyond=1), any_step(rng), size


@exercise(
    cases=_overhanging_by_one_at_most,
    random_case=_word_near_a_grid,
    hints=[
        "Follow the failing case by hand. How many cells have to be inside for it to say True?",
        "One cell inside proves nothing, but one cell outside settles it. Start from True.",
    ],
    buggy=_fits_if_any_cell_does,
    explain=lambda fits, answer, *case: explain_fit(fits, answer, blank(case[3]), *case[:3]),
    draw=lambda fits, *case: draw_fit(fits, blank(case[3]), *case[:3]),
)
def word_fits(word: str, start: Cell, step: Step, size: Size) -> bool:
    fits = True
    for cell in walk(start, step, len(word)):
        if not inside(cell, size):
            fits = False
    return fits
