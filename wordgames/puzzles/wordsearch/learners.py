"""Letting a learner's own strategy or filler into the generator, with the guarantees kept."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from wordgames.errors import PuzzleError
from wordgames.grid.geometry import Cell, Path, Rows, Step, walk
from wordgames.puzzles.wordsearch.bitboards import by_score, ones, shift
from wordgames.puzzles.wordsearch.filling import Filler
from wordgames.puzzles.wordsearch.layout import Layout
from wordgames.puzzles.wordsearch.placing import Offers, place
from wordgames.steps import ask
from wordgames.words.cells import Letters, to_cells
from wordgames.words.parsing import Word

MOST_WORK = 100_000  # words times cells: listing every spot for more would take too long


class Spot(NamedTuple):
    """A place where a word could go."""

    start: Cell
    step: Step
    length: int
    crossings: int  # how many of its cells hold the right letter already

    @property
    def cells(self) -> Path:
        return walk(self.start, self.step, self.length)


Strategy = Callable[[list[Spot], Rows, Random], Spot]  # chooses among a word's legal spots


def place_with(
    strategy: Strategy, layout: Layout, words: list[Word], rng: Random, effort: int
) -> None:
    if len(words) * len(layout.indexes) > MOST_WORK:
        raise PuzzleError(
            f"Your strategy would have too many spots to look at: {len(words):,} words times "
            f"{len(layout.indexes):,} cells is past the limit of {MOST_WORK:,}."
        )
    for word in words:
        place(layout, word, _choices(strategy, layout, word, rng))


def _choices(strategy: Strategy, layout: Layout, word: Word, rng: Random) -> Offers:
    """The learner's choice and, if that would break a guarantee, their choice from the rest."""
    spots, rows = _spots(layout, word), layout.rows()

    def take(choice: object) -> Spot:
        if not isinstance(choice, tuple) or choice not in spots:
            raise PuzzleError("It must return one of the spots that it is given.")
        return spots.pop(spots.index(choice))

    while spots:
        steps = 100_000 + 2_000 * len(spots)
        spot = ask("strategy", strategy, (list(spots), rows, rng), steps, take)
        yield layout.index(spot.start), layout.index(spot.step)


def _spots(layout: Layout, word: Word) -> list[Spot]:
    """Every legal spot, in order of start and then of step."""
    filled, length, spots = layout.shape ^ layout.free, len(word.letters), []
    for step, stride in zip(layout.directions, layout.strides, strict=True):
        crossing = (shift(filled, i * stride) for i in range(length))
        for count, starts in enumerate(by_score(layout.starts(word, stride), crossing)):
            spots += [Spot(start, step, length, count) for start in layout.path(ones(starts))]
    return sorted(spots)


def letter_from(filler: Filler, hidden: Letters, rng: Random, language: str | None) -> str:
    def one_letter(answer: object) -> str:
        cells = to_cells(answer, language) if isinstance(answer, str) else ()
        if len(cells) != 1:
            raise PuzzleError("It must return one letter, such as 'E'.")
        return cells[0]

    return ask("filler", filler, (hidden, rng), 100_000 + 100 * len(hidden), one_letter)
