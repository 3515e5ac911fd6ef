"""The checks of mygames/placing.py."""

from collections.abc import Callable
from copy import deepcopy
from random import Random
from typing import Any, NamedTuple

from wordgames.course.attempts import Case, Wrong
from wordgames.course.exercise import Exercise
from wordgames.course.figures import blank, captioned, draw_grid
from wordgames.course.finished import placing
from wordgames.course.finished._types import Cell, Grid, Size, Spot, Step
from wordgames.course.finished.grid import walk
from wordgames.course.placement import faults
from wordgames.course.placement.cases import (
    WORDS,
    grid_and_word,
    grid_of,
    grid_with_room,
    random_grid,
)
from wordgames.course.placement.figures import draw_arrows, draw_spot, spot_name
from wordgames.course.placement.samples import Tally, choices_fault, sample_choices
from wordgames.drawing.pictures import Picture

legal_spots = Exercise(
    solution=placing.legal_spots,
    cases=[
        (grid_of(rows), word)
        for rows in ("..", ". .", "OW ..", "OX", "... ...", ".. .X ..", "... .O. ...")
        for word in ("OX", "FOX")
    ]
    + [(grid_of("......"), "OX"), (grid_of(". . . . . ."), "OX")],
    random_case=grid_and_word,
    trials=25,
    judge=faults.spots_fault,
    draw=lambda spots, grid, word: draw_arrows(grid, spots),
    hints=[
        "Start with an empty list. You need three loops, one inside another: over the rows, over "
        "the columns, and over the eight steps.",
        "`height, width = size_of(grid)` says how far the first two loops go, and "
        "`DIRECTIONS.values()` has the steps. A loop over `DIRECTIONS` gives only their names.",
        "In the innermost loop the start is `(row, column)`. If `fits` says yes, append "
        "`(start, step)`: one tuple, so it needs brackets of its own.",
    ],
)


def _word_at_a_spot(rng: Random) -> Case:
    """A spot along which any number of the word's letters are in place."""
    grid, word = grid_with_room(rng)
    start, step = rng.choice(placing.legal_spots(grid, word))
    for letter, (row, column) in zip(word, walk(start, step, len(word)), strict=True):
        grid[row][column] = rng.choice(["", letter])
    return grid, word, start, step


def _explain_count(
    expected: int, answer: object, grid: Grid, word: str, start: Cell, step: Step
) -> str:
    if type(answer) is not int:
        return ""
    return (
        f"{word} {spot_name(start, step)} finds {expected} of its letters in place already, "
        f"but you counted {answer}."
    )


def _draw_count(count: int, grid: Grid, word: str, start: Cell, step: Step) -> Picture:
    return captioned(draw_spot(grid, word, start, step), f"Crossings: {count}")


count_crossings = Exercise(
    solution=placing.count_crossings,
    cases=[(grid_of(row), "OWL", (0, 0), (0, 1)) for row in ("...", "O..", "..L", "OW.", "OWL")],
    random_case=_word_at_a_spot,
    explain=_explain_count,
    draw=_draw_count,
    hints=[
        "Loop over `walk(start, step, len(word))`, and look at what each of those cells holds.",
        "The spot is legal, so any cell that is not empty holds the right letter. Count those.",
    ],
)


def _offer(rows: str, word: str) -> Case:
    grid = grid_of(rows)
    return grid, word, placing.legal_spots(grid, word), Random(0)


def _random_offer(rng: Random) -> Case:
    """Only some of the legal spots, in any order."""
    grid, word = grid_with_room(rng)
    spots = placing.legal_spots(grid, word)
    return grid, word, rng.sample(spots, min(len(spots), 4)), Random(rng.random())


def _scores(grid: Grid, word: str, spots: list[Spot]) -> dict[Spot, int]:
    return {spot: placing.count_crossings(grid, word, *spot) for spot in spots}


def _choose_often(
    choose: Callable[..., object], grid: Grid, word: str, spots: list[Spot], rng: Random
) -> Tally:
    return sample_choices(lambda: choose(grid, word, spots, rng), _scores(grid, word, spots))


best_spot = Exercise(
    solution=placing.best_spot,
    cases=[
        *(_offer(rows, "OX") for rows in ("O.", "..", "O..", "..X", "...", ".O.", "OX.", ".XO")),
        (grid_of("O.."), "OX", [((0, 1), (0, 1))], Random(0)),  # a better spot is not on offer
        _offer("O...OX", "OX"),
        _offer("OW.. ..WL", "OWL"),
    ],
    random_case=_random_offer,
    trials=10,
    run=_choose_often,
    judge=lambda tally, grid, word, spots, rng: choices_fault(tally, _scores(grid, word, spots)),
    draw=lambda tally, grid, word, spots, rng: draw_arrows(grid, tally),
    hints=[
        "First make a list of scores: loop with `for start, step in spots:`, and ask "
        "`count_crossings` about each. `max` gives the highest.",
        "Then loop over `zip(spots, scores)`, and make a shortlist of the spots with that score.",
        "`rng.choice(shortlist)` picks one of them, each with an equal chance.",
    ],
)


class _Placed(NamedTuple):
    """What a call of `place_words` left in the grid, and what it returned."""

    grid: Grid
    paths: Any

    def __repr__(self) -> str:
        return repr(self.paths)


def _place(place: Callable[..., object], grid: Grid, words: list[str], rng: Random) -> _Placed:
    before = deepcopy(grid)
    placed = _Placed(grid, place(grid, words, rng))
    # A lone word in an empty grid has a tie, so the same answer every time is no accident.
    lone = len(words) == 1 and not any(map(any, before)) and any(map(any, grid))
    if lone and all(place(deepcopy(before), words, rng) == placed.paths for _ in range(20)):
        raise Wrong(f"{words[0]} always goes in the same spot. Let `best_spot` choose, with `rng`.")
    return placed


def _random_list(rng: Random) -> Case:
    grid = random_grid(rng, rng.randint(1, 3), rng.randint(2, 4), rng.choice([0, 0.2]))
    return grid, rng.sample(WORDS, rng.randint(2, 4)), Random(rng.random())


def _draw_placed(puzzle: Any, *_: object) -> Picture:
    grid, paths = puzzle
    return draw_grid(grid, *paths.values())


place_words = Exercise(
    solution=placing.place_words,
    cases=[
        (grid_of(rows), words.split(), Random(0))
        for rows, words in [
            ("...", "OX"),
            ("...", "OX OWL"),
            ("...", "OWL UP"),
            ("...", "NEWT OX"),
            ("..", "OWL"),
            ("...X", "OX"),
            ("... ...", "OX OWL"),
        ]
    ],
    random_case=_random_list,
    trials=20,
    run=_place,
    judge=lambda placed, grid, words, rng: faults.placing_fault(
        placed.grid, placed.paths, grid, words
    ),
    draw=_draw_placed,
    hints=[
        "Start with an empty dict, and loop over the words sorted with `len` as the key, in "
        "reverse.",
        "Inside the loop, ask `legal_spots` for this word's spots. Go on only if there are some.",
        "`best_spot` returns a start and a step. Give those to `write`, and then to `walk`, whose "
        "answer is the path to keep in the dict.",
    ],
)


def _words_and_paths(words: list[str], placed: list[str]) -> Case:
    return words, {word: walk((row, 0), (0, 1), len(word)) for row, word in enumerate(placed)}


def _random_outcome(rng: Random) -> Case:
    words = rng.sample(WORDS, rng.randint(1, 6))
    return _words_and_paths(words, rng.sample(words, rng.randint(0, len(words))))


def _explain_left_out(expected: list[str], answer: Any, words: list[str], paths: Any) -> str:
    for word in words:
        if word in paths and word in answer:
            return f"{word} has a path, so it was not left out. Did the loop skip it?"
        if word not in paths and word not in answer:
            return f"{word} has no path, so it should be in the list."
    return ""


left_out = Exercise(
    solution=placing.left_out,
    cases=[
        _words_and_paths(words.split(), placed.split())
        for words, placed in [("OX", ""), ("OX", "OX"), ("OX UP", "OX UP"), ("OWL OWL", "OWL")]
    ],
    random_case=_random_outcome,
    noun="word",
    exact_form=True,
    explain=_explain_left_out,
    buggy="missing = words\n"
    "for word in missing:\n"
    "    if word in paths:\n"
    "        missing.remove(word)\n"
    "return missing",
    hints=[
        "`missing = words` makes no copy. It gives the same list a second name.",
        "Removing an item moves the later ones up, so a loop over that same list skips one.",
        "Both faults go away if you start with an empty list, and add the words that have no path.",
    ],
)

_PUZZLES = 10  # of words that fit about every other try: enough to catch one who gives up early
_UNLUCKY = (["OWL", "EMU"], (1, 6))
_HOPELESS = [(["OWL"], (1, 2)), (["OWL", "ANT"], (1, 3))]


def _make(make: Callable[..., object], words: list[str], size: Size, rng: Random) -> object:
    """The first faulty puzzle of several, or else the last."""
    if (words, size) != _UNLUCKY:
        return make(words, size, rng)
    given, puzzles = list(words), set()
    for _ in range(_PUZZLES):
        puzzle = make(words, size, rng)
        if words != given or _judge_puzzle(puzzle, words, size):
            return puzzle
        puzzles.add(repr(puzzle))
    if len(puzzles) == 1:
        raise Wrong("It makes the same puzzle every time. Take all of your luck from `rng`.")
    return puzzle


def _judge_puzzle(puzzle: object, words: list[str], size: Size, *_: object) -> str:
    if (words, size) not in _HOPELESS:
        return faults.puzzle_fault(puzzle, words, size)
    return "" if puzzle is None else "These words can never all fit, so it has to return `None`."


def _draw_puzzle(puzzle: Any, words: list[str], size: Size, rng: Random) -> Picture:
    if puzzle is None:
        return captioned(draw_grid(blank(size)), "None: no puzzle of this size.")
    return _draw_placed(puzzle)


def _roomy_request(rng: Random) -> Case:
    size = rng.choice([(2, 5), (5, 2), (3, 4), (4, 3)])
    return rng.sample(WORDS, 2), size, Random(rng.random())


make_puzzle = Exercise(
    solution=placing.make_puzzle,
    cases=[
        (words, size, Random(0))
        for words, size in [
            (["OX"], (1, 3)),
            (["OX", "OX"], (2, 2)),
            (["OWL", "ANT"], (2, 3)),
            (["EEEEEK"], (2, 30)),
            _UNLUCKY,
            *_HOPELESS,
        ]
    ],
    random_case=_roomy_request,
    trials=4,
    steps=600_000,
    run=_make,
    judge=_judge_puzzle,
    draw=_draw_puzzle,
    hints=[
        "Loop over `range(TRIES)`. Each time round, make a grid and give it to `place_words`.",
        "If `left_out` gives an empty list, this try has worked: fill the grid, and return from "
        "inside the loop.",
        "`return None` belongs after the loop, where you arrive only if every try has failed.",
    ],
)
