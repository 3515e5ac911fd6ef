"""Filling a lattice with words: the tightest slot first, and the rare letters early."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from wordgames.grid.geometry import Cell, Path
from wordgames.puzzles.codeword.shelves import Bits, any_index
from wordgames.puzzles.codeword.stock import Stock
from wordgames.words.cells import Letters

Filling = dict[Path, Letters]
Slot = int  # the place for one entry, as an index into the lattice

_STEPS = 150  # words tried before giving up: a fresh lattice is a better bet than a stubborn one
_WORDS_A_SLOT = 3
_RARE = 5  # how many of the missing letters count as rare


class Filler:
    """One attempt at one lattice. With `every_letter`, it must use all the stock's letters."""

    def __init__(self, paths: list[Path], stock: Stock, rng: Random, every_letter: bool) -> None:
        self._paths, self._stock, self._rng, self._steps = paths, stock, rng, _STEPS
        self._missing = stock.rarest_first if every_letter else []
        self._shelves = [stock.shelves[len(path)] for path in paths]
        self._crossings = _crossings(paths)
        self._placed: dict[Slot, Letters] = {}
        self._empty = {slot: shelf.everything for slot, shelf in enumerate(self._shelves)}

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

    def fill(self) -> Filling | None:
        if not self._fill(self._empty, self._missing):
            return None
        return {self._paths[slot]: word for slot, word in self._placed.items()}

    def _fill(self, empty: dict[Slot, Bits], missing: list[str]) -> bool:
        if not empty:
            return not missing
        counts = list(map(int.bit_count, empty.values()))
        fewest = min(counts)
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
        shelf = self._shelves[slot]
        # Insisting on the very rarest would put INCONSEQUENTIAL in half of all large grids.
        rare = shelf.containing(missing[:_RARE])
        wanted = rare | shelf.containing(missing[_RARE:])
        for group in (self._stock.familiar[len(self._paths[slot])], shelf.everything):
            for helpful in (rare, wanted, shelf.everything):
                if options := bits & group & helpful:
                    index = any_index(options, self._rng)
                    yield shelf.words[index]
                    bits ^= 1 << index

    def _after(self, slot: Slot, word: Letters, empty: dict[Slot, Bits]) -> dict[Slot, Bits]:
        """The words that would still fit each other empty slot."""
        rest = empty.copy()
        del rest[slot]
        for here, other, there in self._crossings[slot]:
            if other in rest:
                rest[other] &= self._shelves[other].having[there].get(word[here], 0)
        return rest

    def _agrees(self, slot: Slot, word: Letters) -> bool:
        return len(word) == len(self._paths[slot]) and all(
            self._placed[other][there] == word[here]
            for here, other, there in self._crossings[slot]
            if other in self._placed
        )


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
