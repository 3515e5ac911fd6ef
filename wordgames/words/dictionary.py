"""A dictionary: words in capitals, with the trie and the counts that games need of them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

from wordgames.words.cells import to_cells
from wordgames.words.frequencies import GROUP_SIZES, Bag, commonest, count_groups
from wordgames.words.languages import language_named
from wordgames.words.trie import Trie, spelling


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


@cache
def _plain_letters(language: str | None) -> frozenset[str]:
    """The letters that are always a cell by themselves: not Dutch I and J, which may be one."""
    alphabet = language_named(language or "en").alphabet
    return frozenset(alphabet) - frozenset("".join(cell for cell in alphabet if len(cell) > 1))
