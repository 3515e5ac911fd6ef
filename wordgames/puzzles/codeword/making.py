"""`codeword`: lay out some words, encode them, give a few letters, and prove the result."""

import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from random import Random
from typing import Literal, get_args

from wordgames.errors import PuzzleError, listed, one_of, whole_number
from wordgames.puzzles.codeword.checking import faults
from wordgames.puzzles.codeword.deducing import grade_of
from wordgames.puzzles.codeword.entries import Grade, encode, entries_of
from wordgames.puzzles.codeword.giving import choose_given, most_used, rival
from wordgames.puzzles.codeword.layouts import MAX_WORDS, Layout, from_list, newspaper
from wordgames.puzzles.codeword.puzzle import Codeword
from wordgames.puzzles.codeword.shelves import Vocabulary, known_words
from wordgames.puzzles.codeword.solving import first_notes
from wordgames.seeds import Day, Seed, random_for, settle_seed
from wordgames.words.alphabets import alphabet_for
from wordgames.words.dictionary import Dictionary
from wordgames.words.languages import language_named, reads_leftwards
from wordgames.words.parsing import Word, parse_words
from wordgames.words.sources import Source
from wordgames.words.sources import dictionary as open_dictionary

_GRADES: dict[str, Grade] = {grade: grade for grade in get_args(Grade)}
_DRAWS = {"newspaper": 3, "list": 20}  # of given letters for one grid, in search of a grade


def codeword(
    words: Iterable[str] | None = None,
    *,
    size: int | None = None,
    given: int = 3,
    grade: str | None = None,
    include: Iterable[str] | None = None,
    dictionary: Source | None = None,
    seed: Seed | None = None,
    daily: Day = False,
    language: str | None = None,
    title: str = "",
) -> Codeword:
    """A codeword of your `words` or, without any, a newspaper's with `include` worked into it.

    `size` is a newspaper grid's side, 13 if not given. For a list it is the most a side may be.
    A word that cannot be joined is named in a warning and in the puzzle's `left_out`.
    """
    wanted = None if grade is None else one_of("grade", grade, _GRADES)
    source = None if dictionary is None else open_dictionary(dictionary, language=language)
    if language is None and source is not None:
        language = source.language
    setter = _Setter(
        style="newspaper" if words is None else "list",
        words=_own_words(words, include, language),
        given=whole_number("given", given, 1, 6),
        source=source,
        seed=settle_seed(seed, daily),
        language=None if language is None else language_named(language).code,
        title=title,
    )
    grades = set()
    for puzzle in setter.puzzles(size):
        if wanted in (None, puzzle.grade):
            if puzzle.left_out:
                warnings.warn(puzzle.notes[0], stacklevel=2)
            return puzzle
        grades.add(puzzle.grade)
    if not grades:
        raise PuzzleError("No grid with one answer could be filled. Try a larger dictionary.")
    found = listed(each for each in _GRADES if each in grades)
    raise PuzzleError(
        f"With given={given} these puzzles came out {found}, but never {wanted}. "
        "More given letters make a puzzle easier, and fewer make it harder."
    )


def _own_words(
    words: Iterable[str] | None, include: Iterable[str] | None, language: str | None
) -> list[Word]:
    if words is not None and include is not None:
        raise PuzzleError("include works words into a newspaper-style grid: give words or include.")
    own = words if words is not None else include or None
    parsed = [] if own is None else parse_words(own, language)
    if len(parsed) > MAX_WORDS:
        raise PuzzleError(f"A codeword takes at most {MAX_WORDS} words, not {len(parsed):,}.")
    return parsed


@dataclass(frozen=True)
class _Setter:
    style: Literal["newspaper", "list"]
    words: list[Word]
    given: int
    source: Dictionary | None
    seed: Seed
    language: str | None
    title: str

    def puzzles(self, size: int | None) -> Iterator[Codeword]:
        """Sound puzzles, one after another, for the caller to choose among."""
        rng = random_for(self.seed, "codeword")
        if self.style == "list":
            yield from self._encode(from_list(self.words, size, rng), rng)
            return
        if self.source is None and self.language not in (None, "en"):
            raise PuzzleError(
                f"A newspaper-style grid in {language_named(self.language).name} needs its words: "
                "give dictionary= a file of them (or 'spanish'), or give a list of your own."
            )
        for layout in newspaper(size, self.words, self.source, rng):
            yield from self._encode(layout, rng)

    def _encode(self, layout: Layout, rng: Random) -> Iterator[Codeword]:
        """The layout in numbers, with one choice of given letters after another."""
        leftwards = reads_leftwards(self.language)
        alphabet = list(alphabet_for(filter(None, chain(*layout.rows)), self.language))
        key = dict(enumerate(rng.sample(alphabet, len(alphabet)), start=1))
        numbers = encode([row[::-1] if leftwards else row for row in layout.rows], key)
        own = [word.letters for word in self.words]
        vocabulary = known_words(own, alphabet, self.language, self.source)
        entries = entries_of(numbers, leftwards)
        solution = {number: key[number] for number in chain(*entries)}
        blank = first_notes(entries, {}, vocabulary)
        # A list may be beyond settling in the dictionary, and can then still be settled in itself.
        to_settle = (
            [blank, first_notes(entries, {}, Vocabulary(own))] if self.style == "list" else []
        )
        allowed = set(own) if self.style == "list" else vocabulary
        for _ in range(_DRAWS[self.style]):
            ranked = most_used(numbers, self.given, rng)
            given = choose_given(to_settle, solution, ranked, self.given)
            notes = blank.learn(given)
            unique = rival(notes, solution) is None
            if self.style == "newspaper" and not unique:
                return  # another grid is better than giving away a rare letter
            for fault in faults(numbers, key, given, allowed, leftwards):
                raise PuzzleError(f"The checker refused the puzzle of seed {self.seed!r}. {fault}")
            yield Codeword(
                numbers=numbers,
                key=key,
                given=given,
                words=layout.words,
                left_out=layout.left_out,
                style=self.style,
                grade=grade_of(notes),
                unique=unique,
                seed=self.seed,
                language=self.language,
                title=self.title,
            )
