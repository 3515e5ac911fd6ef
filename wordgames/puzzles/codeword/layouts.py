"""The two ways to lay out a codeword's letters: from a list, and as a newspaper does."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, islice
from numbers import Integral
from random import Random

from wordgames.errors import PuzzleError, listed, whole_number
from wordgames.grid.geometry import Path, Rows
from wordgames.puzzles.codeword.filling import Filler, Filling
from wordgames.puzzles.codeword.interlocking import interlock
from wordgames.puzzles.codeword.lattice import SIZES, lattice
from wordgames.puzzles.codeword.stock import stock_for
from wordgames.words.cells import Letters
from wordgames.words.dictionary import Dictionary
from wordgames.words.parsing import Word
from wordgames.words.sources import TOP_TIERS

MAX_WORDS = 200
MAX_SIZE = 60
_LATTICES = 300
_MOST_INCLUDED = 12
_PATIENCE = 120  # failed lattices, over which the aim falls from every theme word to none


@dataclass(frozen=True)
class Layout:
    rows: Rows  # "" for a block
    words: tuple[str, ...]
    left_out: tuple[str, ...]


def from_list(words: list[Word], size: int | None, rng: Random) -> Layout:
    largest = MAX_SIZE if size is None else whole_number("size", size, 2, MAX_SIZE)
    if len(words) < 2:
        raise PuzzleError(f"A codeword needs words that cross, and {words[0].text!r} is only one.")
    filling = interlock([word.letters for word in words], largest, rng)
    if len(filling) > 1:
        return _layout(filling, words)
    if all(set(a.letters).isdisjoint(b.letters) for a, b in combinations(words, 2)):
        raise PuzzleError(
            "No two of these words share a letter, so none can cross. Add more words."
        )
    raise PuzzleError(
        f"No two words can cross within {largest} x {largest} cells: they are too long."
    )


def newspaper(
    size: int | None, include: list[Word], source: Dictionary | None, rng: Random
) -> Iterator[Layout]:
    """One filled lattice after another, each with as many of `include` as would go in."""
    size = 13 if size is None else size
    if not isinstance(size, Integral) or size not in SIZES:
        sizes = listed(map(str, SIZES))
        raise PuzzleError(f"A newspaper-style grid has an odd size: one of {sizes}, not {size!r}.")
    stock = stock_for(source)
    every_letter = size >= 13 and (source is None or source.name in TOP_TIERS)
    hopefuls = [word.letters for word in include if 3 <= len(word.letters) <= size]
    most, failures = min(len(hopefuls), _MOST_INCLUDED), 0
    for _ in range(_LATTICES):
        aim = max(most - most * failures // _PATIENCE, 0)
        filler = Filler(_lattice_for(hopefuls, size, rng), stock, rng, every_letter)
        worked_in = filter(filler.work_in, rng.sample(hopefuls, len(hopefuls)))
        if len(list(islice(worked_in, aim))) == aim and (filling := filler.fill()):
            yield _layout(filling, include)
        else:
            failures += 1


def _lattice_for(hopefuls: list[Letters], size: int, rng: Random) -> list[Path]:
    """Of a few lattices, the one with slots of the right length for the most words."""
    lengths = Counter(map(len, hopefuls))
    choices = [lattice(size, rng) for _ in range(4 if hopefuls else 1)]
    return max(choices, key=lambda paths: (lengths & Counter(map(len, paths))).total())


def _layout(filling: Filling, asked_for: Iterable[Word]) -> Layout:
    letters = {cell: word[i] for path, word in filling.items() for i, cell in enumerate(path)}
    rows, columns = (range(min(each), max(each) + 1) for each in zip(*letters, strict=True))
    typed = {word.letters: word.text for word in asked_for}
    return Layout(
        rows=tuple(tuple(letters.get((row, column), "") for column in columns) for row in rows),
        words=tuple(typed.get(filling[path], "".join(filling[path])) for path in sorted(filling)),
        left_out=tuple(text for word, text in typed.items() if word not in filling.values()),
    )
