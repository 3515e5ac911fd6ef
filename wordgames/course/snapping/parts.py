"""The checks of mygames/snapping.py."""

from random import Random

from wordgames.course.exercise import Case, Exercise
from wordgames.course.finished import snapping
from wordgames.course.grids.cases import STEPS, any_cell, any_size, any_step, grid_of
from wordgames.course.snapping import answer_pictures as pictures
from wordgames.course.snapping import cases, faults
from wordgames.grid.geometry import all_cells, inside, size_of, walk
from wordgames.grid.snapping import nearest_step as _true_step

_TILES = [["T", "QU", "A"], ["E", "I", "TH"], ["N", "O", "L"], ["S", "ER", "D"]]

pointer_at = Exercise(
    solution=snapping.pointer_at,
    cases=[
        (x, y, *board)
        for board in ((40, 20), (50, 30))
        for x, y in ((130, 70), (80, 40), (50, 110), (15, 240))
    ],
    random_case=lambda rng: (
        rng.randrange(-80, 800) / 2,
        rng.randrange(-40, 400),
        rng.randint(25, 80),
        rng.randrange(40),
    ),
    explain=faults.explain_pointer,
    draw=pictures.draw_pointer,
    hints=[
        "The row comes from `y` and the column from `x`. Take off the margin before you divide.",
        "`(y - margin) / cell_pixels` is 0 at the top of row 0. We want 0 half a cell lower down.",
    ],
)

nearest_cell = Exercise(
    solution=snapping.nearest_cell,
    cases=[((0.75, 2.25),), ((2.1, 0.9),), ((-0.8, 3.25),), ((2.25, -1.3),), ((1.5, 2.5),)],
    random_case=lambda rng: ((rng.randrange(-300, 900) / 100, rng.randrange(-300, 900) / 100),),
    exact_form=True,
    judge=faults.judge_cell,
    draw=pictures.draw_cell,
    hints=[
        "Row 1 reaches from 0.5 to 1.5. Which of the two ways above gives 1 for all of that?",
        "Unpack the pointer, and `round` its row and its column separately.",
    ],
)

spelling_of = Exercise(
    solution=snapping.spelling_of,
    cases=[
        (grid_of("TOAD", "EWEN"), path) for path in ([(0, 0), (0, 1)], [(1, 3), (1, 2), (1, 1)])
    ],
    random_case=lambda rng: (
        _TILES,
        rng.sample(list(all_cells(size_of(_TILES))), rng.randrange(7)),
    ),
    explain=faults.explain_spelling,
    draw=pictures.draw_spelling,
    hints=[
        "Start with an empty string, and add to it once for each cell of the path.",
        "`for row, column in path` unpacks each cell, and `grid[row][column]` is what it holds.",
    ],
)

nearest_step = Exercise(
    solution=snapping.nearest_step,
    cases=cases.drags_all_round(3, 9),
    random_case=lambda rng: cases.any_drag(rng) if rng.random() < 0.95 else (0, 0),
    exact_form=True,
    judge=faults.judge_step,
    draw=pictures.draw_direction,
    hints=[
        "Find the angle in degrees first. The step for 90° is at position 2, and that for 135° is "
        "at position 3. What takes an angle to its position?",
        "100° is 2.2 lots of 45°, and 130° is 2.9 lots. You want the nearest whole number of lots.",
        "The position is `round(angle / 45)`. For an upward drag that is negative, and `% 8` "
        "brings it round: -1 becomes 7.",
    ],
)

cells_between = Exercise(
    solution=snapping.cells_between,
    cases=[((2, 2), walk((2, 2), step, 3)[-1]) for step in STEPS],
    random_case=lambda rng: cases.any_ends(rng, (14, 14)),
    exact_form=True,
    noun="cell",
    explain=faults.explain_between,
    draw=pictures.draw_between,
    hints=[
        "Subtract `start` from `end`, to get how far down and how far right. `nearest_step` turns "
        "those into a step.",
        "From (3, 1) to (1, 3) is 2 up and 2 right, and that is 2 steps. From (3, 1) to (3, 5) is "
        "4. Which distance gives the number of steps? And how many cells is that?",
        "`walk` from `start`, for a length of `max(abs(down), abs(right)) + 1`.",
    ],
)


def _with_its_step(drag: cases.Drag) -> Case:
    return _true_step(*drag), *drag


steps_along = Exercise(
    solution=snapping.steps_along,
    cases=[_with_its_step(drag) for drag in cases.drags_all_round(2.8, 4.7)],
    random_case=lambda rng: _with_its_step(cases.any_drag(rng)),
    explain=faults.explain_steps,
    draw=pictures.draw_steps,
    hints=[
        "A distance counts if its half of the step is not 0. You want the average of those that "
        "count, without their minus signs, rounded.",
        "Unpack the step. `down * step_down` is the row's opinion: it is 0 if the row does not "
        "count, and going up makes it positive.",
        "Add the two opinions, and divide by how many count: `abs(step_down) + abs(step_right)`.",
    ],
)


def _any_overshoot(rng: Random) -> Case:
    size = any_size(rng, 14)
    return any_cell(rng, size), any_step(rng), rng.randrange(rng.choice((5, 25))), size


stop_at_edge = Exercise(
    solution=snapping.stop_at_edge,
    cases=[
        (start, step, count, size)
        for start, size in (((1, 1), (3, 5)), ((2, 2), (5, 4)), ((2, 2), (4, 6)))
        for step in STEPS
        for count in range(5)
        if sum(not inside(cell, size) for cell in walk(start, step, count + 1)) <= 2
    ],
    random_case=_any_overshoot,
    exact_form=True,
    explain=faults.explain_stop,
    draw=pictures.draw_stop,
    buggy="""
        rows, columns = size
        row = start[0] + count * step[0]
        column = start[1] + count * step[1]
        row = min(max(row, 0), rows - 1)
        column = min(max(column, 0), columns - 1)
        return row, column
    """,
    hints=[
        "Look at the picture. The row was pulled back on to the grid. What about the column?",
        "The answer has to be one of the cells on the way. `walk` can list those, and `inside` can "
        "say which of them are on the grid.",
        "A walk of `count` steps has `count + 1` cells. Return the last of them that is inside.",
    ],
)

snap = Exercise(
    solution=snapping.snap,
    cases=cases.snaps,
    random_case=cases.any_snap,
    exact_form=True,
    explain=faults.explain_snap,
    draw=pictures.draw_selection,
    hints=[
        "Your parts want to know how far the pointer is from `start`, so begin by subtracting to "
        "get `down` and `right`. Do not round them.",
        "Which way is `nearest_step`, and how far is `steps_along`. With a step and a count, what "
        "is left is the problem of the bug hunt.",
    ],
)

word_selected = Exercise(
    solution=snapping.word_selected,
    cases=cases.selections,
    random_case=cases.any_selection,
    explain=faults.explain_reading,
    draw=pictures.draw_reading,
    hints=[
        "One of your parts turns two ends into a path, and another turns a path into text.",
        "Look for that text in `words` first, and only then for `text[::-1]`.",
    ],
)
