"""The questions of lesson 4, and the exercises and questions of its optional notebooks."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from random import Random
from typing import Any

from wordgames.course.answers import unfair
from wordgames.course.attempts import Case, Wrong
from wordgames.course.exercise import exercise
from wordgames.course.feedback import brief
from wordgames.course.figures import blank, captioned, draw_grid, side_by_side
from wordgames.course.finished import placing
from wordgames.course.finished._types import Grid
from wordgames.course.placement.cases import WORDS, grid_of, grid_with_room, random_grid
from wordgames.course.placement.figures import draw_arrows, draw_bits, verdict_on
from wordgames.course.placement.samples import Tally, choices_fault, sample_choices
from wordgames.course.questions import Question
from wordgames.drawing.colours import HINT
from wordgames.drawing.pictures import Picture
from wordgames.games.wordsearch.place import Spot
from wordgames.grid.bitboards import shift
from wordgames.grid.geometry import DIRECTIONS, Path, Rows, all_cells, inside, line, walk

_FILLER_CALLS = 600
_NINE_CELLS = 0b111_0111_0111  # 3 by 3, with a guard column


def _yielded(function: Callable[..., object], row: list[str], word: str) -> object:
    columns = function(row, word)
    if not inspect.isgeneratorfunction(function):
        raise Wrong("This has to be a generator: hand back each column with `yield`, not `return`.")
    return columns


def _explain_columns(expected: list[int], columns: list[Any], row: list[str], word: str) -> str:
    for column in columns:
        if type(column) is not int:
            return f"Yield each column's number by itself, not {brief(column)}."
        if column not in expected:
            reason = verdict_on([row], word, (0, column), (0, 1))[1]
            return f"{word} cannot start in column {column}: {reason}."
    missed = [column for column in expected if column not in columns]
    return f"{word} fits from column {missed[0]}, which was not yielded." if missed else ""


def _draw_columns(columns: list[int], row: list[str], word: str) -> Picture:
    shaded = {(0, column): HINT for column in columns}
    return draw_grid([row], shaded=shaded, alt=f"A row, with {word} said to start at {columns}")


@exercise(
    cases=[
        (row, word) for row in grid_of(".. ... O.. .O.. ..X.O. X.O..X. .") for word in ("OX", "FOX")
    ],
    random_case=lambda rng: (random_grid(rng, 1, rng.randint(1, 9))[0], rng.choice(WORDS)),
    hints=[
        "Try each column in turn. The last one worth trying is `len(row) - len(word)`.",
        "From that column, letter `i` of the word lands on `row[column + i]`. If each of those is "
        "empty or the same letter, `yield column`, and let the loop go on.",
    ],
    noun="column",
    run=_yielded,
    explain=_explain_columns,
    draw=_draw_columns,
)
def starts_across(row: list[str], word: str) -> Iterator[int]:
    for column in range(len(row) - len(word) + 1):
        legal = True
        for i, letter in enumerate(word):
            if row[column + i] not in ("", letter):
                legal = False
        if legal:
            yield column


class _Offered(Spot):
    """A spot that keeps the feedback short, by showing only what the exercise is about."""

    def __repr__(self) -> str:
        return f"<{self.start}: {self.crossings} crossing{'' if self.crossings == 1 else 's'}>"


def _offer(grid: Grid, word: str, rng: Random, most: int) -> Case:
    """Some of a word's spots, as the package hands them to a strategy."""
    spots = [
        _Offered(*spot, len(word), placing.count_crossings(grid, word, *spot))
        for spot in placing.legal_spots(grid, word)
    ]
    return rng.sample(spots, min(most, len(spots))), tuple(map(tuple, grid)), Random(rng.random())


def _scores(spots: list[Spot]) -> dict[Spot, int]:
    return {spot: spot.crossings for spot in spots}


def _choose_often(
    strategy: Callable[..., object], spots: list[Spot], rows: Rows, rng: Random
) -> Tally:
    """Like the package, give each call a list of its own to sort or shuffle."""
    return sample_choices(lambda: strategy(list(spots), rows, rng), _scores(spots))


@exercise(
    cases=[
        _offer(grid_of(rows), "OX", Random(0), 10)
        for rows in ("O.", "..", "..X", "O..", "...", ".O.", "O...OX")
    ],
    random_case=lambda rng: _offer(*grid_with_room(rng), rng, 5),
    trials=12,
    hints=[
        "Do it in two halves. First find the largest `spot.crossings` in the list.",
        "Then make a list of the spots that have that many, and give it to `rng.choice`.",
    ],
    run=_choose_often,
    judge=lambda tally, spots, rows, rng: choices_fault(tally, _scores(spots)),
    draw=lambda tally, spots, rows, rng: draw_arrows(rows, [spot[:2] for spot in tally]),
)
def my_strategy(spots: list[Spot], rows: Rows, rng: Random) -> Spot:
    most = max([spot.crossings for spot in spots])
    shortlist = []
    for spot in spots:
        if spot.crossings == most:
            shortlist.append(spot)
    return rng.choice(shortlist)


def _or_and_no_stride(length: int, stride: int, free: int) -> int:
    starts = free
    for i in range(1, length):
        starts |= shift(free, i)
    return starts


def _draw_room(starts: int, length: int, stride: int, free: int) -> Picture:
    grid = blank((3, 3))
    return side_by_side({"free": draw_bits(free, grid, 4), "starts": draw_bits(starts, grid, 4)})


def _explain_room(expected: int, starts: object, length: int, stride: int, free: int) -> str:
    if type(starts) is not int or starts < 0:
        return ""
    wrong = expected ^ starts
    bit = (wrong & -wrong).bit_length() - 1
    cells = ", ".join(str(bit + i * stride) for i in range(length))
    if expected >> bit & 1:
        return f"There is room from bit {bit}, along bits {cells}, but you have a 0 there."
    return f"You have a 1 at bit {bit}, but there is no room: bits {cells} are not all free cells."


def _random_room(rng: Random) -> Case:
    down, right = rng.choice(list(DIRECTIONS.values()))
    free = (rng.getrandbits(11) | rng.getrandbits(11)) & _NINE_CELLS
    return rng.randint(1, 4), 4 * down + right, free


@exercise(
    cases=list(product((2, 3), (1, 4, 5), (0b11, 0b111, 0b111_0101_0111, _NINE_CELLS))),
    random_case=_random_room,
    explain=_explain_room,
    hints=[
        "A start needs its first cell free *and* its second, *and* its third. Which sign is that?",
        "Going down, the second cell is not 1 bit along from the first. How far is cell `i`?",
    ],
    buggy=_or_and_no_stride,
    draw=_draw_room,
)
def room_for(length: int, stride: int, free: int) -> int:
    starts = free
    for i in range(1, length):
        starts &= shift(free, i * stride)
    return starts


def _fill_often(filler: Callable[..., object], letters: tuple[str, ...], rng: Random) -> Tally:
    drawn = [filler(letters, rng) for _ in range(_FILLER_CALLS)]
    for letter in drawn:
        if not isinstance(letter, str) or len(letter) != 1:
            raise Wrong(f"It has to return one letter, not {brief(letter)}.")
    return Tally(drawn)


@exercise(
    cases=[(tuple(word), Random(0)) for word in ("OX", "BEE", "ASSESS", "BANANA")],
    random_case=lambda rng: (tuple("".join(rng.sample(WORDS, 3))), Random(rng.random())),
    trials=3,
    hints=[
        "If a third of the hidden letters are B, a third of the filler should be B too.",
        "`letters` has its repeats in it, so it is a weighted bag already. Draw one from it.",
    ],
    run=_fill_often,
    judge=lambda tally, letters, rng: unfair(tally, Tally(letters), "call"),
)
def my_filler(letters: tuple[str, ...], rng: Random) -> str:
    return rng.choice(letters)


def _draw_copy(accident: bool, copy: Path, hidden: list[Path]) -> Picture:
    alt = f"Hidden words as capsules, and a copy shaded at {copy}"
    picture = draw_grid(blank((3, 5)), *hidden, shaded=dict.fromkeys(copy, "#d9d4c5"), alt=alt)
    verdict = "an accident" if accident else "allowed"
    return captioned(replace(picture, scale=32), f"The grey copy is {verdict}.")


_TOP, _CORNER, _SIDE = line((0, 0), (0, 3)), line((0, 3), (0, 4)), line((0, 0), (2, 0))


def _random_copy(rng: Random) -> Case:
    """Hidden words, and a copy that is often a piece of one of them."""
    size = (3, 5)
    lines = [
        path
        for start, step, length in product(all_cells(size), DIRECTIONS.values(), (2, 3, 4))
        if inside((path := walk(start, step, length))[-1], size)
    ]
    hidden = rng.sample(lines, rng.randint(1, 4))
    cells = set(rng.choice(hidden))
    return rng.choice([path for path in lines if len(cells & set(path)) > 1]), hidden


def _explain_accident(accident: bool, answer: object, copy: Path, hidden: list[Path]) -> str:
    if not isinstance(answer, bool):
        return ""
    if accident:
        return "No one hidden word has every cell of this copy, so it is an accident."
    return "One hidden word has every cell of this copy, so it is no accident."


@exercise(
    cases=[
        (copy, hidden)
        for copy in (
            _TOP[:2],
            _TOP[2:0:-1],
            _TOP,
            _SIDE[1:],
            ((1, 0), (0, 1)),
            line((0, 2), (0, 4)),
            line((0, 0), (0, 4)),
        )
        for hidden in ([], [_TOP], [_TOP, _SIDE], [_CORNER, _TOP])
    ],
    hints=[
        "Take the hidden words one at a time. Does this one have every cell of the copy?",
        "Count the cells of the copy that are `in` that path. One word with them all makes the "
        "copy allowed, so you know that it is an accident only when the loop has finished.",
    ],
    random_case=_random_copy,
    trials=40,
    explain=_explain_accident,
    draw=_draw_copy,
)
def is_accident(copy: Path, hidden: list[Path]) -> bool:
    for path in hidden:
        shared = 0
        for cell in copy:
            if cell in path:
                shared += 1
        if shared == len(copy):
            return False
    return True


wasp_tries = Question(
    "WASP has four letters, and half of this grid is empty. How many guesses will it need?",
    {
        "A few": "Look for a row, a column or a diagonal that it could use.",
        "A few hundred": "That would be so if there were one legal spot. Can you find one?",
        "No number is enough": "Every line of four cells has a letter in the way.",
    },
    answer="No number is enough",
)

spots_for_ox = Question(
    "How many legal spots does OX have in `tiny`?",
    {
        "2": "There are those that start on the O. Could OX lie in the bottom row, too?",
        "4": "Two start on the O: down, and down-right. Two lie in the bottom row, one each way.",
        "6": "The X cannot land on the O or the W, and the O cannot land on the W.",
    },
    answer="4",
)

packing_order = Question(
    "In which order will the fewest of the 15 creatures be left out?",
    {
        "Shortest first": "They go in easily, but what do they leave for SPARROW?",
        "Longest first": "A long word needs a long gap, and those are the first to go.",
        "It makes no difference": "The letters are the same. Are the gaps that they leave?",
    },
    answer="Longest first",
)

twenty_tries = Question(
    "Suppose that each try has an even chance of failing. How often will 20 tries all fail?",
    {
        "1 time in 40": "The chances multiply: two tries both fail 1 time in 4, and three 1 in 8.",
        "1 time in 400": "It is rarer than that after only nine tries.",
        "1 time in a million": "Each try halves the chance, and twenty halvings go a long way.",
    },
    answer="1 time in a million",
)

lost_states = Question(
    "With 300 guesses for each, how many of the 50 states will be left out of a 20 by 20 grid?",
    {
        "One or two": "Random spots waste far more room than that.",
        "About ten": "The early words go in anywhere, and chop the space into useless scraps.",
        "More than half": "It is not as bad as that: half of them need only half the cells.",
    },
    answer="About ten",
)

telltale_letters = Question(
    "The filler is uniform, and you see a Z. What does that tell you?",
    {
        "It is probably in a word": "Uniform filler has as many Z's as E's. Do the words?",
        "It is probably filler": "Few words have a Z, but 1 in 26 of the other cells do.",
        "Nothing": "That would be a fair puzzle. This one is not.",
    },
    answer="It is probably filler",
)

second_cat = Question(
    "We hide CAT, RAT and ANT in a 10 by 10 grid, with filler from their own letters. How many "
    "of 100 such puzzles will have a second copy of one of them?",
    {
        "About 5": "There are hundreds of lines of three cells, and only five different letters.",
        "About half": "Each line has a small chance, but there are hundreds of lines.",
        "All or nearly all": "With hundreds of lines and five letters, it is hard to avoid.",
    },
    answer="All or nearly all",
)

packing_gibberish = Question(
    "We swap each state for as many random letters. Which list packs better into 19 by 19?",
    {
        "Neither: only the lengths matter": "That would be so if words never crossed.",
        "The gibberish": "It has more variety. Does that help two words to cross?",
        "The states": "Words cross only where their letters match, and these match more often.",
    },
    answer="The states",
)
