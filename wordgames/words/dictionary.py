"""A dictionary: words in capitals, with the trie and the counts that games need of them."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from pathlib import Path

import regex

from wordgames.errors import PuzzleError, listed
from wordgames.files import FileName, decode, read_limited, shipped
from wordgames.words.built import is_built, unpack
from wordgames.words.cells import to_cells
from wordgames.words.frequencies import GROUP_SIZES, Bag, commonest, count_groups
from wordgames.words.languages import language_named
from wordgames.words.trie import Trie, spelling

TOP_TIERS = {"easy": 1, "familiar": 2, "common": 3, "full": 4}  # of data/english.tsv
SHIPPED = (*TOP_TIERS, "spanish")
LONGEST_WORD = 100  # cells
LONGEST_PHRASE = 2  # words, as in "ice cream"

# Anything else, such as a digit, a comma or a slash, shows that a line is more than a word.
_NOT_IN_WORDS = regex.compile(r"[^\p{L}\p{M}\p{Cf}\p{Zs}\p{Pd}'’.·׳״]")


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Dictionary:
    """Get one from `dictionary()`. Its trie and its counts are made when first asked for."""

    name: str
    language: str | None
    words: tuple[str, ...]  # sorted, in capitals, without spaces or punctuation
    skipped: Mapping[str, str] = field(default_factory=dict)  # each unusable entry, and why
    _counts: dict[int, Counter[str]] = field(default_factory=dict)

    @cached_property
    def trie(self) -> Trie:
        trie = Trie(self.words)
        trie.language = self.language  # only now, as the words are already spelt by its rules
        return trie

    @property
    def counts(self) -> Mapping[int, Counter[str]]:
        """For the sizes 1, 2 and 3, how often each group of that many cells occurs."""
        if not self._counts:
            words = [self.cells(word) for word in self.words]
            self._counts.update({size: count_groups(words, size) for size in GROUP_SIZES})
        return self._counts

    def bags(
        self, *, letters: int | None = None, pairs: int | None = 20, triples: int | None = 10
    ) -> dict[int, Bag]:
        """A bag of the commonest groups for each size that the words have. None keeps them all."""
        kept = {1: letters, 2: pairs, 3: triples}
        return {
            size: Bag(commonest(self.counts[size], kept[size]))
            for size in kept
            if self.counts[size]
        }

    def cells(self, word: str) -> Sequence[str]:
        """One of the words, cell by cell. In most words a cell is simply a character."""
        plain = _plain_letters(self.language)
        return word if plain.issuperset(word) else to_cells(word, self.language)

    def __contains__(self, text: str) -> bool:
        return "".join(to_cells(spelling(text, self.language))) in self.trie

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __repr__(self) -> str:
        skipped = f", {len(self.skipped):,} skipped" if self.skipped else ""
        return f"<Dictionary {self.name!r}: {len(self):,} words{skipped}>"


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
        name, language, words, skipped, counts = unpack(text, name)
        return Dictionary(
            name=name, language=language, words=words, skipped=skipped, _counts=dict(counts)
        )
    return _from_entries(text.splitlines(), name, language)


@cache
def _plain_letters(language: str | None) -> frozenset[str]:
    """The letters that are always a cell by themselves: not Dutch I and J, which may be one."""
    alphabet = language_named(language or "en").alphabet
    return frozenset(alphabet) - frozenset("".join(cell for cell in alphabet if len(cell) > 1))
