"""Making room for words that did not fit: lift out a few others, and place them all again."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from wordgames.puzzles.wordsearch.layout import Layout, Line
from wordgames.puzzles.wordsearch.placing import place, tightest
from wordgames.words.parsing import Word

DARING = 1.3  # by how many letters, on average, a round may make things worse and still be kept


class Round(NamedTuple):
    lifted: dict[Word, Line]  # where they were
    placed: dict[Word, Line]  # those of them, and of the missing words, that then found a spot
    kept: bool


def repair_rounds(layout: Layout, words: list[Word], rng: Random) -> Iterator[Round]:
    """Round after round, until every word is in. It is for the caller to give up."""
    missing = [word for word in layout.missing(words) if layout.has_room(word)]
    while missing:
        waiting = rng.sample(missing, min(len(missing), 3))
        latest = _one_round(layout, waiting, rng)
        if latest.kept:
            for word in waiting:
                missing.remove(word)
            missing += layout.missing([*waiting, *latest.lifted])
        yield latest


def _one_round(layout: Layout, waiting: list[Word], rng: Random) -> Round:
    # Keeping a worse layout now and then is the way out of one that no single round improves.
    allowance = _letters_in(waiting) + rng.expovariate(1 / DARING)
    lifted = {word: layout.lift(word) for word in _neighbouring_words(layout, rng)}
    placed = {}
    for word in sorted([*lifted, *waiting], key=lambda w: -len(w.letters) * rng.uniform(1, 1.5)):
        if place(layout, word, tightest(layout, word, rng)):
            placed[word] = layout.lines[word]
        elif (allowance := allowance - len(word.letters)) < 0:
            break
    # A copy that was allowed inside a lifted word may still be spelt by those that crossed it.
    kept = allowance >= 0 and not any(any(layout.accidents_on(old)) for old in lifted.values())
    if not kept:
        for word in placed:
            layout.lift(word)
        for word, line in lifted.items():
            layout.write(word, line)
    return Round(lifted, placed, kept)


def _neighbouring_words(layout: Layout, rng: Random) -> list[Word]:
    """Two to five words met on a random stroll, so that lifting them opens one large space."""
    wanted, index = rng.randint(2, 5), rng.choice(layout.indexes)
    met: list[Word] = []
    for _ in range(50):
        met += [word for word in layout.words_at.get(index, ()) if word not in met]
        if len(met) >= wanted:
            break
        index += rng.choice(layout.axes) * rng.choice((1, -1))
    return met[:5]


def _letters_in(words: Iterable[Word]) -> int:
    return sum(len(word.letters) for word in words)
