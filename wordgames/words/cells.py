"""Turning typed text into the cells of a grid."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

import regex

from wordgames.errors import PuzzleError
from wordgames.words.entries import Entry, text_entries
from wordgames.words.languages import Language, language_named

Letters = tuple[str, ...]  # one string to a cell: "A", "Ñ", "IJ" or "स्ते"

_GRAPHEME = regex.compile(r"\X")
# Unicode files the modifier apostrophe and Arabic's stretching stroke as letters.
_LETTER_OR_DIGIT = regex.compile(r"(?![\u02bc\u0640])[\p{L}\p{Nd}]")
_DAMAGE = regex.compile(r"(?!\s)[\p{Cc}\p{Cs}\ufffd]")
_JOINERS = "\u200c\u200d"


class Word(NamedTuple):
    text: str  # as typed, for lists
    letters: Letters


def capitals(text: str) -> str:
    """Upper case, with each accent joined to its letter however it was typed."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFC", text).upper())


def small_letters(text: str, language: str | None = None) -> str:
    """Lower case. Where İ is the capital of i, as in Turkish, I is the capital of ı."""
    if language is not None and "i" in language_named(language).capitals:
        text = text.replace("I", "ı")
    return text.replace("İ", "i").lower()


def to_cells(text: str, language: str | None = None) -> Letters:
    """The cells that spell `text`: its letters and digits as capitals, without the rest."""
    if language is None and text.isascii():
        return tuple(filter(str.isalnum, text.upper()))
    return tuple(piece for piece in to_pieces(text, language) if is_cell(piece))


def to_pieces(text: str, language: str | None = None) -> Letters:
    """Like `to_cells`, but with the spaces and punctuation still between the cells."""
    if language is not None:
        return _by_convention(text, language_named(language))
    return tuple(piece.rstrip(_JOINERS) for piece in _GRAPHEME.findall(capitals(text)))


def is_cell(piece: str) -> bool:
    return _LETTER_OR_DIGIT.match(piece) is not None


def _by_convention(text: str, language: Language) -> Letters:
    text = unicodedata.normalize("NFC", text).translate(str.maketrans(dict(language.capitals)))
    text = capitals(text).translate(str.maketrans(dict(language.spell)))
    pieces: list[str] = []
    for grapheme in to_pieces(text):
        # The alphabet's letter under the marks: É is E in Spanish, but Ñ is Ñ.
        plainer = grapheme, grapheme[:1], unicodedata.normalize("NFD", grapheme)[:1]
        piece = next((letter for letter in plainer if letter in language.alphabet), grapheme)
        if pieces and piece and pieces[-1] + piece in language.alphabet:  # a digraph, such as IJ
            pieces[-1] += piece
        else:
            pieces.append(piece)
    return tuple(pieces)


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
    if not isinstance(entries, Iterable):
        raise PuzzleError(f"The words must be a list, such as ['cat', 'dog'], not {entries!r}.")
    if isinstance(entries, set | frozenset):  # a set's order differs from run to run
        entries = sorted(entries, key=str)
    words: dict[Letters, Word] = {}
    for entry in entries:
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
