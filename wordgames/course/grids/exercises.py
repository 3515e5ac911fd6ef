"""The exercises and questions of lesson 1."""

from dataclasses import replace

from wordgames.course.exercise import Case, exercise
from wordgames.course.figures import arrow, blank, draw_grid
from wordgames.course.questions import Question
from wordgames.drawing import boards
from wordgames.drawing.colours import HINT, TILE
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Text, centre
from wordgames.grid.geometry import DIRECTIONS, Cell, Size, Step, all_cells, inside, size_of, walk

_GRIDS = [
    [list(row) for row in rows] for rows in (["AB", "CD"], ["SUN", "ICE"], ["AN", "NO", "TD"])
]


def _draw_letter(letter: str, grid: list[list[str]], cell: Cell) -> Picture:
    holding = [(r, c) for r, c in all_cells(size_of(grid)) if grid[r][c] == letter]
    return draw_grid(grid, holding, alt=f"The grid, with {letter} marked")


@exercise(
    cases=[(grid, cell) for grid in _GRIDS[:2] for cell in all_cells(size_of(grid))],
    hints=[
        "The cell is a pair. Unpack it into two names first, as the code cell above does.",
        "After `row, column = cell`, pick the row out of the grid, and the column out of that.",
    ],
    draw=_draw_letter,
)
def letter_in(grid: list[list[str]], cell: tuple[int, int]) -> str:
    row, column = cell
    return grid[row][column]


@exercise(
    cases=[(grid, column) for grid in _GRIDS for column in range(len(grid[0]))],
    hints=[
        "A column takes one letter from every row. Which letter of `row` is that?",
        'Collect `row[column]` for each row with a comprehension, and give the list to `"".join`.',
    ],
)
def read_column(grid: list[list[str]], column: int) -> str:
    return "".join([row[column] for row in grid])


def _draw_last_cell(end: Cell, start: Cell, step: Step, length: int) -> Picture:
    size = (7, 7)
    if not inside(end, size):
        raise ValueError("That is too far away to draw.")
    alt = f"A word that starts at {start} and ends at {end}"
    return draw_grid(blank(size), [start, end], shaded={start: TILE}, alt=alt).over(
        Text("first", *centre(start), 0.3), Text("last" * (end != start), *centre(end), 0.3)
    )


@exercise(
    cases=[
        (start, step, length)
        for start in ((3, 3), (3, 4))
        for step in DIRECTIONS.values()
        for length in (2, 3)
    ]
    + [((2, 2), (1, 1), 5), ((6, 5), (0, 1), 1)],
    hints=[
        "Try it on paper with a word of 3 letters. How many steps lead from its first to its last?",
        "There are `length - 1` steps. Each adds `down` to the row and `right` to the column.",
    ],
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


def _draw_fit(fits: bool, word: str, start: Cell, step: Step, size: Size) -> Picture:
    """The word, with room round the grid for the letters that fall off."""
    path = walk(start, step, len(word))
    alt = f"{word} along {path}, said {'to fit' if fits else 'not to fit'}"
    verdict = Text("fits" if fits else "does not fit", size[1] / 2, size[0] + 1.3, 0.36)
    picture = draw_grid(blank(size), path, alt=alt).over(*map(boards.letter, path, word), verdict)
    return replace(picture, margin=1.7)


def _overhanging_by_one_at_most() -> list[Case]:
    return [
        (word, start, step, size)
        for word, size in (("OWL", (3, 3)), ("OWL", (2, 4)), ("TOAD", (4, 3)))
        for start in (*all_cells(size), (-1, 1), (1, size[1]))
        for step in DIRECTIONS.values()
        if sum(not inside(cell, size) for cell in walk(start, step, len(word))) <= 1
    ]


@exercise(
    cases=_overhanging_by_one_at_most,
    hints=[
        "Follow the failing case by hand. How many cells have to be inside for it to say True?",
        "One cell inside proves nothing, but one cell outside settles it. Start from True.",
    ],
    buggy=_fits_if_any_cell_does,
    draw=_draw_fit,
)
def word_fits(word: str, start: Cell, step: Step, size: Size) -> bool:
    fits = True
    for cell in walk(start, step, len(word)):
        if not inside(cell, size):
            fits = False
    return fits


def _draw_step(step: Step | None, start: Cell, end: Cell) -> Picture:
    alt = f"The cells {start} and {end}, with the step {step}"
    picture = draw_grid(blank((5, 5)), shaded={start: TILE, end: HINT}, alt=alt)
    labels = Text("start", *centre(start), 0.3), Text("end" * (end != start), *centre(end), 0.3)
    if step not in DIRECTIONS.values() or step is None:
        return picture.over(*labels)
    x, y = centre(start)
    tail, tip = ((x + far * step[1], y + far * step[0]) for far in (0.4, 0.8))
    return picture.over(*labels, *arrow(tail, tip))


@exercise(
    cases=[(start, end) for start in ((2, 2), (1, 3), (4, 1)) for end in all_cells((5, 5))],
    hints=[
        "There are only eight steps, so you can try each one: `for step in DIRECTIONS.values()`.",
        "A step is right if `end` is in a long enough walk from `start`. The rows apart plus the "
        "columns apart, plus one, is always long enough; `abs` drops a minus sign.",
        "Every walk begins with `start` itself, so deal with `start == end` before the loop.",
    ],
    draw=_draw_step,
)
def step_between(start: Cell, end: Cell) -> Step | None:
    if start == end:
        return None
    length = abs(end[0] - start[0]) + abs(end[1] - start[1]) + 1
    for step in DIRECTIONS.values():
        if end in walk(start, step, length):
            return step
    return None


shared_rows = Question(
    'We are about to run `quick[0][0] = "X"`. How many X\'s will the grid show?',
    {
        "One": "That is what anyone would expect. Run the next code cell and see.",
        "Three, down the first column": "All three rows are the same list, as you will see.",
        "Four, along the first row": "Putting X in one place of a row does not change the others.",
    },
    answer="Three, down the first column",
)

same_seed = Question(
    "We make two separate `Random(7)`s, and ask each for ten letters. What comes out?",
    {
        "The same ten letters twice": "The seed decides everything that follows from it.",
        "Two different sets of letters": "That would happen with no seed, or two different seeds.",
        "One letter, twenty times": "Each choice moves a `Random` on, so its next may differ.",
    },
    answer="The same ten letters twice",
)

off_the_top = Question(
    "We write HERON upwards from row 2, where there is room for only HER. What happens?",
    {
        "Python raises an IndexError": "It would at the bottom edge. But what is `grid[-1]`?",
        "The O and the N are left out": "Nothing in `write` leaves a letter out.",
        "The O and the N turn up elsewhere": "Rows -1 and -2 mean something to Python.",
    },
    answer="The O and the N turn up elsewhere",
)

best_start = Question(
    "On a 5 by 5 grid, from which cell can a word of 4 letters go in the most directions?",
    {
        "The centre": "It has room on every side, but is there enough on any one side?",
        "A corner": "A corner is as good as any cell gets here, and the centre is the worst.",
        "It makes no difference": "That is true of one size of grid, but not of this one.",
    },
    answer="A corner",
)
