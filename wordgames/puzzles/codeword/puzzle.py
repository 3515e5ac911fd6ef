"""A finished codeword."""

from dataclasses import dataclass, field
from typing import Literal

from wordgames.errors import PuzzleError, listed
from wordgames.grid.geometry import Path, Size, size_of
from wordgames.puzzles.base import Puzzle
from wordgames.puzzles.codeword.checking import code_faults
from wordgames.puzzles.codeword.entries import Grade, Key, Numbers, entries_of, runs
from wordgames.words.alphabets import alphabet_for
from wordgames.words.languages import reads_leftwards


@dataclass(frozen=True, kw_only=True)
class Codeword(Puzzle):
    """Neither its text, its repr nor its picture shows the key or the words."""

    numbers: Numbers
    key: dict[int, str] = field(repr=False)  # the whole alphabet, in the grid or not
    given: dict[int, str]
    words: tuple[str, ...] = field(repr=False)  # as typed
    style: Literal["newspaper", "list"]
    grade: Grade
    unique: bool  # whether just one key fits the given letters
    left_out: tuple[str, ...] = field(default=(), repr=False)

    def __post_init__(self) -> None:
        for fault in code_faults(self.numbers, self.key, self.given):
            raise PuzzleError(f"This is not a sound codeword. {fault}")
        if sorted(self.key) != list(range(1, len(self.key) + 1)):
            raise PuzzleError("This is not a sound codeword. Its key must be numbered from 1.")

    @property
    def size(self) -> Size:
        return size_of(self.numbers)

    @property
    def paths(self) -> list[Path]:
        """The cells of each entry, in reading order."""
        return runs(self.numbers, reads_leftwards(self.language))

    @property
    def entries(self) -> list[tuple[int, ...]]:
        """The numbers of each entry, in the same order as `paths`."""
        return entries_of(self.numbers, reads_leftwards(self.language))

    @property
    def solution(self) -> dict[int, str]:
        """The part of the key that the grid uses, which is all that a solver can find."""
        used = {number for row in self.numbers for number in row if number}
        return {number: self.key[number] for number in sorted(used)}

    @property
    def alphabet(self) -> tuple[str, ...]:
        letters = set(self.key.values())
        return tuple(each for each in alphabet_for(letters, self.language) if each in letters)

    @property
    def notes(self) -> tuple[str, ...]:
        """What whoever set the puzzle should be told, a sentence each."""
        notes = []
        if self.left_out:
            notes.append(f"Could not be joined to the grid: {listed(self.left_out)}.")
        if not self.unique:
            notes.append("More than one answer fits. More words or given letters may settle it.")
        return tuple(notes)

    def grid_text(self, known: Key) -> str:
        """The grid, with a letter in place of each number that is known."""
        block = "##" if self.style == "newspaper" else "."
        shown = {0: block, **{number: str(number) for number in self.key}, **known}
        width = max(map(len, shown.values()))
        return "\n".join(" ".join(shown[n].rjust(width) for n in row) for row in self.numbers)

    def __str__(self) -> str:
        given = ", ".join(f"{number} = {letter}" for number, letter in sorted(self.given.items()))
        return f"{self.grid_text(self.given)}\n\nGiven: {given}"
