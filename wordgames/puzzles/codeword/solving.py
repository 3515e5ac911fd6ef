"""Finding every key: rule out the words that no longer fit, and try the rest in turn."""

import operator
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from numbers import Integral

from wordgames.errors import PuzzleError
from wordgames.puzzles.codeword.entries import Entry, Key
from wordgames.puzzles.codeword.shelves import Bits, Shelf, Vocabulary, vocabulary_of
from wordgames.words.cells import Letters, to_cells
from wordgames.words.dictionary import Dictionary


@dataclass(frozen=True)
class Notes:
    """A solver's working: the letters known so far, and the words that still fit each entry."""

    entries: list[Entry]
    shelves: list[Shelf]
    fitting: list[Bits]
    key: dict[int, str]

    def learn(self, letters: Key) -> "Notes":
        """A letter must stand wherever its number does, and nowhere else."""
        new = [(number, letter) for number, letter in letters.items() if number not in self.key]
        fitting = []
        for entry, shelf, bits in zip(self.entries, self.shelves, self.fitting, strict=True):
            for number, letter in new:
                if number in entry:  # the shelf's pattern takes care of any repeats
                    bits &= shelf.having[entry.index(number)].get(letter, 0)
                else:
                    bits &= ~shelf.anywhere[letter]
            fitting.append(bits)
        return Notes(self.entries, self.shelves, fitting, {**self.key, **letters})

    def unfinished(self) -> list[int]:
        """The index of each entry that has an unknown number."""
        return [i for i, entry in enumerate(self.entries) if not self.key.keys() >= set(entry)]

    def count(self, index: int) -> int:
        return self.fitting[index].bit_count()

    def candidates(self, index: int) -> Iterator[Letters]:
        return self.shelves[index].words_in(self.fitting[index])

    def letters_for(self, index: int, number: int) -> set[str]:
        """What a number could be, judging by one entry."""
        having = self.shelves[index].having[self.entries[index].index(number)]
        return {letter for letter, bits in having.items() if bits & self.fitting[index]}

    def suppose(self, index: int, word: Letters) -> "Notes":
        return self.learn(dict(zip(self.entries[index], word, strict=True)))


def first_notes(entries: Iterable[Entry], given: Key, vocabulary: Vocabulary) -> Notes:
    entries = list(entries)
    shelves = [vocabulary.shelf_for(entry) for entry in entries]
    return Notes(entries, shelves, [shelf.everything for shelf in shelves], {}).learn(given)


def keys_from(notes: Notes) -> Iterator[dict[int, str]]:
    """Every way to finish, always trying the entry that the fewest words fit."""
    if not all(notes.fitting):
        return
    unfinished = notes.unfinished()
    if not unfinished:
        yield dict(sorted(notes.key.items()))
        return
    index = min(unfinished, key=notes.count)
    for word in notes.candidates(index):
        yield from keys_from(notes.suppose(index, word))


def solve_codeword(
    entries: Iterable[Entry], given: Key, words: Iterable[str], *, language: str | None = None
) -> Iterator[dict[int, str]]:
    """Every key that agrees with `given` and turns all the entries into some of `words`.

    `words` is a list or a Dictionary. A Dictionary is indexed once, so it is quicker to reuse.
    """
    if isinstance(words, Dictionary):
        language, vocabulary = language or words.language, vocabulary_of(words, None)
    else:
        vocabulary = Vocabulary(to_cells(word, language) for word in _texts(words))
    known = _given_letters(given, language)
    notes = first_notes(_entries(entries), known, vocabulary)
    return keys_from(notes) if len(set(known.values())) == len(known) else iter(())


def _texts(words: object) -> list[str]:
    if isinstance(words, Iterable) and not isinstance(words, str):
        texts = sorted(words, key=str)
        if all(isinstance(text, str) for text in texts):
            return texts
    raise PuzzleError("words must be a list of words, or a dictionary such as dictionary('full').")


def _entries(entries: Iterable[Entry]) -> list[Entry]:
    problem = PuzzleError("entries must be lists of numbers from 1 up, such as [[7, 4, 4, 12]].")
    try:
        tidied: list[Entry] = [tuple(map(operator.index, entry)) for entry in entries]
    except TypeError:
        raise problem from None
    if not all(entry and min(entry) > 0 for entry in tidied):
        raise problem
    return tidied


def _given_letters(given: object, language: str | None) -> dict[int, str]:
    if isinstance(given, Mapping) and all(isinstance(number, Integral) for number in given):
        cells = {int(number): to_cells(str(text), language) for number, text in given.items()}
        if all(len(letters) == 1 for letters in cells.values()):
            return {number: letters[0] for number, letters in cells.items()}
    raise PuzzleError(f"given must pair numbers with single letters, as {{7: 'B'}}, not {given!r}.")
