"""Filling a lattice with words: the tightest slot first, and the rare letters early."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from wordgames.grid.geometry import Path
from wordgames.puzzles.codeword.shelves import Bits, Shelf, any_index
from wordgames.words.cells import Letters

Filling = dict[Path, Letters]

_STEPS = 150  # words tried before giving up: a fresh lattice is a better bet than a stubborn one
_WORDS_A_SLOT = 3
_RARE = 5  # how many of the missing letters count as rare


class Stock:
    """The words to fill with, shelved by length, with the familiar ones marked."""

    def __init__(self, familiar: Iterable[Letters], others: Iterable[Letters] = ()) -> None:
        first = dict.fromkeys(familiar)
        self.words = list(first | dict.fromkeys(others))
        self.shelves = {n: Shelf((w for w in self.words if len(w) == n), n) for n in range(3, 16)}
        lengths = Counter(map(len, first))
        self.familiar = {length: (1 << lengths[length]) - 1 for length in self.shelves}
        counts = Counter(letter for word in self.words for letter in word)
        self.rarest_first = sorted(counts, key=counts.__getitem__)


class Filler:
    """One attempt at one lattice. With `every_letter`, it must use all the stock's letters."""

    def __init__(
        self, paths: Sequence[Path], stock: Stock, rng: Random, every_letter: bool
    ) -> None:
        self._stock, self._rng, self._steps = stock, rng, _STEPS
        self._wanted = stock.rarest_first if every_letter else []
        self._filling: Filling = {}
        # For each empty slot, the words that still fit it.
        self._slots = {path: stock.shelves[len(path)].everything for path in paths}
        self._crossings = {
            path: [
                (other, path.index(cell), other.index(cell))
                for other in paths
                if other != path
                for cell in set(path).intersection(other)
            ]
            for path in paths
        }

    def work_in(self, word: Letters) -> bool:
        """Put a word of the caller's where it leaves its crossings the most room, if anywhere."""
        options = {
            path: self._after(path, word, self._slots)
            for path in self._slots
            if len(path) == len(word) and self._agrees(path, word)
        }

        def room(path: Path) -> int:
            crossing = (other for other, _, _ in self._crossings[path] if other in options[path])
            return min((options[path][other].bit_count() for other in crossing), default=1)

        best = max(options, key=room, default=None)
        if best is None or not room(best):
            return False
        self._filling[best], self._slots = word, options[best]
        return True

    def fill(self) -> Filling | None:
        return self._fill(self._filling, self._slots)

    def _fill(self, filling: Filling, slots: dict[Path, Bits]) -> Filling | None:
        used = set().union(*filling.values())
        missing = [letter for letter in self._wanted if letter not in used]
        if not slots:
            return None if missing else filling
        path = min(slots, key=lambda path: slots[path].bit_count())
        for word in islice(self._choices(len(path), slots[path], missing), _WORDS_A_SLOT):
            self._steps -= 1
            if self._steps < 0:
                return None
            if word not in filling.values():
                rest = self._after(path, word, slots)
                if done := self._fill(filling | {path: word}, rest):
                    return done
        return None

    def _choices(self, length: int, bits: Bits, missing: list[str]) -> Iterator[Letters]:
        """Familiar words before others, and among each, those with a rare missing letter."""
        shelf = self._stock.shelves[length]
        # Insisting on the very rarest would put INCONSEQUENTIAL in half of all large grids.
        rare, wanted = shelf.containing(missing[:_RARE]), shelf.containing(missing)
        for group in (self._stock.familiar[length], shelf.everything):
            for helpful in (rare, wanted, shelf.everything):
                if options := bits & group & helpful:
                    index = any_index(options, self._rng)
                    bits ^= 1 << index
                    yield shelf.words[index]

    def _after(self, path: Path, word: Letters, slots: dict[Path, Bits]) -> dict[Path, Bits]:
        """The other empty slots, once `word` is in `path`."""
        rest = {other: bits for other, bits in slots.items() if other != path}
        for other, here, there in self._crossings[path]:
            if other in rest:
                rest[other] &= self._stock.shelves[len(other)].having[there].get(word[here], 0)
        return rest

    def _agrees(self, path: Path, word: Letters) -> bool:
        return all(
            self._filling[other][there] == word[here]
            for other, here, there in self._crossings[path]
            if other in self._filling
        )
