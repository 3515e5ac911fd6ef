"""Where a dictionary comes from: the package's data, a list, a text file or a built file."""

import os
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path

import regex

from wordgames.errors import PuzzleError, listed
from wordgames.files import FileName, decode, read_limited, shipped, within_limit, write_whole
from wordgames.words.built import is_built, pack, unpack
from wordgames.words.cells import to_cells
from wordgames.words.dictionary import Dictionary
from wordgames.words.languages import language_named
from wordgames.words.trie import spelling

TOP_TIERS = {"easy": 1, "familiar": 2, "common": 3, "full": 4}  # of data/english.tsv
SHIPPED = (*TOP_TIERS, "spanish")
LONGEST_WORD = 100  # cells
LONGEST_PHRASE = 2  # words, as in "ice cream"

# Anything else, such as a digit, a comma or a slash, shows that a line is more than a word.
_NOT_IN_WORDS = regex.compile(r"[^\p{L}\p{M}\p{Cf}\p{Zs}\p{Pd}'’.·׳״]")

Source = FileName | Dictionary | Iterable[str]


def dictionary(
    source: Source = "familiar", *, language: str | None = None, encoding: str = "utf-8"
) -> Dictionary:
    """A shipped dictionary by name, or your own: a text file, a built file or a list of words."""
    language = None if language is None else language_named(language).code
    if isinstance(source, Dictionary):
        found = source
    elif isinstance(source, str) and source.lower() in SHIPPED:
        found = _shipped(source.lower())
    elif isinstance(source, str | os.PathLike):
        found = _from_file(source, language, encoding)
    elif isinstance(source, Iterable):
        found = _from_entries(source, "your words", language)
    else:
        raise PuzzleError(
            f"A dictionary must be a name, a file or a list of words, not {source!r}."
        )
    if language not in (None, found.language):
        raise PuzzleError(
            f"The dictionary {found.name!r} is spelt for language={found.language!r}, not "
            f"{language!r}. Leave the language out, or give a list of words in that language."
        )
    return found


def build_dictionary(
    source: FileName,
    output: FileName | None = None,
    *,
    language: str | None = None,
    encoding: str = "utf-8",
) -> Path:
    """Write a file that loads quickly in place of `source`: words.txt makes words.built.json."""
    made = dictionary(source, language=language, encoding=encoding)
    target = Path(source).with_suffix(".built.json") if output is None else Path(output)
    if target.exists() and Path(source).exists() and target.samefile(source):
        raise PuzzleError(f"That would write over {source}: give the built file another name.")
    write_whole(target, within_limit(pack(made), f"The file built from {source}"))
    return target


def _from_entries(entries: Iterable[str], name: str, language: str | None) -> Dictionary:
    """Spell each entry as a grid would, merge repeats, and keep a note of what is no use."""
    words, skipped = set(), {}
    for entry in entries:
        if not isinstance(entry, str):
            raise PuzzleError(f"{entry!r} cannot be a word: it is not text.")
        cells = to_cells(entry, language)
        if reason := _why_unusable(entry.strip(), cells):
            skipped[entry.strip()] = reason
        else:
            words.add("".join(cells))
    skipped.pop("", None)  # a blank line is not an entry
    if not words:
        examples = [f"{entry[:40]!r} {why}" for entry, why in list(skipped.items())[:3]]
        raise PuzzleError(
            f"There are no usable words in {name}: {listed(examples) or 'it is empty'}. "
            "A dictionary needs one word of two letters or more on each line."
        )
    return Dictionary(name=name, language=language, words=tuple(sorted(words)), skipped=skipped)


def _why_unusable(entry: str, cells: Sequence[str]) -> str:
    if stray := _NOT_IN_WORDS.search(entry):
        return f"has {stray[0]!r} in it"
    if len(entry.split()) > LONGEST_PHRASE:
        return "looks like several words on one line"
    if len(cells) < 2:
        return "has fewer than two letters"
    return f"has more than {LONGEST_WORD} letters" if len(cells) > LONGEST_WORD else ""


@cache
def _shipped(name: str) -> Dictionary:
    if name == "spanish":
        text = (shipped("data") / "spanish.txt").read_text(encoding="utf-8")
        # Spelling each different character once is far quicker than spelling each word.
        text = text.translate({ord(letter): spelling(letter, "es") for letter in set(text)})
        return Dictionary(name=name, language="es", words=tuple(sorted(set(text.split()))))
    lines = (shipped("data") / "english.tsv").read_text(encoding="utf-8").upper().splitlines()
    words = [word for word, tier in map(str.split, lines) if int(tier) <= TOP_TIERS[name]]
    return Dictionary(name=name, language="en", words=tuple(sorted(words)))


def _from_file(path: FileName, language: str | None, encoding: str) -> Dictionary:
    if not os.path.lexists(path):
        raise PuzzleError(
            f"There is no dictionary or file called {str(path)!r:.200}. "
            f"Give the path of a file of words, or one of {listed(map(repr, SHIPPED))}."
        )
    return _from_text(decode(read_limited(path), str(path), encoding), Path(path).name, language)


@lru_cache(maxsize=4)  # by content, so that an edited file is never mistaken for its old self
def _from_text(text: str, name: str, language: str | None) -> Dictionary:
    if is_built(text):
        return unpack(text, name)
    return _from_entries(text.splitlines(), name, language)
