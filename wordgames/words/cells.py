"""Turning typed text into the cells of a grid."""

import unicodedata
from functools import cache

import regex

from wordgames.words.languages import WIDEST_CELL, language_named

Letters = tuple[str, ...]  # one string to a cell: "A", "Ñ", "IJ" or "स्ते"

_GRAPHEME = regex.compile(r"\X")
# Unicode files the modifier apostrophe and Arabic's stretching stroke as letters.
_LETTER_OR_DIGIT = regex.compile(r"(?![\u02bc\u0640])[\p{L}\p{Nd}]")
_JOINERS = "\u200c\u200d"


def capitals(text: str) -> str:
    """Upper case, with each accent joined to its letter however it was typed."""
    if text.isascii() and text.isupper():
        return text  # not a copy, so a trie shares its dictionary's words
    return unicodedata.normalize("NFC", unicodedata.normalize("NFC", text).upper())


def small_letters(text: str, language: str | None = None) -> str:
    """Lower case. Where İ is the capital of i, as in Turkish, I is the capital of ı."""
    if language is not None and "i" in language_named(language).capitals:
        text = text.replace("I", "ı")
    return text.replace("İ", "i").lower()


def to_cells(text: str, language: str | None = None) -> Letters:
    """The cells that spell `text`: its letters and digits as capitals, without the rest.

    to_cells("ice-cream") is ("I", "C", "E", "C", "R", "E", "A", "M"). A `language` applies
    its conventions: to_cells("ijs", "nl") is ("IJ", "S").
    """
    if language is None and text.isascii():
        return tuple(filter(str.isalnum, text.upper()))
    return tuple(piece for piece in to_pieces(text, language) if is_cell(piece))


def to_pieces(text: str, language: str | None = None) -> Letters:
    """Like `to_cells`, but with the spaces and punctuation still between the cells."""
    if language is not None:
        return _by_convention(text, language_named(language).code)
    return tuple(piece.rstrip(_JOINERS) for piece in _GRAPHEME.findall(capitals(text)))


def is_cell(piece: str) -> bool:
    """Whether one of the pieces from `to_pieces` is a letter or a digit."""
    return _LETTER_OR_DIGIT.match(piece) is not None


@cache
def _conventions(code: str) -> tuple[dict[int, str], dict[int, str], frozenset[str], set[str]]:
    """A language's tables, in the forms that are quickest to use."""
    language = language_named(code)
    to_capitals, to_spelling = dict(language.capitals), dict(language.spell)
    alphabet = frozenset(language.alphabet)
    endings = {cell[-1] for cell in alphabet if len(cell) > 1}
    return str.maketrans(to_capitals), str.maketrans(to_spelling), alphabet, endings


def _by_convention(text: str, code: str) -> Letters:
    to_capitals, to_spelling, alphabet, endings = _conventions(code)
    text = capitals(unicodedata.normalize("NFC", text).translate(to_capitals))
    pieces: list[str] = []
    for piece in to_pieces(text.translate(to_spelling)):
        if piece not in alphabet:  # find the letter under the marks: É is E in Spanish, but Ñ is Ñ
            plainer = piece[:1], unicodedata.normalize("NFD", piece)[:1]
            piece = next((letter for letter in plainer if letter in alphabet), piece)
        pieces.append(piece)
        if piece not in endings:
            continue
        for count in range(min(WIDEST_CELL, len(pieces)), 1, -1):  # a cell such as IJ or IGH
            if all(pieces[-count:]) and (joined := "".join(pieces[-count:])) in alphabet:
                pieces[-count:] = [joined]
                break
    return tuple(pieces)
