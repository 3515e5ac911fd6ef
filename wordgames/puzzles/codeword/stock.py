"""The words that a newspaper-style grid is filled from."""

from collections import Counter
from functools import lru_cache
from itertools import chain

from wordgames.puzzles.codeword.shelves import Shelf
from wordgames.words.blocking import unwelcome_in
from wordgames.words.cells import Letters
from wordgames.words.dictionary import Dictionary
from wordgames.words.sources import dictionary

_LENGTHS = range(3, 16)


class Stock:
    """A dictionary's words shelved by length, with the familiar ones first on each shelf."""

    def __init__(self, source: Dictionary, familiar: Dictionary) -> None:
        first, unwelcome = set(familiar.words), unwelcome_in(source)
        by_length: dict[int, list[Letters]] = {length: [] for length in _LENGTHS}
        known: Counter[int] = Counter()
        for word in sorted(source.words, key=lambda word: word not in first):
            letters = tuple(source.cells(word))
            if len(letters) in by_length and word not in unwelcome:
                by_length[len(letters)].append(letters)
                known[len(letters)] += word in first
        self.familiar = {length: (1 << known[length]) - 1 for length in _LENGTHS}
        self.shelves = {length: Shelf(words, length) for length, words in by_length.items()}
        self.words = list(chain(*by_length.values()))
        counts = Counter(chain(*self.words))
        self.rarest_first = sorted(counts, key=counts.__getitem__)


@lru_cache(maxsize=4)
def stock_for(source: Dictionary | None) -> Stock:
    """With None, everyday English."""
    return Stock(source or dictionary("common"), source or dictionary("familiar"))
