"""The named strategies. Each places what it can of the words, which come longest first."""

from collections.abc import Callable
from random import Random

from wordgames.errors import PuzzleError
from wordgames.puzzles.wordsearch.bitboards import bitboard
from wordgames.puzzles.wordsearch.layout import Layout
from wordgames.puzzles.wordsearch.placing import place, roomiest, shuffled, tightest
from wordgames.puzzles.wordsearch.repair import repair_rounds
from wordgames.words.parsing import Word

Placer = Callable[[Layout, list[Word], Random, int], None]  # the number is the effort

RANDOM_TRIES = 300


def in_rows(layout: Layout, words: list[Word], rng: Random, effort: int) -> None:
    """Each word runs across, in a row of its own."""
    stride = next((stride for stride in layout.strides if abs(stride) == 1), None)
    if stride is None:
        raise PuzzleError("The 'rows' strategy needs 'right' or 'left' among the directions.")
    unused, top_row = layout.shape, bitboard(range(layout.width))
    for word in words:
        if place(layout, word, shuffled({stride: layout.starts(word, stride) & unused}, rng)):
            row = layout.lines[word][0] // layout.width
            unused &= ~(top_row << row * layout.width)


def at_random(layout: Layout, words: list[Word], rng: Random, effort: int) -> None:
    """Try a random start and direction, up to 300 times for each word."""
    for word in words:
        starts = {stride: layout.starts(word, stride) for stride in layout.strides}
        for _ in range(RANDOM_TRIES):
            layout.steps += 1
            start, stride = rng.choice(layout.indexes), rng.choice(layout.strides)
            if starts[stride] >> start & 1 and layout.try_at(word, start, stride):
                break


def greedily(layout: Layout, words: list[Word], rng: Random, effort: int) -> None:
    """Give each word the spot with the most crossings, and never go back."""
    for word in words:
        place(layout, word, tightest(layout, word, rng))


def with_repair(layout: Layout, words: list[Word], rng: Random, effort: int) -> None:
    """Spread the words out if there is room. If not, pack them tightly and repair the rest."""
    if _spread(layout, words, rng):
        return
    for word in list(layout.lines):
        layout.lift(word)
    greedily(layout, words, rng, effort)
    slowness = 1 + len(layout.indexes) // 2_000  # a step takes longer on a big grid
    limit = layout.steps + effort * 1_000 // slowness
    rounds = repair_rounds(layout, words, rng)
    while layout.steps < limit and next(rounds, None):
        pass


def _spread(layout: Layout, words: list[Word], rng: Random) -> bool:
    """Use the directions in turn, and make about one word in three cross another."""
    uses = dict.fromkeys(rng.sample(layout.strides, len(layout.strides)), 0)
    letters = 0
    for count, word in enumerate(words):
        crossings = letters - len(layout.words_at)
        strides = sorted(uses, key=uses.__getitem__)
        if not place(layout, word, roomiest(layout, word, strides, 3 * crossings < count, rng)):
            return False
        uses[layout.lines[word].step] += 1
        letters += len(word.letters)
    return True


STRATEGIES: dict[str, Placer] = {
    "rows": in_rows,
    "random": at_random,
    "greedy": greedily,
    "repair": with_repair,
}
