"""Watching for words that must not be spelt by accident."""

from collections.abc import Iterable, Iterator
from functools import cache

from wordgames.words.blocking import blocked_words
from wordgames.words.cells import Letters, to_cells
from wordgames.words.trie import Node

_WORD = "."  # the key for a whole word; not the trie's usual "", which here is an empty cell


class Watchlist:
    """A trie of words, forwards and backwards, so that four directions do the work of eight."""

    def __init__(
        self, words: Iterable[Letters] = (), base: "Watchlist | None" = None, *, alias: str = ""
    ) -> None:
        self.root: Node = dict(base.root) if base else {}
        self.longest: int = base.longest if base else 0
        for word in words:
            self.longest = max(self.longest, len(word))
            for spelling in (word, word[::-1]):
                node = self.root
                for letter in spelling:
                    node[letter] = dict(node.get(letter, ()))  # a copy, to leave `base` as it was
                    node = node[letter]
                node[_WORD] = alias or "".join(word)

    def copies(self, letters: list[str], first: int, last: int, stride: int) -> Iterator[range]:
        """Each watched word that uses a cell from `first` to `last`, along a positive stride."""
        root, start, earliest = self.root, first, first - (self.longest - 1) * stride
        while start > earliest and letters[start - stride]:
            start -= stride
        for begin in range(start, last + 1, stride):
            node, end = root.get(letters[begin]), begin
            while node:
                if _WORD in node and end >= first:
                    yield range(begin, end + stride, stride)
                end += stride
                node = node.get(letters[end])

    def name_of(self, spelling: Letters) -> str:
        """What to call the watched word that these letters spell from one end or the other."""
        node = self.root
        for letter in spelling:
            node = node[letter]
        return str(node[_WORD])


@cache
def block_list(language: str | None) -> Watchlist:
    words = (to_cells(word, language) for word in blocked_words(language))
    return Watchlist(words, alias="a blocked word")  # an error may end up on a projector
