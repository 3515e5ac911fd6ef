"""Ways to choose a spot for one word. Each offers its spots best first."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from wordgames.puzzles.wordsearch.bitboards import by_score, clear_starts, random_one, shift
from wordgames.puzzles.wordsearch.layout import Layout
from wordgames.words.parsing import Word

Offers = Iterator[tuple[int, int]]  # each spot as (start, stride)

MOST_REFUSALS = 40  # a word whose spots keep breaking a guarantee counts as not fitting


def place(layout: Layout, word: Word, offers: Offers) -> bool:
    """Put a word in the first spot on offer that keeps the guarantees."""
    layout.steps += 1
    for start, stride in islice(offers, MOST_REFUSALS):
        if layout.try_at(word, start, stride):
            return True
        layout.steps += 1
    return False


def shuffled(starts: dict[int, int], rng: Random) -> Offers:
    """The spots in a bitboard of starts for each stride, in a random order."""
    while strides := [stride for stride in starts if starts[stride]]:
        stride = rng.choice(strides)
        start = random_one(starts[stride], rng)
        yield start, stride
        starts[stride] ^= 1 << start


def tightest(layout: Layout, word: Word, rng: Random) -> Offers:
    """The spots with the most crossings first, since every crossing saves a cell."""
    filled, length = layout.shape ^ layout.free, len(word.letters)
    scored: dict[int, list[int]] = {}
    for stride in layout.strides:
        if starts := layout.starts(word, stride):
            scored[stride] = by_score(starts, (shift(filled, i * stride) for i in range(length)))
    for score in reversed(range(max(map(len, scored.values()), default=0))):
        yield from shuffled(
            {s: bits[score] for s, bits in scored.items() if score < len(bits)}, rng
        )


def roomiest(
    layout: Layout, word: Word, strides: Iterable[int], cross: bool, rng: Random
) -> Offers:
    """For each stride in turn: spots that cross if asked, then those in open space, then any."""
    for stride in strides:
        if cross:
            crossing_nothing = clear_starts(len(word.letters), stride, layout.free)
            best = layout.starts(word, stride) ^ crossing_nothing
        else:
            best = clear_starts(len(word.letters), stride, _open_space(layout))
        yield from islice(shuffled({stride: best}, rng), 4)
        yield from islice(shuffled({stride: layout.starts(word, stride) ^ best}, rng), 4)


def _open_space(layout: Layout) -> int:
    """The free cells with no letter beside them."""
    filled = layout.shape ^ layout.free
    beside = filled | filled << 1 | filled >> 1
    return layout.free & ~(beside | beside << layout.width | beside >> layout.width)
