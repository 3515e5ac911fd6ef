"""Dictionaries: what one holds, and where it comes from."""

import os
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from pathlib import Path

from wordgames.errors import PuzzleError, Setting, listed
from wordgames.files import (
    FileName,
    decode,
    read_limited,
    refuse_to_overwrite,
    shipped,
    write_whole,
)
from wordgames.words.cells import to_cells
from wordgames.words.dictionary_built import built_bytes, is_built, read_built
from wordgames.words.dictionary_entries import examples, words_among
from wordgames.words.frequencies import GROUP_SIZES, Bag, commonest, count_groups
from wordgames.words.languages import code_of, language_named
from wordgames.words.trie import Trie, spelling


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Dictionary:
    """Many words, to deal from and to look up. Get one from `dictionary()`.

    `word in it`, `len(it)` and loops work as they do for a set. Its `trie` and its `counts` are
    made when first asked for. You may change them: the games deal from their own. It also has a
    `name`, a `language`, and the entries that were `skipped`.
    """

    name: str
    language: str | None
    words: tuple[str, ...]  # sorted, in capitals, without spaces or punctuation
    skipped: Mapping[str, str] = field(default_factory=dict)  # each unusable entry, and why
    _counts: dict[int, Counter[str]] = field(default_factory=dict)
    _untouched: "Dictionary | None" = None  # the package's own twin of one that is cached

    @cached_property
    def trie(self) -> Trie:
        """The words as a trie, for a search that goes letter by letter."""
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
        """A new bag for each size of group that the words have: bags()[2] deals pairs.

        Each argument is how many of the commonest groups to keep, or None to keep them all.
        """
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


def untouched(source: Dictionary) -> Dictionary:
    """The dictionary to deal from: for one that is shared, a twin that no caller has been given."""
    return source if source._untouched is None else source._untouched


def _to_share(source: Dictionary) -> Dictionary:
    """A copy to hand to every caller. It shares only the words, which cannot be changed."""
    counts = {size: groups.copy() for size, groups in source._counts.items()}
    return replace(source, skipped=dict(source.skipped), _counts=counts, _untouched=source)


@cache
def _plain_letters(language: str | None) -> frozenset[str]:
    """The letters that are always a cell by themselves: not Dutch I and J, which may be one."""
    alphabet = language_named(language or "en").alphabet
    return frozenset(alphabet) - frozenset("".join(cell for cell in alphabet if len(cell) > 1))


TOP_TIERS = {"easy": 1, "familiar": 2, "common": 3, "full": 4}
SHIPPED = (*TOP_TIERS, "spanish")

Source = FileName | Dictionary | Iterable[str]


def dictionary(
    source: Source = "familiar", *, language: str | None = None, encoding: str = "utf-8"
) -> Dictionary:
    """A shipped dictionary by name, or your own: a text file, a built file or a list of words.

    source    "easy", "familiar", "common", "full" or "spanish"; a file with a word on each line,
              or one that `build_dictionary` wrote; or a list of words
    language  such as "nl", to spell your words by its conventions; "en-GB" for British spellings
    encoding  that of a text file, if it is not UTF-8

    A word may have a count, a score or Hunspell's flags beside it. An entry that cannot be a word
    is left out, counted in a warning, and named in the result's `skipped`.
    """
    found = _opened(source, code_of(language), encoding)
    if found.skipped and found is not source:
        counts = f"{len(found):,} words read from {found.name}, and {len(found.skipped):,} skipped"
        warnings.warn(f"{counts}: {examples(found.skipped)}.", stacklevel=2)
    return found


def _opened(source: Source, language: str | None, encoding: str) -> Dictionary:
    if isinstance(source, Dictionary):
        found = source
    elif isinstance(source, str) and source.lower() in SHIPPED:
        found = _shipped(source.lower(), _shipped_language(source.lower(), language))
    elif isinstance(source, str | os.PathLike):
        found = _from_file(source, language, encoding)
    elif isinstance(source, Iterable):
        found = _from_entries(source, "your words", language)
    else:
        raise PuzzleError(
            f"A dictionary must be a name, a file or a list of words, not {source!r}."
        )
    if language is not None and not _spelt_alike(language, found.language):
        raise PuzzleError(
            f"The dictionary {found.name!r} is spelt for ",
            Setting("language", found.language) if found.language else "no language",
            f", not {language!r}. Leave the language out, or give words in that language.",
        )
    return found


def dictionary_for(language: str | None, english: str = "familiar") -> str:
    """The name of the shipped dictionary to use when only a language is given."""
    return "spanish" if language_named(language or "en").base == "es" else english


def _spelt_alike(first: str, second: str | None) -> bool:
    """The varieties of a language write the same cells."""
    one, other = language_named(first), language_named(second or first)
    return second is not None and (one.base, one.alphabet) == (other.base, other.alphabet)


def build_dictionary(
    source: FileName,
    output: FileName | None = None,
    *,
    language: str | None = None,
    encoding: str = "utf-8",
) -> Path:
    """Write a file that loads quickly in place of `source`: words.txt makes words.built.json.

    `output` gives it another name. `language` and `encoding` are as for `dictionary`, which also
    opens the built file. Returns the path that was written.
    """
    made = untouched(_opened(source, code_of(language), encoding))
    target = Path(source).with_suffix(".built.json") if output is None else Path(output)
    refuse_to_overwrite([target], "the word list", source)
    write_whole(target, built_bytes(made))
    return target


def _from_entries(entries: Iterable[str], name: str, language: str | None) -> Dictionary:
    words, skipped = words_among(entries, name, language)
    return Dictionary(name=name, language=language, words=words, skipped=skipped)


def _shipped_language(name: str, asked_for: str | None) -> str:
    own = "es" if name == "spanish" else "en"
    return asked_for if asked_for and language_named(asked_for).base == own else own


@cache
def _shipped(name: str, language: str) -> Dictionary:
    words = _spanish() if name == "spanish" else _english(TOP_TIERS[name], language)
    return _to_share(Dictionary(name=name, language=language, words=tuple(sorted(words))))


def _english(top_tier: int, language: str | None) -> list[str]:
    """The words up to a tier, in capitals. The last tier judges answers, so it spells both ways."""
    words = [word for word, tier in _rows("english.tsv") if int(tier) <= top_tier]
    for word, tier, variety in _rows("spellings.tsv"):
        if variety == "GB" and int(tier) <= top_tier:
            words.append(word)
    unwanted = () if top_tier == TOP_TIERS["full"] else other_spellings(language)
    return [word for word in words if word not in unwanted]


@cache
def other_spellings(language: str | None) -> frozenset[str]:
    """The words that only the other variety spells so: COLOR for "en-GB", or else COLOUR."""
    other = "US" if language_named(language or "en").code.startswith("en-GB") else "GB"
    return frozenset(word for word, _, variety in _rows("spellings.tsv") if variety == other)


def _rows(file: str) -> Iterator[list[str]]:
    """One at a time, since Python would not give back the memory that all of them took."""
    with (shipped("data") / file).open(encoding="utf-8") as lines:
        yield from map(str.split, map(str.upper, lines))


def _spanish() -> set[str]:
    text = (shipped("data") / "spanish.txt").read_text(encoding="utf-8")
    # Spelling each different character once is far quicker than spelling each word.
    return set(text.translate({ord(it): spelling(it, "es") for it in set(text)}).split())


def _from_file(path: FileName, language: str | None, encoding: str) -> Dictionary:
    if not os.path.lexists(path):
        raise PuzzleError(
            f"There is no dictionary or file called {str(path)!r:.200}. "
            f"Give the path of a file of words, or one of {listed(map(repr, SHIPPED))}."
        )
    if Path(path).suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise PuzzleError(f"A dictionary has to be text. Save {Path(path).name} as 'CSV UTF-8'.")
    if is_built(path):  # its source was within the limits, but with its counts it may be larger
        content, encoding = Path(path).read_bytes(), "utf-8"
    else:
        content = read_limited(path)
    return _from_text(decode(content, str(path), encoding), Path(path).name, language)


@lru_cache(maxsize=4)  # by content, so that an edited file is never mistaken for its old self
def _from_text(text: str, name: str, language: str | None) -> Dictionary:
    if text.lstrip().startswith("{"):
        return _to_share(Dictionary(**read_built(text, name)))
    return _to_share(_from_entries(text.splitlines(), name, language))
