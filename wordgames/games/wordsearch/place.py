"""Placing words: the spots on offer to one, and strategies for a whole list, or a learner's own."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from wordgames.errors import PuzzleError
from wordgames.fallback import call_checked
from wordgames.games.wordsearch.draft import Draft
from wordgames.grid.bitboards import (
    bitboard,
    by_score,
    clear_starts,
    legal_starts,
    ones,
    random_one,
    shift,
)
from wordgames.grid.geometry import Cell, Path, Rows, Step, walk
from wordgames.words.wordlists import Word

Offers = Iterator[tuple[int, int]]  # the spots for a word, best first, each as (start, stride)
Placer = Callable[[Draft, list[Word], Random, int], None]  # the number is the effort

MOST_REFUSALS = 40  # a word whose spots keep breaking a guarantee counts as not fitting
RANDOM_TRIES = 300
MOST_WORK = 100_000  # words times cells: listing every spot for more would take too long
_HUGE_GRID = 6_000  # cells


def place(draft: Draft, word: Word, offers: Offers) -> bool:
    """Put a word in the first spot on offer that keeps the guarantees."""
    draft.steps += 1
    for start, stride in islice(offers, MOST_REFUSALS):
        if draft.try_at(word, start, stride):
            return True
        draft.steps += 1
    return False


def shuffled(starts: dict[int, int], rng: Random) -> Offers:
    """The spots in a bitboard of starts for each stride, in a random order."""
    while strides := [stride for stride in starts if starts[stride]]:
        stride = rng.choice(strides)
        start = random_one(starts[stride], rng)
        yield start, stride
        starts[stride] ^= 1 << start


def tightest(draft: Draft, word: Word, rng: Random) -> Offers:
    """The spots with the most crossings first, since every crossing saves a cell."""
    filled, length = draft.shape ^ draft.free, len(word.letters)
    scored: dict[int, list[int]] = {}
    for stride in draft.strides:
        if starts := draft.starts(word, stride):
            scored[stride] = by_score(starts, (shift(filled, i * stride) for i in range(length)))
    for score in reversed(range(max(map(len, scored.values()), default=0))):
        tied = {stride: bits[score] for stride, bits in scored.items() if score < len(bits)}
        yield from shuffled(tied, rng)


def roomiest(draft: Draft, word: Word, strides: list[int], cross: bool, rng: Random) -> Offers:
    """For each stride in turn: spots that cross if asked, then those in open space, then any."""
    length = len(word.letters)
    for offset, shape, free, holding in _bands(draft, word, rng):
        for stride in strides:
            legal = partial(legal_starts, word.letters, stride, free, holding)
            if cross:
                best = legal() ^ clear_starts(length, stride, free)
            else:
                best = clear_starts(length, stride, free & ~_beside(shape ^ free, draft.width))
            for start, _ in islice(shuffled({stride: best}, rng), 4):
                yield start + offset, stride
            for start, _ in islice(shuffled({stride: legal() ^ best}, rng), 4):
                yield start + offset, stride


def _bands(draft: Draft, word: Word, rng: Random) -> Iterator[tuple[int, int, int, dict[str, int]]]:
    """Where to look: a first cell, and the draft's `shape`, `free` and `holding` from there.

    A huge grid starts with a few rows. Looking at all of it for every word would take four times
    as long for twice the words.
    """
    if len(draft.indexes) > _HUGE_GRID:
        length = len(word.letters)
        top = rng.randrange(-length, draft.size[0] - length)
        first, end = max(top, 0) * draft.width, (top + 2 * length) * draft.width
        band = (1 << end - first) - 1
        holding = {it: draft.holding.get(it, 0) >> first & band for it in word.letters}
        yield first, draft.shape >> first & band, draft.free >> first & band, holding
    yield 0, draft.shape, draft.free, draft.holding


def _beside(cells: int, width: int) -> int:
    """The cells and their neighbours."""
    wider = cells | cells << 1 | cells >> 1
    return wider | wider << width | wider >> width


def in_rows(draft: Draft, words: list[Word], rng: Random, effort: int) -> None:
    """Each word runs across, in a row of its own."""
    stride = next((stride for stride in draft.strides if abs(stride) == 1), None)
    if stride is None:
        raise PuzzleError("The 'rows' strategy needs 'right' or 'left' among the directions.")
    unused, top_row = draft.shape, bitboard(range(draft.width))
    for word in words:
        if place(draft, word, shuffled({stride: draft.starts(word, stride) & unused}, rng)):
            row = draft.lines[word][0] // draft.width
            unused &= ~(top_row << row * draft.width)


def at_random(draft: Draft, words: list[Word], rng: Random, effort: int) -> None:
    """Try a random start and direction, up to 300 times for each word."""
    for word in words:
        starts = {stride: draft.starts(word, stride) for stride in draft.strides}
        for _ in range(RANDOM_TRIES):
            draft.steps += 1
            start, stride = rng.choice(draft.indexes), rng.choice(draft.strides)
            if starts[stride] >> start & 1 and draft.try_at(word, start, stride):
                break


def greedily(draft: Draft, words: list[Word], rng: Random, effort: int) -> None:
    """Give each word the spot with the most crossings, and never go back."""
    for word in words:
        place(draft, word, tightest(draft, word, rng))


def spread_out(draft: Draft, words: list[Word], rng: Random) -> bool:
    """Use the directions in turn, and make about one word in three cross. Did they all fit?"""
    uses = dict.fromkeys(rng.sample(draft.strides, len(draft.strides)), 0)
    letters = 0
    for count, word in enumerate(words):
        crossings = letters - len(draft.words_at)
        strides = sorted(uses, key=uses.__getitem__)
        if not place(draft, word, roomiest(draft, word, strides, 3 * crossings < count, rng)):
            return False
        uses[draft.lines[word].step] += 1
        letters += len(word.letters)
    return True


class Spot(NamedTuple):
    """A place where a word could go: `length` cells from `start`, each a `step` from the last.

    `crossings` is how many of its `cells` hold the right letter already.
    """

    start: Cell
    step: Step
    length: int
    crossings: int

    @property
    def cells(self) -> Path:
        return walk(self.start, self.step, self.length)


Strategy = Callable[[list[Spot], Rows, Random], Spot]  # chooses among a word's legal spots


def place_with(
    strategy: Strategy, draft: Draft, words: list[Word], rng: Random, effort: int
) -> None:
    if len(words) * len(draft.indexes) > MOST_WORK:
        raise PuzzleError(
            f"Your strategy would have too many spots to look at: {len(words):,} words times "
            f"{len(draft.indexes):,} cells is past the limit of {MOST_WORK:,}."
        )
    for word in words:
        place(draft, word, _choices(strategy, draft, word, rng))


def _choices(strategy: Strategy, draft: Draft, word: Word, rng: Random) -> Offers:
    """The learner's choice and, if that would break a guarantee, their choice from the rest."""
    spots, rows = _spots(draft, word), draft.rows()

    def take(choice: object) -> Spot:
        if not isinstance(choice, tuple) or choice not in spots:
            raise PuzzleError("It must return one of the spots that it is given.")
        return spots.pop(spots.index(choice))

    while spots:
        steps = 100_000 + 2_000 * len(spots)
        spot = call_checked("strategy", strategy, (list(spots), rows, rng), steps, take)
        yield draft.index(spot.start), draft.index(spot.step)


def _spots(draft: Draft, word: Word) -> list[Spot]:
    """Every legal spot, in order of start and then of step."""
    filled, length, spots = draft.shape ^ draft.free, len(word.letters), []
    for step, stride in zip(draft.directions, draft.strides, strict=True):
        crossing = (shift(filled, i * stride) for i in range(length))
        for count, starts in enumerate(by_score(draft.starts(word, stride), crossing)):
            spots += [Spot(start, step, length, count) for start in draft.path(ones(starts))]
    return sorted(spots)
