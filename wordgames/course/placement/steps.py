"""Real runs of three ways to place words, as frames for the stepper."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from random import Random

from wordgames.course.figures import blank, draw_grid, side_by_side
from wordgames.course.placement.figures import draw_bits, draw_spot, spot_name, verdict_on
from wordgames.course.steppers import Frame
from wordgames.drawing import boards
from wordgames.drawing.colours import GOOD, MISS, SOFT_INK
from wordgames.drawing.pictures import Picture
from wordgames.errors import listed
from wordgames.games.wordsearch.draft import Draft, ForbiddenWords, Line
from wordgames.games.wordsearch.place import greedily
from wordgames.games.wordsearch.repair import repair_rounds
from wordgames.grid.bitboards import shift
from wordgames.grid.geometry import DIRECTIONS, Cell, Step, all_cells, size_of, walk
from wordgames.words.wordlists import Word, parse_words

OpenGrid = list[list[str]]

_MOST_TRIES, _MOST_ROUNDS = 300, 40


def attempt_frames(
    words: Iterable[str],
    side: int,
    guess: Callable[[OpenGrid, Random], tuple[Cell, Step]],
    rng: Random,
) -> Iterator[Frame]:
    """Each spot that `guess` tries for each word, and what is wrong with it."""
    grid = blank((side, side))
    for word in words:
        for count in range(1, _MOST_TRIES + 1):
            start, step = guess(grid, rng)
            legal, reason = verdict_on(grid, word, start, step)
            sentence = f"{word}, try {count}: {spot_name(start, step)}, "
            sentence += f"it is {reason}. In it goes." if legal else f"{reason}."
            yield draw_spot(grid, word, start, step), sentence
            if legal:
                for letter, (row, column) in zip(word, walk(start, step, len(word)), strict=True):
                    grid[row][column] = letter
                break


def shift_frames(
    grid: OpenGrid, word: str, stride: int, holding: Mapping[str, int]
) -> Iterator[Frame]:
    """The starts that are left after each letter has had its say."""
    rows, columns = size_of(grid)
    width = columns + 1 if rows > 1 else columns  # one row has no next row to guard
    starts = (1 << rows * width) - 1
    for i, letter in enumerate(word):
        allowed = holding.get("", 0) | holding.get(letter, 0)
        shifted = shift(allowed, i * stride)
        starts &= shifted
        panels = {
            "The grid": replace(draw_grid(grid), scale=34),
            f"Where {letter} may land": draw_bits(allowed, grid, width),
            f"That, shifted by {i * stride}": draw_bits(shifted, grid, width),
            "Starts still possible": draw_bits(starts, grid, width),
        }
        sentence = (
            f"{letter} is {i} step{'' if i == 1 else 's'} from the start, so shift by "
            f"{i} × {stride}, and AND. Starts still possible: {starts.bit_count()}."
        )
        yield side_by_side(panels, columns=2), sentence


def repair_frames(entries: Iterable[str], side: int, rng: Random) -> Iterator[Frame]:
    """The package's greedy pass, and then each of its rounds of repair."""
    words = sorted(parse_words(entries), key=lambda word: -len(word.letters))
    size = (side, side)
    draft = Draft(size, all_cells(size), DIRECTIONS.values(), ForbiddenWords())
    greedily(draft, words, rng, effort=0)
    before = dict(draft.lines)
    yield _draw(draft, before), f"After the greedy pass, {_waiting(words, before)}."
    for number, latest in enumerate(islice(repair_rounds(draft, words, rng), _MOST_ROUNDS), 1):
        lifted = listed(word.text for word in latest.lifted) or "nothing"
        yield _draw(draft, before, latest.lifted, MISS), f"Round {number}: choose {lifted}."
        lines = {word: line for word, line in before.items() if word not in latest.lifted}
        yield _draw(draft, lines), "Lift them out. Letters shared with other words stay."
        for word, line in latest.placed.items():
            lines[word] = line
            yield _draw(draft, lines, [word], GOOD), f"{word.text} takes its best spot."
        before = dict(draft.lines)
        outcome = "Keep this" if latest.kept else "Too much has been lost, so put it all back"
        yield _draw(draft, before), f"{outcome}: {_waiting(words, before)}."


def _waiting(words: list[Word], lines: Mapping[Word, Line]) -> str:
    missing = listed(word.text for word in words if word not in lines)
    return f"there is no room for {missing}" if missing else "every word is in"


def _draw(
    draft: Draft, lines: Mapping[Word, Line], marked: Iterable[Word] = (), colour: str = ""
) -> Picture:
    grid = blank(draft.size)
    for word, line in lines.items():
        for letter, (row, column) in zip(word.letters, draft.path(line), strict=True):
            grid[row][column] = letter
    plain = (boards.capsule(draft.path(line), SOFT_INK, 0.12) for line in lines.values())
    coloured = (boards.capsule(draft.path(lines[word]), colour, 0.3) for word in marked)
    return draw_grid(grid, alt=f"A tight grid with {len(lines)} words in it").over(
        *plain, *coloured
    )
