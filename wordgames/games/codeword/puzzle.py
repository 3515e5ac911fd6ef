"""A codeword: its numbers, entries and key, and a checker that shares no code with the makers."""

from collections import Counter
from collections.abc import Container, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby
from typing import Literal

from wordgames.errors import PuzzleError, listed
from wordgames.games.kinds import Puzzle
from wordgames.grid.geometry import Path, Size, as_text, size_of, walk
from wordgames.words.cells import Letters, to_cells
from wordgames.words.languages import alphabet_for, reads_leftwards
from wordgames.words.notes import spellings, without_notes
from wordgames.words.trie import require_list
from wordgames.words.wordlists import parse_word

Numbers = tuple[tuple[int, ...], ...]  # the grid as a player sees it, with 0 for a block
Entry = Sequence[int]  # the numbers that stand for one word
Key = Mapping[int, str]  # a letter for each number, or for each that is known so far
Pattern = tuple[int, ...]
Grade = Literal["easy", "medium", "hard"]

_LARGEST_TO_LOAD = 200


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


def pattern(symbols: Sequence[Hashable]) -> Pattern:
    """Where the repeats are: BOOK and 7-4-4-12 are both (0, 1, 1, 2)."""
    different = list(dict.fromkeys(symbols))
    return tuple(map(different.index, symbols))


def encode(rows: Sequence[Sequence[str]], key: Key) -> Numbers:
    """A grid of letters as numbers. Whatever the key does not have is a block."""
    number_of = {letter: number for number, letter in key.items()}
    return tuple(tuple(number_of.get(letter, 0) for letter in row) for row in rows)


def decode(entry: Entry, key: Key) -> str:
    """An entry in letters, with a ? for each number that is not known."""
    return "".join(key.get(number, "?") for number in entry)


def dashed(entry: Entry) -> str:
    return "-".join(map(str, entry))


def paired(key: Key) -> str:
    return ", ".join(f"{number} = {letter}" for number, letter in sorted(key.items()))


@dataclass(frozen=True, kw_only=True)
class Codeword(Puzzle):
    """What `codeword` returns, with a puzzle's `seed`, `language`, `title`, `level` and `request`.

    numbers   the grid as a player sees it, with 0 for a block
    key       a letter for each number: the whole alphabet, in the grid or not
    given     the part of the key that the player starts with
    words     as typed. Those in `left_out` could not be joined
    style     "newspaper" or "list"
    grade     "easy", "medium" or "hard"
    unique    whether just one key fits the given letters
    word_bank whether the player is shown the words, which `bank` has in alphabetical order

    Neither its text, its repr nor its picture shows the key, or any words but a bank's.
    """

    numbers: Numbers
    key: dict[int, str] = field(repr=False, hash=False)
    given: dict[int, str] = field(hash=False)
    words: tuple[str, ...] = field(repr=False)
    style: Literal["newspaper", "list"]
    grade: Grade
    unique: bool
    left_out: tuple[str, ...] = field(default=(), repr=False)
    word_bank: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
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
        return {number: self.key[number] for number in sorted(set(chain(*self.numbers)) - {0})}

    @property
    def alphabet(self) -> tuple[str, ...]:
        letters = set(self.key.values())
        return tuple(each for each in alphabet_for(letters, self.language) if each in letters)

    @property
    def bank(self) -> list[str]:
        order = {letter: place for place, letter in enumerate(self.alphabet)}

        def spelling(word: str) -> list[int]:
            return [order.get(letter, -1) for letter in parse_word(word, self.language).letters]

        return sorted(self.words, key=spelling) if self.word_bank else []

    @property
    def notes(self) -> tuple[str, ...]:
        """What whoever set the puzzle should be told, a sentence each."""
        return tuple(it.format(words=listed(self.left_out)) for it in caution_phrases(self))

    def grid_text(self, known: Key) -> str:
        """The grid, with a letter in place of each number that is known."""
        block = "##" if self.style == "newspaper" else "."
        shown = {0: block, **{number: str(number) for number in self.key}, **known}
        return as_text([[shown[n] for n in row] for row in self.numbers], align_right=True)

    def __str__(self) -> str:
        bank = f"\nWords: {', '.join(self.bank)}" if self.word_bank else ""
        return f"{self.grid_text(self.given)}\n\nGiven: {paired(self.given)}{bank}"


def caution_phrases(puzzle: Codeword) -> Iterator[str]:
    """Its `notes`, with a gap for the words that were left out, so that a sheet can translate."""
    if puzzle.left_out:
        yield "Could not be joined to the grid: {words}."
    if not puzzle.unique:
        yield "More than one answer fits. More words or given letters may settle it."


def check_codeword(
    numbers: Numbers, key: Key, given: Key, words: Iterable[str], *, language: str | None = None
) -> list[str]:
    """Everything that is wrong with a codeword, a sentence each. A sound one gives [].

    `numbers` is its rows, with 0 for a block. `key` and `given` are dicts from number to letter.
    `words` are those that it may spell, by the conventions of `language`.
    """
    listed = {
        to_cells(it, language) for word in require_list(words) for it in (word, without_notes(word))
    }
    return all_faults(numbers, key, given, listed, reads_leftwards(language))


def all_faults(
    numbers: Numbers, key: Key, given: Key, listed: Container[Letters], leftwards: bool
) -> list[str]:
    """Those of the code or, if it has none, the entries that it turns into no `listed` word."""
    if found := list(code_faults(numbers, key, given)):
        return found
    across = [row[::-1] if leftwards else row for row in numbers]
    lines = [*across, *zip(*numbers, strict=True)]
    entries = (list(run) for line in lines for is_open, run in groupby(line, bool) if is_open)
    return [
        f"{dashed(entry)} decodes to {decode(entry, key)}, which is not a listed word."
        for entry in entries
        if len(entry) > 1 and tuple(key[number] for number in entry) not in listed
    ]


def faults(puzzle: Codeword) -> Iterator[str]:
    """What would make a puzzle from a file unplayable."""
    if max(puzzle.size) > _LARGEST_TO_LOAD:
        yield f"Its grid is past the limit of {_LARGEST_TO_LOAD} x {_LARGEST_TO_LOAD}."
    words = {spelt for word in puzzle.words for spelt in spellings(word, puzzle.language)}
    for entry in puzzle.entries:
        if (word := decode(entry, puzzle.key)) not in words:
            yield f"Its key turns an entry into {word}, which is not one of its words."


def code_faults(numbers: Numbers, key: Key, given: Key) -> Iterator[str]:
    """What is wrong with the code, whatever the words are."""
    used = {number for row in numbers for number in row if number}
    if not used or len({len(row) for row in numbers}) > 1:
        yield "The grid must be a rectangle with some numbers in it."
    for number in sorted(used):
        if not key.get(number):
            yield f"{number} is in the grid, but the key has no letter for it."
    for letter, count in Counter(key.values()).items():
        if count > 1:
            yield f"{letter} has {count} numbers in the key."
    for number, letter in given.items():
        if number not in used:
            yield f"{number} is given, but it is not in the grid."
        elif key.get(number) != letter:
            yield f"{number} is given as {letter}, but the key disagrees."
