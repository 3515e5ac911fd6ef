"""The vocabulary of a codeword: numbers, entries, keys and patterns."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import Literal

from wordgames.grid.geometry import Path, size_of, walk

Numbers = tuple[tuple[int, ...], ...]  # the grid as a player sees it, with 0 for a block
Entry = Sequence[int]  # the numbers that stand for one word
Key = Mapping[int, str]  # a letter for each number, or for each that is known so far
Pattern = tuple[int, ...]
Grade = Literal["easy", "medium", "hard"]


def runs(rows: Sequence[Sequence[object]], leftwards: bool = False) -> list[Path]:
    """The cells of every stretch of two or more between blocks: across, and then down."""
    height, width = size_of(rows)
    across = [walk((row, 0), (0, 1), width)[:: -1 if leftwards else 1] for row in range(height)]
    down = [walk((0, column), (1, 0), height) for column in range(width)]
    found = []
    for line in across + down:
        for is_open, cells in groupby(line, key=lambda cell: bool(rows[cell[0]][cell[1]])):
            path = tuple(cells)
            if is_open and len(path) > 1:
                found.append(path)
    return found


def entries_of(numbers: Numbers, leftwards: bool = False) -> list[tuple[int, ...]]:
    """The numbers along every run."""
    paths = runs(numbers, leftwards)
    return [tuple(numbers[row][column] for row, column in path) for path in paths]


def pattern(symbols: Iterable[Hashable]) -> Pattern:
    """Where the repeats are: BOOK and 7-4-4-12 are both (0, 1, 1, 2)."""
    order: dict[Hashable, int] = {}
    return tuple(order.setdefault(symbol, len(order)) for symbol in symbols)


def encode(rows: Sequence[Sequence[str]], key: Key) -> Numbers:
    """A grid of letters as numbers. Whatever the key does not have is a block."""
    number_of = {letter: number for number, letter in key.items()}
    return tuple(tuple(number_of.get(letter, 0) for letter in row) for row in rows)


def decode(entry: Entry, key: Key) -> str:
    """An entry in letters, with a ? for each number that is not known."""
    return "".join(key.get(number, "?") for number in entry)


def dashed(entry: Entry) -> str:
    return "-".join(map(str, entry))
