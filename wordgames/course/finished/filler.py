"""Making a word search fit to print. This file came with your folder, and no lesson writes it.

Random filler spells things: a rude word, or a second copy of a word that is hidden. blocked.txt
has a number for each rude word, worked out from its letters, so that nobody has to read them.
"""

import pathlib
from itertools import product
from random import Random
from zlib import crc32

from wordgames.course.finished._types import Cell, Grid, Path, Size
from wordgames.course.finished.grid import ALPHABET, DIRECTIONS, inside, size_of, walk
from wordgames.course.finished.placing import make_puzzle

BLOCKED = pathlib.Path(__file__).with_name("blocked.txt")


def number_for(text: str) -> str:
    """The number that stands for some letters in blocked.txt."""
    return str(crc32(text.encode()))


def unwanted_paths(grid: Grid, numbers: set[str]) -> list[Path]:
    """Every straight path of two cells or more whose letters have one of these numbers."""
    size = size_of(grid)
    found = []
    for start in product(range(size[0]), range(size[1])):  # every cell
        for step in DIRECTIONS.values():
            line = [cell for cell in walk(start, step, max(size)) if inside(cell, size)]
            text = "".join([grid[row][column] for row, column in line])
            for length in range(2, len(line) + 1):
                if number_for(text[:length]) in numbers:
                    found.append(line[:length])
    return found


def tidy_filler(grid: Grid, paths: dict[str, Path]) -> int:
    """Change the filler that spells a rude word or repeats a hidden one. Return how many cells."""
    numbers = set(BLOCKED.read_text().split())
    hidden: set[Cell] = set()
    for word, path in paths.items():
        numbers.add(number_for(word))
        hidden.update(path)
    # A letter that is in none of the words cannot repeat one, so those are tried first.
    # It might finish another rude word, and then the next letter has its turn.
    changed = set()
    for letter in sorted(ALPHABET, key="".join(paths).count):
        culprits = []
        for path in unwanted_paths(grid, numbers):
            filler = [cell for cell in path if cell not in hidden]
            culprits += filler[:1]
        if not culprits:
            break
        for row, column in culprits:
            grid[row][column] = letter
            changed.add((row, column))
    return len(changed)


def make_tidy_puzzle(
    words: list[str], size: Size, rng: Random
) -> tuple[Grid, dict[str, Path]] | None:
    """What make_puzzle returns, with its filler tidied."""
    puzzle = make_puzzle(words, size, rng)
    if puzzle is not None:
        tidy_filler(puzzle[0], puzzle[1])
    return puzzle
