"""Filling the leftover cells, with a message and then with filler, and spelling nothing else."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import islice
from random import Random

from wordgames.errors import PuzzleError
from wordgames.fallback import call_checked
from wordgames.games.wordsearch.draft import Draft, Line
from wordgames.games.wordsearch.place import place, shuffled
from wordgames.grid.bitboards import shift
from wordgames.words.cells import Letters, to_cells
from wordgames.words.languages import alphabet_for, reads_leftwards
from wordgames.words.wordlists import Word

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


def hide_message(
    draft: Draft, message: Letters, scatter: bool, language: str | None, rng: Random
) -> list[int]:
    """Spell a message in the first free cells, as the language reads, and return those cells."""
    order = draft.indexes
    if reads_leftwards(language):
        order = sorted(order, key=lambda index: (index // draft.width, -index))
    if message and scatter:
        _scatter(draft, len(message), order, rng)
    for _ in range(200):
        free = (index for index in order if index not in draft.words_at)
        cells = list(islice(free, len(message)))
        for index, letter in zip(cells, message, strict=True):
            draft.letters[index] = letter
        copy = draft.accident_among(cells)
        if copy is None:
            return cells
        spelt = _spelling(draft, copy)
        for index in cells:
            draft.letters[index] = ""
        _interrupt(draft, rng.choice([index for index in copy if index in cells]), rng)
    raise Unavoidable(f"the message spells {spelt}")


def _scatter(draft: Draft, length: int, order: list[int], rng: Random) -> None:
    """Move words among the cells that a message will take, so that it cannot be read as it is."""

    def crowded() -> list[int]:
        """The middle of each three in a row, and of each five within eight cells."""
        free = (place for place, index in enumerate(order) if index not in draft.words_at)
        places = list(islice(free, length))
        return [
            order[places[i + more // 2]]
            for more, span in ((2, 3), (3, 5), (4, 8))
            for i in range(len(places) - more)
            if places[i + more] - places[i] < span
        ]

    for _ in range(300):
        if not (before := crowded()):
            return
        lines = dict(draft.lines)
        _interrupt(draft, rng.choice(before), rng)
        if len(crowded()) > len(before):
            moved = next(word for word in lines if draft.lines[word] != lines[word])
            draft.lift(moved)
            draft.write(moved, lines[moved])


def _interrupt(draft: Draft, index: int, rng: Random) -> None:
    """Move a word on to a cell of the message, which pushes the rest of the message along."""
    if not draft.lines:
        return
    word = rng.choice(list(draft.lines))
    old = draft.lift(word)
    through = {
        stride: draft.starts(word, stride)
        & sum(shift(1 << index, i * stride) for i in range(len(old)))
        for stride in draft.strides
    }
    if any(draft.accidents_on(old)) or not place(draft, word, shuffled(through, rng)):
        draft.write(word, old)


def add_filler(
    draft: Draft, words: list[Word], filler: str | Filler, language: str | None, rng: Random
) -> None:
    """Fill the empty cells from one of the `FILLERS`, by its name, or from a learner's function."""
    hidden = tuple(letter for word in draft.lines or words for letter in word.letters)
    alphabet = alphabet_for(hidden, language)

    def one_letter(answer: object) -> str:
        cells = to_cells(answer, language) if isinstance(answer, str) else ()
        if len(cells) != 1:
            raise PuzzleError("It must return one letter, such as 'E'.")
        return cells[0]

    if callable(filler):
        steps = 100_000 + 100 * len(hidden)
        draw = partial(call_checked, "filler", filler, (hidden, rng), steps, one_letter)
    else:
        draw = partial(rng.choice, FILLERS[filler](hidden, alphabet))
    fill(draft, draw, alphabet, rng)


def fill(draft: Draft, draw: Callable[[], str], alphabet: Alphabet, rng: Random) -> None:
    """Draw a letter for each empty cell, then change one letter of each accidental copy."""
    empty = [index for index in draft.indexes if not draft.letters[index]]
    for index in empty:
        draft.letters[index] = draw()
    filler = set(empty)
    end = draft.size[0] * draft.width
    for axis in draft.axes:
        for first in range(min(axis, end)):  # a long line, which wraps through the guard column
            for seen in draft.accidents_on(range(first, end, axis)):
                while copy := draft.accident_among([seen[-1]], [axis]):
                    cells = [index for index in copy if index in filler]
                    rng.shuffle(cells)
                    if not any(_change(draft, index, draw, alphabet, rng) for index in cells):
                        raise Unavoidable(f"the filler spells {_spelling(draft, copy)}")


def _change(
    draft: Draft, index: int, draw: Callable[[], str], alphabet: Alphabet, rng: Random
) -> bool:
    """Find a letter that spells nothing in this cell, so that no change ever needs undoing."""
    before = draft.letters[index]
    for letter in _candidates(draw, alphabet, rng):
        draft.letters[index] = letter
        if letter != before and not draft.accident_among([index]):
            return True
    draft.letters[index] = before
    return False


def _candidates(draw: Callable[[], str], alphabet: Alphabet, rng: Random) -> Iterator[str]:
    """The usual filler first, and the whole alphabet only if that is not enough."""
    for _ in range(10):
        yield draw()
    yield from sorted(alphabet, key=lambda letter: -alphabet[letter] * rng.random())


def _spelling(draft: Draft, copy: Line) -> str:
    return draft.forbidden.name_of(tuple(draft.letters[index] for index in copy))
