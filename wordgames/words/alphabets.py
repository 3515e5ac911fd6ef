"""The alphabet that some words are written in, for filler, keyboards and codes."""

import unicodedata
from collections.abc import Iterable

from wordgames.words.languages import language_named, languages


def alphabet_for(cells: Iterable[str], language: str | None = None) -> dict[str, int]:
    """Every letter that belongs with these cells, in order, with its share of 1,000 letters.

    That is the language's alphabet, or else that of each script used, and then any cell it lacks.
    """
    used = sorted(set(cells))
    alphabet: dict[str, int] = {}
    if language is not None:
        alphabet |= language_named(language).alphabet
    else:
        for script, sample in {_script(cell): cell for cell in used if cell[0].isalpha()}.items():
            alphabet |= _letters_of(script, sample)
    return alphabet | {cell: 1 for cell in used if cell not in alphabet}


def _script(cell: str) -> str:
    """LATIN, GREEK, DEVANAGARI and so on: the first word of a letter's Unicode name."""
    return unicodedata.name(cell[0], "?").split()[0]


def _letters_of(script: str, sample: str) -> dict[str, int]:
    for language in languages().values():
        if _script(next(iter(language.alphabet))) == script:
            return dict(language.alphabet)
    # No table has this script, so take the letters that Unicode files near the sample.
    first = ord(sample[0]) // 128 * 128
    nearby = (chr(code) for code in range(first, first + 128))
    return {
        letter: 1
        for letter in nearby
        if unicodedata.category(letter) in ("Lo", "Lu")
        and _script(letter) == script
        and unicodedata.is_normalized("NFC", letter)
    }
