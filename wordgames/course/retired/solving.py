"""Exercises that only lesson 6 of 1.0.0 sets."""

from random import Random

from wordgames.course.exercise import Case, exercise
from wordgames.course.figures import draw_grid
from wordgames.course.solving import faults
from wordgames.drawing.pictures import Picture
from wordgames.games.zearch.draw import draw_tiles
from wordgames.games.zearch.puzzle import spelt
from wordgames.games.zearch.solve import solve_board
from wordgames.grid.geometry import (
    DIRECTIONS,
    Grid,
    Path,
    all_cells,
    inside,
    neighbours,
    size_of,
    walk,
)
from wordgames.words.trie import Match, Trie


def _random_rows(rng: Random) -> list[str]:
    return ["".join(row) for row in faults.random_rows(rng)]


@exercise(
    cases=[
        (["AT"], "AT"),
        (["TA"], "AT"),
        (["TAT"], "AT"),
        (["AX", "XT"], "AT"),
        (["AXT"], "AT"),
        (["TO", "AX", "CX"], "CAT"),
        (["COWL", "OOXW", "WXWO"], "COW"),
        (["COWL", "OOXW", "WXWO"], "OWL"),
    ],
    random_case=lambda rng: (_random_rows(rng), *faults.random_words(rng, 1)),
    trials=40,
    noun="path",
    any_order=True,
    explain=faults.explain_paths,
    draw=lambda paths, rows, word: draw_grid(rows, *paths),
    hints=[
        "Use two loops: `for start in all_cells(size)`, and in it one over `DIRECTIONS.values()`.",
        "`walk(start, step, len(word))` is the path. Check that `path[-1]` is `inside` before you "
        "read it, or a negative index will wrap round. Keep it if `spelt(rows, path) == word`.",
    ],
)
def places_of(rows: list[str], word: str) -> list[Path]:
    size = size_of(rows)
    places = []
    for start in all_cells(size):
        for step in DIRECTIONS.values():
            path = walk(start, step, len(word))
            if inside(path[-1], size) and spelt(rows, path) == word:
                places.append(path)
    return places


def _random_beginning(rng: Random) -> Case:
    rows = _random_rows(rng)
    return rows, rows[0][0] + faults.random_words(rng, 1, longest=4)[0], ((0, 0),)


def _explain_finish(expected: bool, answer: object, rows: Grid, word: str, path: Path) -> str:
    if not isinstance(answer, bool):
        return ""
    if expected:
        return f"There is a way on from {path[-1]} that spells {word}, so the answer is True."
    return f"No way on from {path[-1]} spells {word} with touching tiles, each used once."


def _draw_finish(possible: bool, rows: Grid, word: str, path: Path) -> Picture:
    whole = solve_board(rows, Trie([word]), min_length=1).get(word, path)
    return draw_tiles(rows, whole if possible else path)


@exercise(
    cases=[
        (rows, word, (start,))
        for rows, word, start in (
            (["CAT"], "CAT", (0, 0)),
            (["ACAT"], "CAT", (0, 1)),
            (["TACA"], "CAT", (0, 2)),
            (["CAXT"], "CAT", (0, 0)),
            (["NOSE"], "NON", (0, 0)),
            (["XXT", "TAO", "OXX"], "TOO", (1, 0)),
            (["TAOX", "XOCX"], "COAT", (1, 2)),
            (["TAOAX", "XXCXX"], "COAT", (1, 2)),
        )
    ],
    random_case=_random_beginning,
    trials=60,
    explain=_explain_finish,
    draw=_draw_finish,
    buggy="""
        if spelt(rows, path) == word:
            return True
        for cell in neighbours(path[-1], size_of(rows)):
            longer = (*path, cell)
            if cell not in path and word.startswith(spelt(rows, longer)):
                return can_finish(rows, word, longer)
        return False
    """,
    hints=[
        "In the failing case, two neighbours have the right letter. How many of them get a turn?",
        "A `True` from the inner call settles the matter, but a `False` only rules out that one "
        "neighbour. Return on `True`; on `False`, let the loop go on.",
    ],
)
def can_finish(rows: list[str], word: str, path: Path) -> bool:
    if spelt(rows, path) == word:
        return True
    for cell in neighbours(path[-1], size_of(rows)):
        longer = (*path, cell)
        hopeful = cell not in path and word.startswith(spelt(rows, longer))
        if hopeful and can_finish(rows, word, longer):
            return True
    return False


@exercise(
    cases=faults.BOARDS,
    random_case=lambda rng: (_random_rows(rng), faults.random_words(rng, 3, longest=4)),
    trials=12,
    run=lambda solver, rows, words: faults.pruning(rows, lambda: solver(rows, Trie(words))),
    judge=faults.judge_words,
    call="my_solver({0}, Trie({1}))",
    draw=lambda found, rows, words: draw_tiles(rows, *found.values()),
    starter='''
        found = {}

        def extend(path):
            """Put in `found` every word that this path spells or leads to."""
            ...

        for cell in all_cells(size_of(rows)):
            extend((cell,))
        return found
    ''',
    hints=[
        "`extend` has three jobs: stop if the path is hopeless, keep it if it spells a word, and "
        "call itself for each neighbour that is not in the path yet.",
        "Begin with `text = spelt(rows, path)` and `match = trie.lookup(text)`. On `NOT_FOUND`, "
        "`return`. On `FOUND`, set `found[text] = path`, but do not stop: CAT may go on to CATS.",
    ],
)
def my_solver(rows: list[str], trie: Trie) -> dict[str, Path]:
    found = {}

    def extend(path: Path) -> None:
        text = spelt(rows, path)
        match = trie.lookup(text)
        if match is Match.NOT_FOUND:
            return
        if match is Match.FOUND:
            found[text] = path
        for cell in neighbours(path[-1], size_of(rows)):
            if cell not in path:
                extend((*path, cell))

    for cell in all_cells(size_of(rows)):
        extend((cell,))
    return found
