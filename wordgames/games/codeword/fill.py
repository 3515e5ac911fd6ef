"""A newspaper's grid: cut a lattice of slots, then fill the tightest slot first."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice
from random import Random

from wordgames.games.codeword.word_index import Bits, Spelling, WordIndex
from wordgames.grid.bitboards import one_from_top
from wordgames.grid.geometry import Cell, Path, all_cells, walk
from wordgames.words.blocklist import unwelcome_in
from wordgames.words.cells import Letters
from wordgames.words.dictionary import Dictionary, dictionary

PlacedWords = dict[Path, Letters]
Slot = int  # the place for one entry, as an index into the lattice

SIZES = (9, 11, 13, 15)
_MEAN_LENGTH = {9: 5.6, 11: 6.2, 13: 6.7, 15: 7.2}  # of an entry, at most
_TRIES = 60  # cuts in one lattice
_LENGTHS = range(3, 16)  # of the words to fill from
_STEPS = 150  # words tried before giving up: a fresh lattice is a better bet than a stubborn one
_WORDS_A_SLOT = 3
_RARE = 5  # how many of the missing letters count as rare


def lattice(size: int, rng: Random) -> list[Path]:
    """The cells of every entry: every other row and column, cut up by pairs of opposite blocks."""
    while True:
        paths = [walk((row, 0), (0, 1), size) for row in range(0, size, 2)]
        paths += [walk((0, column), (1, 0), size) for column in range(0, size, 2)]
        for _ in range(_TRIES):
            [path] = rng.choices(paths, [len(path) ** 3 for path in paths])  # long ones first
            row, column = rng.choice(path)
            cut = _cut(paths, {(row, column), (size - 1 - row, size - 1 - column)})
            if _is_fair(cut, size):
                paths = cut
            if sum(map(len, paths)) <= _MEAN_LENGTH[size] * len(paths):
                return paths


def _cut(paths: list[Path], blocks: set[Cell]) -> list[Path]:
    """What is left of the paths, without single cells: those belong to a crossing entry."""
    pieces = []
    for path in paths:
        if blocks.isdisjoint(path):
            pieces.append(path)
            continue
        stops = [i for i, cell in enumerate(path) if cell in blocks]
        ends = zip([-1, *stops], [*stops, len(path)], strict=True)
        pieces += [path[start + 1 : stop] for start, stop in ends if stop - start > 2]
    return pieces


def _is_fair(paths: list[Path], size: int) -> bool:
    lengths = [len(path) for path in paths]
    if min(lengths) < 3 or lengths.count(3) > len(paths) / 6 or max(lengths) < size - 4:
        return False
    across: set[Cell] = set()
    down: set[Cell] = set()
    for path in paths:
        (across if path[0][0] == path[1][0] else down).update(path)
    crossings = across & down
    if any(len(crossings.intersection(path)) < max(2, len(path) // 2) for path in paths):
        return False
    return not _has_clump(across | down, size) and _connected(paths)


def _has_clump(open_cells: set[Cell], size: int) -> bool:
    """Whether some blocks make a square or a long bar, which would spoil the look of the grid."""
    width = size + 1  # a spare column keeps the rows of this bitboard apart
    blocks = sum(1 << r * width + c for r, c in set(all_cells((size, size))) - open_cells)
    across, down = blocks & blocks >> 1, blocks & blocks >> width  # two blocks together
    return bool(across & across >> width or across & across >> 2 or down & down >> 2 * width)


def _connected(paths: list[Path]) -> bool:
    reached, rest = set(paths[0]), paths[1:]
    while touching := [path for path in rest if not reached.isdisjoint(path)]:
        reached.update(*touching)
        rest = [path for path in rest if path not in touching]
    return not rest


class FillWords:
    """A dictionary's words indexed by length, with the familiar ones first in each index."""

    def __init__(self, source: Dictionary, familiar: Dictionary) -> None:
        first, unwelcome = set(familiar.words), unwelcome_in(source)
        by_length: dict[int, list[Spelling]] = {length: [] for length in _LENGTHS}
        known: Counter[int] = Counter()
        for word in sorted(source.words, key=lambda word: word not in first):
            letters = source.cells(word)
            if len(letters) in by_length and word not in unwelcome:
                by_length[len(letters)].append(letters)
                known[len(letters)] += word in first
        self.familiar = {length: (1 << known[length]) - 1 for length in _LENGTHS}
        self.word_indexes = {length: WordIndex(by_length[length], length) for length in _LENGTHS}
        self.words = list(chain(*by_length.values()))
        counts = Counter(chain(*self.words))
        self.rarest_first = sorted(counts, key=counts.__getitem__)


@lru_cache(maxsize=4)
def fill_words_for(source: Dictionary | None, language: str | None = None) -> FillWords:
    """With None, everyday English, spelt as the `language` spells it."""
    if source is not None:
        return FillWords(source, source)
    return FillWords(*(dictionary(name, language=language) for name in ("common", "familiar")))


class LatticeSearch:
    """One attempt at one lattice. With `every_letter`, it must use the whole alphabet."""

    def __init__(
        self, paths: list[Path], fill_words: FillWords, rng: Random, every_letter: bool
    ) -> None:
        self._paths, self._fill_words, self._rng, self._steps = paths, fill_words, rng, _STEPS
        self._missing = fill_words.rarest_first if every_letter else []
        self._word_indexes = [fill_words.word_indexes[len(path)] for path in paths]
        self._crossings = _crossings(paths)
        self._placed: dict[Slot, Letters] = {}
        self._empty = {slot: words.everything for slot, words in enumerate(self._word_indexes)}

    def work_in(self, word: Letters) -> bool:
        """Put a word of the caller's where it leaves the other slots most choice, if anywhere."""
        after = {
            slot: self._after(slot, word, self._empty)
            for slot in self._empty
            if self._agrees(slot, word)
        }
        room = {
            slot: min(map(int.bit_count, rest.values()), default=0) for slot, rest in after.items()
        }
        best = max(room, key=room.__getitem__, default=None)
        if best is None or not room[best]:
            return False
        self._placed[best], self._empty = word, after[best]
        self._missing = [letter for letter in self._missing if letter not in word]
        return True

    def fill(self) -> PlacedWords | None:
        if not self._fill(self._empty, self._missing):
            return None
        return {self._paths[slot]: word for slot, word in self._placed.items()}

    def _fill(self, empty: dict[Slot, Bits], missing: list[str]) -> bool:
        if not empty:
            return not missing
        counts = list(map(int.bit_count, empty.values()))
        if not (fewest := min(counts)):
            return False
        slot = list(empty)[counts.index(fewest)]
        for word in islice(self._choices(slot, empty[slot], missing), min(fewest, _WORDS_A_SLOT)):
            self._steps -= 1
            if self._steps < 0:
                return False
            if word not in self._placed.values():
                self._placed[slot] = word
                still_missing = [letter for letter in missing if letter not in word]
                if self._fill(self._after(slot, word, empty), still_missing):
                    return True
                del self._placed[slot]
        return False

    def _choices(self, slot: Slot, bits: Bits, missing: list[str]) -> Iterator[Letters]:
        """Familiar words before others, and among each, those with a rare missing letter."""
        word_index = self._word_indexes[slot]
        # Insisting on the very rarest would put INCONSEQUENTIAL in half of all large grids.
        rare = word_index.containing(missing[:_RARE])
        wanted = rare | word_index.containing(missing[_RARE:])
        for group in (self._fill_words.familiar[len(self._paths[slot])], word_index.everything):
            for helpful in (rare, wanted, word_index.everything):
                if options := bits & group & helpful:
                    index = any_index(options, self._rng)
                    yield tuple(word_index.words[index])
                    bits ^= 1 << index

    def _after(self, slot: Slot, word: Letters, empty: dict[Slot, Bits]) -> dict[Slot, Bits]:
        """The words that would still fit each other empty slot."""
        rest = empty.copy()
        del rest[slot]
        for here, other, there in self._crossings[slot]:
            if other in rest:
                rest[other] &= self._word_indexes[other].having[there].get(word[here], 0)
        return rest

    def _agrees(self, slot: Slot, word: Letters) -> bool:
        return len(word) == len(self._paths[slot]) and all(
            self._placed[other][there] == word[here]
            for here, other, there in self._crossings[slot]
            if other in self._placed
        )


def any_index(bits: Bits, rng: Random) -> int:
    """One of the set bits, each as likely as the next."""
    return one_from_top(bits, rng.randrange(bits.bit_count()))


def _crossings(paths: list[Path]) -> list[list[tuple[int, Slot, int]]]:
    """For each slot: a position in it, the slot that crosses there, and the position in that."""
    crossings: list[list[tuple[int, Slot, int]]] = [[] for _ in paths]
    first_through: dict[Cell, tuple[Slot, int]] = {}
    for slot, path in enumerate(paths):
        for here, cell in enumerate(path):
            other, there = first_through.setdefault(cell, (slot, here))
            if other != slot:
                crossings[slot].append((here, other, there))
                crossings[other].append((there, slot, here))
    return crossings
