"""The questions of lesson 1, and the exercise of its optional notebook."""

from random import Random

from wordgames.course.exercise import Case, exercise
from wordgames.course.grids.answer_pictures import draw_step
from wordgames.course.grids.cases import any_cell, any_step
from wordgames.course.questions import Question
from wordgames.grid.geometry import DIRECTIONS, Cell, Step, all_cells, walk


def _two_cells(rng: Random) -> Case:
    """Some are in line, and some only just miss."""
    row, column = any_cell(rng, (4, 4))
    start = row + 12, column + 12
    row, column = walk(start, any_step(rng), rng.randint(1, 12))[-1]
    return start, (row + rng.choice((0, 0, 1)), column)


def _explain_step(expected: Step | None, answer: object, start: Cell, end: Cell) -> str:
    if start == end:
        return "The two cells are the same, so no step leads from one to the other."
    if expected is None:
        return f"No row, column or diagonal joins {start} to {end}, so the answer is None."
    if answer is None:
        return f"It found no step, but {expected} leads from {start} to {end}."
    return ""


@exercise(
    cases=[(start, end) for start in ((2, 2), (1, 3), (4, 1)) for end in all_cells((5, 5))],
    random_case=_two_cells,
    hints=[
        "There are only eight steps, so you can try each one: `for name in DIRECTIONS`.",
        "A step is right if `end` is in a long enough walk from `start`. The rows apart plus the "
        "columns apart, plus one, is always long enough; `abs` drops a minus sign.",
        "Every walk begins with `start` itself, so deal with `start == end` before the loop.",
    ],
    explain=_explain_step,
    draw=draw_step,
)
def step_between(start: Cell, end: Cell) -> Step | None:
    if start == end:
        return None
    length = abs(end[0] - start[0]) + abs(end[1] - start[1]) + 1
    for name in DIRECTIONS:
        step = DIRECTIONS[name]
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
