"""Solving a real codeword, which may hold a few words that the dictionary lacks.

The search is that of `solve`, with one more choice at each step: to give up on an entry. It is
allowed to give up on none at first, and then on one, and so on, so the first key is the closest.
`solve_typed` reads a grid that someone has typed out, and tells them what the search found.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise
from math import log
from typing import NamedTuple

import regex

from wordgames.errors import PuzzleError, listed
from wordgames.games.codeword.puzzle import (
    Entry,
    Key,
    Numbers,
    dashed,
    decode,
    paired,
    runs,
)
from wordgames.games.codeword.solve import SolverState, first_state, parse_codeword
from wordgames.games.codeword.word_index import EDGE, Vocabulary, vocabulary_for
from wordgames.games.kinds import TypedGrid
from wordgames.grid.geometry import Cell, Path, as_text, filled_cells, in_words
from wordgames.words.cells import to_cells
from wordgames.words.dictionary import dictionary
from wordgames.words.languages import reads_leftwards

MAX_STEPS = 500_000  # each is a look at one entry. A newspaper's grid takes a few thousand
SHORT_WORD = 5  # so many words have this few letters that a wrong one may fit by chance

_BLOCK = regex.compile(r"0*|'?[#.*_\p{Pd}■█⬛]+")  # a spreadsheet may put ' before a dash
_NUMBER = regex.compile(r"0*(\d{1,4})(?:\.0+)?")
_PAIR = regex.compile(
    r"(?<n>\d{1,4}) *[=:] *(?<letter>[\p{L}\p{M}]+)|(?<letter>[\p{L}\p{M}]+) *[=:] *(?<n>\d{1,4})"
)


class ClosestKey(NamedTuple):
    key: dict[int, str]
    unknown: list[Entry]
    guessed: list[int]


def closest_key(
    entries: Iterable[Entry], given: Key, words: Iterable[str], *, language: str | None = None
) -> ClosestKey:
    """The key that leaves the fewest `entries` outside `words`: none, if some key fits them all.

    These, `given` and `language` are as for `solve_codeword`. The result has three parts:
    key      a dict with a letter for every number
    unknown  the entries that it does not turn into any of the words
    guessed  the numbers whose letters are not certain

    It raises PuzzleError if over a third of the entries are unknown, or after too long a search.
    """
    return closest(*parse_codeword(entries, given, words, language))


def closest(entries: Sequence[Entry], given: Key, vocabulary: Vocabulary) -> ClosestKey:
    numbers, letters = {*chain(*entries), *given}, {*vocabulary.alphabet, *given.values()}
    if len(numbers) > len(letters):
        raise PuzzleError(
            f"There are {len(numbers)} different numbers, and only {len(letters)} letters."
        )
    if len(set(given.values())) < len(given):
        raise PuzzleError(f"A letter cannot be given for two numbers: {paired(given)}.")
    rivals, certain = _Search().run(first_state(entries, given, vocabulary))
    guesses = [_with_guesses(state, vocabulary) for state in rivals]
    key, unknown = max(guesses, key=lambda guess: _likelihood(guess[0], guess[1], vocabulary))
    if unknown and len(certain) < len(letters):
        known = {entry for entry in entries if entry not in unknown}
        certain -= _resting_on_one_short_word(known) - given.keys()
    return ClosestKey(dict(sorted(key.items())), unknown, sorted(key.keys() - certain))


class _Search:
    """Finds enough of the closest keys to know the letters on which all of them agree."""

    def __init__(self) -> None:
        self.steps = 0
        self.found: list[SolverState] = []
        self.agreed: set[tuple[int, str]] = set()

    def run(self, start: SolverState) -> tuple[list[SolverState], set[int]]:
        """Some finished states, and the numbers whose letters are agreed."""
        for allowed in range((len(start.entries) + 1) // 3 + 1):
            self._visit(start, allowed)
            cut_short = self.steps > MAX_STEPS
            if self.found:  # a search that was cut short has not heard from every rival
                return self.found, set(start.key if cut_short else dict(self.agreed))
            if cut_short:
                raise PuzzleError(
                    f"No key turned up in {MAX_STEPS:,} steps. Check the numbers, and give more "
                    "letters if you know any."
                )
        raise PuzzleError(
            "No key fits even two thirds of the entries. Check the numbers and given letters, or "
            "try other words."
        )

    def _visit(self, state: SolverState, allowed: int) -> None:
        """An entry that no word fits is unknown, and only `allowed` of them may be."""
        self.steps += len(state.entries)
        if state.fitting.count(0) > allowed:
            return
        if self.found and self.agreed <= state.key.items():
            return  # no rival that lies this way could cast doubt on another letter
        to_do = [index for index in state.unfinished() if state.fitting[index]]
        if not to_do:
            letters = set(state.key.items())
            self.agreed = self.agreed & letters if self.found else letters
            self.found.append(state)
            return
        # Few words to try and many letters to learn: then a wrong word soon shows itself.
        index = min(to_do, key=lambda i: (state.count(i) + 1) / len(state.blanks(i)))
        for word in state.candidates(index):
            self._visit(state.suppose(index, word), allowed)
            if self.steps > MAX_STEPS:
                return
        given_up = [0 if i == index else bits for i, bits in enumerate(state.fitting)]
        self._visit(replace(state, fitting=given_up), allowed)


def _resting_on_one_short_word(known: set[Entry]) -> set[int]:
    """If the dictionary lacks FAZES, then FAXES looks sure, until another word needs the X."""
    holders = Counter(number for entry in known for number in set(entry))
    short = (entry for entry in known if len(entry) <= SHORT_WORD)
    return {number for number in chain(*short) if holders[number] == 1}


def _with_guesses(state: SolverState, vocabulary: Vocabulary) -> tuple[Key, list[Entry]]:
    """A whole key, and its unknown entries. Each open number gets the likeliest spare letter."""
    unknown = [entry for entry, bits in zip(state.entries, state.fitting, strict=True) if not bits]
    key = state.key
    for number, _ in Counter(chain(*unknown)).most_common():
        if number not in key:
            trials = [key | {number: it} for it in vocabulary.alphabet if it not in key.values()]
            key = max(trials, key=lambda trial: _likelihood(trial, unknown, vocabulary))
    return key, unknown


def _likelihood(key: Key, entries: list[Entry], vocabulary: Vocabulary) -> float:
    """How much the entries look like words, by how often each letter follows the one before."""
    pairs, counts, total = vocabulary.pairs, vocabulary.counts, 0.0
    for entry in entries:
        for before, letter in pairwise([EDGE, *map(key.get, entry), EDGE]):
            if before is not None and letter is not None:
                total += log((pairs[before, letter] + 0.1) / (counts[before] + 1))
            elif letter is not None:  # after a blank, all that tells is how common it is
                total += log((counts[letter] + 1) / counts.total())
    return total


def solve_typed(grid: TypedGrid) -> str | None:
    """A grid of numbers is a codeword."""
    if not grid.is_numbers:
        return None
    words = grid.words or dictionary(grid.dictionary, language=grid.language)
    vocabulary = vocabulary_for(words, grid.language)
    given = _given(grid.given, vocabulary.language)
    rows = _numbers(grid.rows, given, vocabulary.language)
    numbers = filled_cells(rows)
    _refuse_too_many(numbers, given, len({*vocabulary.alphabet, *given.values()}))
    paths = runs(rows, reads_leftwards(vocabulary.language))
    if not paths:
        raise PuzzleError("This codeword has no entries: no two of its numbers are side by side.")
    entries = {path: tuple(numbers[cell] for cell in path) for path in paths}
    found = closest(list(entries.values()), given, vocabulary)
    shown = found.key | {number: f"{found.key[number]}?" for number in found.guessed}
    filled = as_text([[shown.get(n, "?") if n else "#" for n in row] for row in rows])
    notes = [f"{n} is given, but is not in the grid." for n in given if n not in numbers.values()]
    notes += _doubts(found, entries, vocabulary)
    return "\n".join([filled, "", f"Key: {paired(shown)}", *notes])


def _given(text: str, language: str | None) -> dict[int, str]:
    """The letters in "7=E, 12=T", or in "E=7, T=12"."""
    pairs = {(int(it["n"]), to_cells(it["letter"], language)) for it in _PAIR.finditer(text)}
    if _PAIR.sub("", text).strip(" ,;.") or any(len(cells) != 1 for _, cells in pairs):
        raise PuzzleError(f"Write given letters like '7=E, 12=T', not {text!r}.")
    given = {number: cells[0] for number, cells in sorted(pairs)}
    if len(given) < len(pairs):
        raise PuzzleError(f"A number cannot be given two letters: {text!r}.")
    return given


def _numbers(rows: list[list[str]], given: Key, language: str | None) -> Numbers:
    """A cell is a number, a block, or a given letter that stands in for its number."""
    number_of = {letter: number for number, letter in given.items()}
    cells = list(chain(*rows))
    if "X" not in number_of or not any(map(_BLOCK.fullmatch, cells)):
        if "X" in number_of and str(number_of["X"]) not in (cell.lstrip("0") for cell in cells):
            raise PuzzleError("X is a given letter, so type its number, or write blocks as #.")
        number_of |= {"X": 0, "XX": 0}

    def read(text: str, cell: Cell) -> int:
        if number := _NUMBER.fullmatch(text):
            return int(number[1])
        if _BLOCK.fullmatch(text):
            return 0
        if (letter := "".join(to_cells(text, language))) in number_of:
            return number_of[letter]
        raise PuzzleError(
            f"{text!r} at {in_words(cell)} is not a number, a block or a given letter."
        )

    return tuple(
        tuple(read(text, (r, c)) for c, text in enumerate(row)) for r, row in enumerate(rows)
    )


def _refuse_too_many(numbers: dict[Cell, int], given: Key, letters: int) -> None:
    if (count := len({*numbers.values(), *given})) > letters:
        high = [f"{n} at {in_words(cell)}" for cell, n in numbers.items() if n > letters]
        high += [f"given {n}" for n in given if n > letters or n == 0]
        raise PuzzleError(
            f"There are {count} different numbers, and only {letters} letters. "
            f"Check the {'; the '.join(high[:5])}."
        )


def _doubts(
    found: ClosestKey, entries: dict[Path, tuple[int, ...]], vocabulary: Vocabulary
) -> Iterator[str]:
    if not found.unknown:
        if found.guessed:
            yield "At least one other key fits too, so a letter with ? is a guess."
        return
    if found.guessed:
        yield "A letter with ? is a guess."
    yield "\nNo key fits every entry. These are not in the dictionary:"
    for path, entry in entries.items():
        if entry in found.unknown:
            way = "across" if path[0][0] == path[1][0] else "down"
            yield f"  {decode(entry, found.key)}: {dashed(entry)}, {way} from {in_words(path[0])}"
    yield from _slips(found, entries, vocabulary)


def _slips(
    found: ClosestKey, entries: dict[Path, tuple[int, ...]], vocabulary: Vocabulary
) -> Iterator[str]:
    """A mistyped number spoils every entry through its cell, and the right one mends them all."""
    numbers = {cell: n for path in entries for cell, n in zip(path, entries[path], strict=True)}
    sound = {cell for path in entries if entries[path] not in found.unknown for cell in path}
    for cell in sorted(numbers.keys() - sound):
        spoilt, mends = [path for path in entries if cell in path], []
        for letter in vocabulary.alphabet:
            words = [
                tuple(letter if each == cell else found.key[numbers[each]] for each in path)
                for path in spoilt
            ]
            if all(word in vocabulary for word in words):
                number = next((f"{n} = " for n in found.key if found.key[n] == letter), "")
                mends.append(f"{number}{letter} would make {listed(map(''.join, words))}")
        if mends:
            yield f"Is the {numbers[cell]} at {in_words(cell)} mistyped? {'; '.join(mends[:3])}."
