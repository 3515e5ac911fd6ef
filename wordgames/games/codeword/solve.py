"""Solving a codeword: a search for every key, and the steps that a person could follow.

The steps are the game's hints, and their effort is the puzzle's grade.
"""

import operator
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from numbers import Integral

from wordgames.errors import PuzzleError, listed
from wordgames.games.codeword.puzzle import Entry, Grade, Key, dashed, decode
from wordgames.games.codeword.word_index import Bits, Vocabulary, WordIndex, vocabulary_for
from wordgames.words.blocklist import sombre_words
from wordgames.words.cells import Letters, to_cells


@dataclass(frozen=True)
class SolverState:
    """A solver's working: the letters known so far, and the words that still fit each entry."""

    entries: list[Entry]
    word_indexes: list[WordIndex]
    fitting: list[Bits]
    key: dict[int, str]

    def learn(self, letters: Key) -> "SolverState":
        """A letter must stand wherever its number does, and nowhere else."""
        new = [(number, letter) for number, letter in letters.items() if number not in self.key]
        fitting = []
        for entry, words, bits in zip(self.entries, self.word_indexes, self.fitting, strict=True):
            for number, letter in new:
                if number in entry:  # the index's pattern takes care of any repeats
                    bits &= words.having[entry.index(number)].get(letter, 0)
                else:
                    bits &= ~words.anywhere[letter]
            fitting.append(bits)
        return SolverState(self.entries, self.word_indexes, fitting, {**self.key, **letters})

    def unfinished(self) -> list[int]:
        """The index of each entry that has an unknown number."""
        known = set(self.key)
        return [i for i, entry in enumerate(self.entries) if not known.issuperset(entry)]

    def blanks(self, index: int) -> list[int]:
        """An entry's unknown numbers, each once."""
        return [number for number in dict.fromkeys(self.entries[index]) if number not in self.key]

    def count(self, index: int) -> int:
        return self.fitting[index].bit_count()

    def candidates(self, index: int) -> Iterator[Letters]:
        return self.word_indexes[index].words_in(self.fitting[index])

    def letters_for(self, index: int, number: int) -> set[str]:
        """What a number could be, judging by one entry."""
        having = self.word_indexes[index].having[self.entries[index].index(number)]
        return {letter for letter, bits in having.items() if bits & self.fitting[index]}

    def suppose(self, index: int, word: Letters) -> "SolverState":
        return self.learn(dict(zip(self.entries[index], word, strict=True)))


def first_state(entries: Iterable[Entry], given: Key, vocabulary: Vocabulary) -> SolverState:
    entries = list(entries)
    indexes = [vocabulary.index_for(entry) for entry in entries]
    return SolverState(entries, indexes, [index.everything for index in indexes], {}).learn(given)


def keys_from(state: SolverState) -> Iterator[dict[int, str]]:
    """Every way to finish, always trying the entry that the fewest words fit."""
    if not all(state.fitting):
        return
    unfinished = state.unfinished()
    if not unfinished:
        yield dict(sorted(state.key.items()))
        return
    index = min(unfinished, key=state.count)
    for word in state.candidates(index):
        yield from keys_from(state.suppose(index, word))


def solve_codeword(
    entries: Iterable[Entry], given: Key, words: Iterable[str], *, language: str | None = None
) -> Iterator[dict[int, str]]:
    """Every key that agrees with `given` and turns all the `entries` into some of `words`.

    entries   the numbers of each word, such as [[7, 4, 4, 12]]
    given     a dict from number to letter, as is each key
    words     a list or a Dictionary. A Dictionary is indexed once, so it is quicker to reuse
    language  a code such as "es", for that language's conventions

    If `words` may lack some of the answers, use `closest_key`.
    """
    entries, known, vocabulary = parse_codeword(entries, given, words, language)
    numbers, letters = {*chain(*entries), *known}, {*vocabulary.alphabet, *known.values()}
    if len(numbers) > len(letters) or len(set(known.values())) < len(known):
        return iter(())  # two numbers would have to share a letter
    return keys_from(first_state(entries, known, vocabulary))


def parse_codeword(
    entries: Iterable[Entry], given: Key, words: Iterable[str], language: str | None
) -> tuple[list[Entry], dict[int, str], Vocabulary]:
    """A solver's arguments, checked: the entries, the given letters as capitals, and the words."""
    vocabulary = vocabulary_for(words, language)
    language = language or vocabulary.language
    return _parse_entries(entries), _parse_given(given, language), vocabulary


def _parse_entries(entries: Iterable[Entry]) -> list[Entry]:
    problem = PuzzleError("entries must be lists of numbers from 1 up, such as [[7, 4, 4, 12]].")
    try:
        tidied: list[Entry] = [tuple(map(operator.index, entry)) for entry in entries]
    except TypeError:
        raise problem from None
    if not all(entry and min(entry) > 0 for entry in tidied):
        raise problem
    return tidied


def _parse_given(given: object, language: str | None) -> dict[int, str]:
    if isinstance(given, Mapping) and all(isinstance(number, Integral) for number in given):
        cells = {int(number): to_cells(str(text), language) for number, text in given.items()}
        if all(len(letters) == 1 for letters in cells.values()):
            return {number: letters[0] for number, letters in cells.items()}
    raise PuzzleError(f"given must pair numbers with single letters, as {{7: 'B'}}, not {given!r}.")


# Of total effort. One blank at a time would come to 23, and a step with five blanks is 256 alone.
EASY_UP_TO = 40
MEDIUM_UP_TO = 90

_MOST_NAMED = 4  # words that a reason spells out


@dataclass(frozen=True)
class Deduction:
    letters: dict[int, str]  # what it discovers
    entries: tuple[int, ...]  # where to look, as indexes into the puzzle's entries
    effort: int
    reason: str


def deductions(state: SolverState) -> Iterator[Deduction]:
    """The easiest step, again and again, until the key is whole or nothing more follows."""
    while step := easiest(state):
        yield step
        state = state.learn(step.letters)


def easiest(state: SolverState) -> Deduction | None:
    """The step that takes the least effort. Trial and error is the last resort."""
    if not all(state.fitting) or not state.unfinished():
        return None
    efforts = {index: effort_of(state, index) for index in state.unfinished()}
    best = None
    seen: list[int] = []
    for index in sorted(efforts, key=efforts.__getitem__):
        if best and best.effort <= efforts[index]:
            break
        steps = [best, _from_one(state, index), *(_from_two(state, i, index) for i in seen)]
        best = min(filter(None, steps), key=lambda step: step.effort, default=None)
        seen.append(index)
    return best or _by_trial(state)


def effort_of(state: SolverState, index: int) -> int:
    """Every word that fits has to be thought of, and each blank makes a word harder to see."""
    per_word: int = 4 ** (len(state.blanks(index)) - 1)
    return state.count(index) * per_word


def grade_of(state: SolverState) -> Grade:
    """A puzzle that deduction cannot finish is hard, since it takes a guess."""
    steps = list(deductions(state))
    effort = sum(step.effort for step in steps)
    found = {number: letter for step in steps for number, letter in step.letters.items()}
    if effort > MEDIUM_UP_TO or state.learn(found).unfinished():
        return "hard"
    return "easy" if effort <= EASY_UP_TO else "medium"


def _from_one(state: SolverState, index: int) -> Deduction | None:
    """The letters on which all the words that fit an entry agree."""
    options = {number: state.letters_for(index, number) for number in state.blanks(index)}
    letters = {number: min(each) for number, each in options.items() if len(each) == 1}
    if not letters:
        return None
    count, named = state.count(index), _named(state, index)
    if count == 1:
        reason = f"Only one word fits {named}: {_words(state, index)}."
    elif _can_name(state, index):
        reason = f"{named} could be {_words(state, index)}, so {_said(letters)}."
    else:
        reason = f"All {count:,} words that fit {named} agree that {_said(letters)}."
    return Deduction(letters, (index,), effort_of(state, index), reason)


def _from_two(state: SolverState, first: int, second: int) -> Deduction | None:
    """A number that two entries share, when just one letter suits them both."""
    for number in state.blanks(first):
        if number in state.entries[second]:
            both = state.letters_for(first, number) & state.letters_for(second, number)
            if len(both) == 1:
                letters = {number: both.pop()}
                reason = (
                    f"Only one letter suits both {_named(state, first)} and "
                    f"{_named(state, second)}: {_said(letters)}."
                )
                effort = effort_of(state, first) + effort_of(state, second)
                return Deduction(letters, (first, second), effort, reason)
    return None


def _by_trial(state: SolverState) -> Deduction | None:
    """Follow up each word that fits the tightest entry, in case all but one come to nothing."""
    index = min(state.unfinished(), key=state.count)
    possible = (w for w in state.candidates(index) if any(keys_from(state.suppose(index, w))))
    word, rival = next(possible, None), next(possible, None)
    if word is None or rival is not None:
        return None
    spelt = dict(zip(state.entries[index], word, strict=True))
    letters = {number: spelt[number] for number in state.blanks(index)}
    reason = (
        f"{_named(state, index)} could be {_words(state, index)}. "
        f"Try each: all but {''.join(word)} lead to an entry that no word fits."
    )
    effort = sum(effort_of(state, each) for each in state.unfinished())
    return Deduction(letters, (index,), effort, reason)


def _named(state: SolverState, index: int) -> str:
    entry = state.entries[index]
    return f"{dashed(entry)} ({decode(entry, state.key)})"


def _words(state: SolverState, index: int) -> str:
    if not _can_name(state, index):
        return f"any of {state.count(index):,} words"
    return " or ".join(sorted(map("".join, state.candidates(index))))


def _can_name(state: SolverState, index: int) -> bool:
    """The answer itself always can be. A choice has to be short, with no sombre word in it."""
    count, words = state.count(index), map("".join, state.candidates(index))
    return count == 1 or (count <= _MOST_NAMED and sombre_words().isdisjoint(words))


def _said(letters: dict[int, str]) -> str:
    return listed(f"{number} is {letter}" for number, letter in letters.items())
