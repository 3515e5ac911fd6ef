"""The checks of mygames/grid.py."""

from random import Random

from wordgames.course.exercise import Case, Exercise
from wordgames.course.finished import grid
from wordgames.course.grids import answer_pictures as pictures
from wordgames.course.grids import faults
from wordgames.course.grids.cases import (
    STEPS,
    any_cell,
    any_grid,
    any_size,
    any_step,
    any_word,
    grid_of,
)
from wordgames.grid.geometry import all_cells

size_of = Exercise(
    solution=grid.size_of,
    cases=[(grid_of("SUN", "ICE"),), (grid_of("AN", "NO", "TO", "IT"),)],
    random_case=lambda rng: (any_grid(rng, any_size(rng), "ABC.."),),
    exact_form=True,
    explain=faults.explain_size,
    draw=pictures.draw_size,
    hints=[
        "A grid is a list of rows, so `len` of the grid counts its rows.",
        "Each row has one item for each column, and every grid has a row 0.",
        "Return `len(grid)` and `len(grid[0])`, with a comma between them.",
    ],
)

make_grid = Exercise(
    solution=grid.make_grid,
    cases=[((2, 3),), ((4, 2),)],
    random_case=lambda rng: (any_size(rng, 14),),
    run=faults.make_two_grids,
    exact_form=True,
    explain=faults.explain_empty_grid,
    draw=pictures.draw_answer,
    starter="""
        # Unpack size into a height and a width.
        # Start with an empty list.
        # Once for each row, append a new list of empty cells.
        # Return the list of rows.
        ...
    """,
    hints=[
        "Multiplying was fine for making one row. It was the second `*` that went wrong.",
        "A loop over `range(height)` goes round once for each row. Make the row inside the loop, "
        "so that it is a new list each time.",
        'Inside the loop, append `[""] * width` to your list. Return it after the loop.',
    ],
)

grid_text = Exercise(
    solution=grid.grid_text,
    cases=[(grid_of("OX"),), (grid_of("A.", ".B"),), (grid_of("..A", "...", "AA."),)],
    random_case=lambda rng: (
        [
            [rng.choice(("A", "B", "QU", "", "")) for _ in row]
            for row in grid.make_grid(any_size(rng))
        ],
    ),
    explain=faults.explain_text,
    starter="""
        # Start a list of lines. For each row:
        #     make a new list of what to show, which is each letter or else a dot;
        #     join that with spaces, and add it to the lines.
        # Join the lines, and return them.
        ...
    """,
    hints=[
        "Do one row first. `['A', '']` has to become `['A', '.']`, and then `'A .'`.",
        "You need a loop over the rows, and inside it a loop over the letters of one row. Start "
        "an empty list just before the inner loop, and append the letter or a dot.",
        'After the inner loop, append `" ".join(shown)` to `lines`. After both, return '
        '`"\\n".join(lines)`.',
    ],
)

fill = Exercise(
    solution=grid.fill,
    cases=[
        (grid_of("O.", ".."), "XYZ", Random(1)),
        (grid_of(".OX", "..."), "ABC", Random(2)),
        (grid_of("O.", "W.", "L."), "Z", Random(3)),
        (grid.make_grid((18, 18)), "AB", Random(4)),
        (grid.make_grid((18, 20)), "EEEEZ", Random(5)),
    ],
    random_case=lambda rng: (
        any_grid(rng, any_size(rng, 6), "ABCD...."),
        any_word(rng, rng.randint(1, 8)),
        Random(rng.random()),
    ),
    changes="grid",
    run=faults.fill_by_chance,
    judge=faults.judge_filling,
    draw=pictures.draw_answer,
    starter="""
        # For each row, and each column number:
        #     if that cell is empty, put a random letter in it.
        ...
    """,
    hints=[
        "`for letter in row` cannot change the row: setting `letter` changes only that name.",
        "`for column in range(len(row))` counts the columns, and `row[column]` is then a cell "
        "that you can both look at and set.",
        'If `row[column] == ""`, set it to `rng.choice(letters)`.',
    ],
)

walk = Exercise(
    solution=grid.walk,
    cases=[((2, 3), step, 3) for step in STEPS],
    random_case=lambda rng: (
        any_cell(rng, (8, 8), beyond=1),
        rng.choice([*STEPS, (1, 2)]),
        rng.randrange(13),
    ),
    exact_form=True,
    noun="cell",
    explain=faults.explain_walk,
    draw=pictures.draw_path,
    starter="""
        # Unpack start and step.
        # Build up a list, one cell at a time.
        ...
    """,
    hints=[
        "Adding two tuples only makes a longer tuple. Unpack both, and work with the row and the "
        "column separately.",
        "Go round a loop `length` times. Each time, append the cell where you are, and then move.",
        "To append a tuple takes two pairs of brackets: `path.append((row, column))`. To move, "
        "add `down` to the row and `right` to the column.",
    ],
)


def _word_on_a_grid(rng: Random) -> Case:
    size, step = any_size(rng), any_step(rng)
    start = any_cell(rng, size)
    room = sum(grid.inside(cell, size) for cell in grid.walk(start, step, 9))
    return any_grid(rng, size, "XY...."), any_word(rng, rng.randint(1, room), "ABC"), start, step


write = Exercise(
    solution=grid.write,
    cases=[(grid.make_grid((3, 4)), "OX", (1, 2), step) for step in STEPS]
    + [(grid_of("....", ".X..", "...."), "TOOT", (1, 0), (0, 1))],
    random_case=_word_on_a_grid,
    changes="grid",
    exact_form=True,
    explain=faults.explain_writing,
    draw=pictures.draw_answer,
    hints=[
        "The path is as long as the word. Get it from `walk`, and keep it under a name.",
        "`zip` the word with the path, and each time round you have a letter and its cell.",
        "Unpack the cell into `row, column`, and set `grid[row][column]`.",
    ],
)

inside = Exercise(
    solution=grid.inside,
    cases=[
        ((row - 1, column - 1), (height, width))
        for height, width in ((3, 3), (3, 9))
        for row, column in all_cells((height + 2, width + 2))
    ],
    random_case=lambda rng: (any_cell(rng, size := any_size(rng, 12), beyond=3), size),
    explain=faults.explain_inside,
    draw=pictures.draw_inside,
    buggy="""
        row, column = cell
        width, height = size
        return row < height and column < width
    """,
    hints=[
        "A grid has four edges. How many of them does the last line look at?",
        "`0 <= row < height` says that `row` is at least 0 and less than `height`.",
        "The other bug shows only on a grid that is not square. Which comes first in a size?",
    ],
)


def _word_near_a_grid(rng: Random) -> Case:
    """Most start on the grid, and few letters are in use, so that crossings are common."""
    size = rng.randint(2, 7), rng.randint(2, 7)
    start = any_cell(rng, size, beyond=rng.random() < 0.2)
    word = any_word(rng, rng.randint(1, 6), "AB")
    return any_grid(rng, size, rng.choice(("AB", "AB..", "AB......"))), word, start, any_step(rng)


fits = Exercise(
    solution=grid.fits,
    cases=[
        (grid_of(*rows), "OWL", start, step)
        for rows in (("...", "..."), ("..L", ".W.", "O.X"), ("OWL.", "W.O.", "LOW."))
        for start in ((0, 0), (1, 0), (0, 2), (2, 0), (-1, 0), (0, 3))
        for step in STEPS
    ],
    random_case=_word_near_a_grid,
    trials=200,
    explain=faults.explain_fit,
    draw=pictures.draw_fit,
    hints=[
        "Go through the letters and their cells, as `write` does. One bad letter settles it, but "
        "one good letter proves nothing. So where does `return True` belong?",
        "Ask `inside` before you look in a cell. It needs the grid's size, and you have a part "
        "for that too.",
        "In the loop, return False if the cell is not inside, or if what it holds is neither "
        '`""` nor the letter. Return True after the loop.',
    ],
)


def _words_and_a_width(rng: Random) -> Case:
    words = [any_word(rng, rng.randint(2, 7)) for _ in range(rng.randint(1, 5))]
    return words, max(map(len, words)) + rng.randrange(4), Random(rng.random())


puzzle_in_rows = Exercise(
    solution=grid.puzzle_in_rows,
    cases=[
        (["TOAD"], 6, Random(1)),
        (["TOAD"], 4, Random(2)),
        (faults.SAMPLED_WORDS, 6, Random(3)),
        (["NEWT", "OX", "NEWT"], 6, Random(4)),
    ],
    random_case=_words_and_a_width,
    trials=50,
    steps=1_000_000,
    run=faults.deal_puzzles,
    judge=faults.judge_puzzle,
    draw=pictures.draw_answer,
    hints=[
        "Three of your parts do the work: one makes the grid, one writes each word and one adds "
        "the filler. Remember that a size and a cell are each one tuple.",
        "`enumerate(words)` gives each word with its row. In a width of 6, TOAD can start in "
        "column 0, 1 or 2. How do you get that 2 from the width and the word?",
        'Start each word at `(row, rng.randint(0, width - len(word)))`, with `DIRECTIONS["right"]`'
        " as its step. After the loop, fill the grid and return it.",
    ],
)
