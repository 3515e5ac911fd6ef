"""Filling the leftover cells, with a message and then with filler, and spelling nothing else."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from random import Random

from wordgames.puzzles.wordsearch.bitboards import shift
from wordgames.puzzles.wordsearch.layout import Layout, Line
from wordgames.puzzles.wordsearch.placing import place, shuffled
from wordgames.words.cells import Letters

Filler = Callable[[Letters, Random], str]  # takes the hidden letters, and returns one letter
Alphabet = Mapping[str, int]  # each letter with its share of 1,000 letters

# Each makes the pool that filler is drawn from, out of the hidden letters and the alphabet.
FILLERS: dict[str, Callable[[Letters, Alphabet], Letters]] = {
    "words": lambda hidden, alphabet: hidden,
    "uniform": lambda hidden, alphabet: tuple(alphabet),
    "language": lambda hidden, alphabet: tuple(
        letter for letter, share in alphabet.items() for _ in range(share)
    ),
}


class Unavoidable(Exception):
    """An accidental copy that could not be removed. Its text says what spells what."""


def write_message(layout: Layout, message: Letters, order: list[int], rng: Random) -> list[int]:
    """Spell a message in the first free cells of `order`, and return those cells."""
    for _ in range(200):
        free = (index for index in order if index not in layout.words_at)
        cells = list(islice(free, len(message)))
        for index, letter in zip(cells, message, strict=True):
            layout.letters[index] = letter
        copy = next(filter(None, map(layout.accident_at, cells)), None)
        if copy is None:
            return cells
        spelt = _spelling(layout, copy)
        for index in cells:
            layout.letters[index] = ""
        _interrupt(layout, rng.choice([index for index in copy if index in cells]), rng)
    raise Unavoidable(f"the message spells {spelt}")


def _interrupt(layout: Layout, index: int, rng: Random) -> None:
    """Move a word on to a cell of the message, which pushes the rest of the message along."""
    if not layout.lines:
        return
    word = rng.choice(list(layout.lines))
    old = layout.lift(word)
    through = {
        stride: layout.starts(word, stride)
        & sum(shift(1 << index, i * stride) for i in range(len(old)))
        for stride in layout.strides
    }
    if any(layout.accidents_on(old)) or not place(layout, word, shuffled(through, rng)):
        layout.write(word, old)


def fill(layout: Layout, draw: Callable[[], str], alphabet: Alphabet, rng: Random) -> None:
    """Draw a letter for each empty cell, then change one letter of each accidental copy."""
    empty = [index for index in layout.indexes if not layout.letters[index]]
    for index in empty:
        layout.letters[index] = draw()
    filler = set(empty)
    end = layout.size[0] * layout.width
    for axis in layout.axes:
        for first in range(min(axis, end)):  # a long line, which wraps through the guard column
            for seen in layout.accidents_on(range(first, end, axis)):
                while copy := layout.accident_at(seen[-1], [axis]):
                    cells = [index for index in copy if index in filler]
                    rng.shuffle(cells)
                    if not any(_change(layout, index, draw, alphabet, rng) for index in cells):
                        raise Unavoidable(f"the filler spells {_spelling(layout, copy)}")


def _change(
    layout: Layout, index: int, draw: Callable[[], str], alphabet: Alphabet, rng: Random
) -> bool:
    """Find a letter that spells nothing in this cell, so that no change ever needs undoing."""
    before = layout.letters[index]
    for letter in _candidates(draw, alphabet, rng):
        layout.letters[index] = letter
        if letter != before and not layout.accident_at(index):
            return True
    layout.letters[index] = before
    return False


def _candidates(draw: Callable[[], str], alphabet: Alphabet, rng: Random) -> Iterator[str]:
    """The usual filler first, and the whole alphabet only if that is not enough."""
    for _ in range(10):
        yield draw()
    yield from sorted(alphabet, key=lambda letter: -alphabet[letter] * rng.random())


def _spelling(layout: Layout, copy: Line) -> str:
    return layout.watchlist.name_of(tuple(layout.letters[index] for index in copy))
