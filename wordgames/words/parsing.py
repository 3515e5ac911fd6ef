"""Checking the entries of a word list, and merging its repeats."""

from collections.abc import Iterable
from typing import NamedTuple

import regex

from wordgames.errors import PuzzleError
from wordgames.words.cells import Letters, to_cells
from wordgames.words.entries import text_entries
from wordgames.words.languages import language_named
from wordgames.words.tidying import Entry
from wordgames.words.trie import several

_DAMAGE = regex.compile(r"(?!\s)[\p{Cc}\p{Cs}\ufffd]")


class Word(NamedTuple):
    text: str  # as typed, for lists
    letters: Letters


def parse_word(text: object, language: str | None = None) -> Word:
    """One entry of a word list. A `|` keeps two letters apart (bi|jou) and is not shown."""
    if not isinstance(text, str):
        raise PuzzleError(f"{text!r:.80} cannot be a word: it is not text.")
    if _DAMAGE.search(text):
        raise PuzzleError(f"{text!r:.80} cannot be a word: it has a damaged character. Retype it.")
    letters = to_cells(text, language)
    if all(letter.isdecimal() for letter in letters):
        raise PuzzleError(f"{text!r:.80} cannot be a word: it has no letters.")
    if len(letters) < 2:
        raise PuzzleError(f"{text!r:.80} cannot be a word: it needs at least two letters.")
    return Word(" ".join(text.replace("|", "").split()), letters)


def parse_words(entries: Iterable[str], language: str | None = None) -> list[Word]:
    """A word list, with repeats merged under their first spelling."""
    if isinstance(entries, str):
        entries = distinct_words(text_entries(entries), language)
    if isinstance(entries, set | frozenset):  # a set's order differs from run to run
        entries = sorted(entries, key=str)
    words: dict[Letters, Word] = {}
    for entry in several(entries):
        word = parse_word(entry, language)
        words.setdefault(word.letters, word)
    if not words:
        raise PuzzleError("There are no words: give at least one.")
    return list(words.values())


def distinct_words(entries: Iterable[Entry], language: str | None, file: str = "") -> list[str]:
    """The entries as typed, without repeats. One that cannot be a word is named with its line."""
    if language is not None:
        language_named(language)  # a wrong code is no fault of line 1
    words: dict[object, str] = {}
    for line, text in entries:
        try:
            letters = parse_word(text, language).letters
        except PuzzleError as error:
            raise PuzzleError(f"Line {line}{f' of {file}' if file else ''}: {error}") from None
        # The language may be given later, and in Turkish kir and kır are different words.
        words.setdefault(letters if language else (letters, text.count("ı")), text)
    return list(words.values())
