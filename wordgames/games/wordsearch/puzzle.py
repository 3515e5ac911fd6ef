"""A finished word search."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from wordgames.errors import listed
from wordgames.games.kinds import Puzzle
from wordgames.grid.geometry import (
    COMPASS,
    Path,
    Rows,
    Size,
    as_text,
    filled_cells,
    inside,
    letters_at,
    line,
    size_of,
)
from wordgames.seeds import random_for
from wordgames.words.clues import LISTINGS, lengths, scrambled
from wordgames.words.notes import around_notes, spellings
from wordgames.words.wordlists import Word

MAX_SIDE = 200
MAX_WORDS = 2_500


@dataclass(frozen=True)
class Placement:
    """A `word` as it was typed, and its `cells` in reading order, each a (row, column)."""

    word: str
    cells: Path

    def position(self) -> tuple[str, int, int, str]:
        """The word, its first row and column (from 1, as people count), and the way it goes."""
        (row, column), (next_row, next_column) = self.cells[:2]
        names = {step: name for name, step in COMPASS.items()}
        return self.word, row + 1, column + 1, names[next_row - row, next_column - column]

    def where(self) -> str:
        """As an answer sheet puts it: "cat: row 1, column 4, left"."""
        return "{}: row {}, column {}, {}".format(*self.position())


@dataclass(frozen=True, kw_only=True)
class WordSearch(Puzzle):
    """What `word_search` returns, with a `seed`, `language`, `title`, `level` and `request`.

    rows        each cell's text, with "" outside a shape
    placements  the listed words. Those in `bonus` are hidden too, and those in `left_out` are not
    directions  the names of those that were allowed
    message     spelt by `message_cells`, the first that were left over
    steps       how many tries at placing a word it took to make
    clues       a dict of the clues of those words that have one
    listing     how the list is shown: `prompts` has what stands in it for each word
    """

    rows: Rows
    placements: tuple[Placement, ...]
    bonus: tuple[Placement, ...] = ()
    left_out: tuple[str, ...] = ()
    directions: tuple[str, ...] = tuple(COMPASS)
    message: str = ""
    message_cells: Path = ()
    steps: int = 0
    clues: dict[str, str] = field(default_factory=dict, hash=False)
    listing: str = "words"

    @property
    def size(self) -> Size:
        return size_of(self.rows)

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(placement.word for placement in self.placements)

    @property
    def hidden(self) -> tuple[Placement, ...]:
        """The listed words, and then the bonus words."""
        return self.placements + self.bonus

    @property
    def density(self) -> float:
        """Hidden letters for each cell of the grid. Crossings can take it past 1."""
        return len(self._hidden_cells()) / len(filled_cells(self.rows))

    @property
    def crossings(self) -> int:
        """How many times a word uses a cell that another word has used already."""
        cells = self._hidden_cells()
        return len(cells) - len(set(cells))

    @cached_property
    def prompts(self) -> dict[str, str]:
        """What a solver is told of each word, by the `listing`. Under "count" that is ""."""
        words = (Word(it.word, letters_at(self.rows, it.cells)) for it in self.placements)
        return {word.text: self._prompt(word) for word in words}

    def _prompt(self, word: Word) -> str:
        sizes = lengths(word, self.language)
        of_phrase = f" {sizes}" if "," in sizes else ""  # or it would pass for one long word
        match self.listing:
            case "clues" if word.text in self.clues:
                return f"{self.clues[word.text]} {sizes}"
            case "scrambled":
                mixed = scrambled(word.letters, random_for(self.seed, word.text), self.language)
                return (around_notes(word.text, mixed) or mixed) + of_phrase
            case "first letters":
                blanks = word.letters[0] + " _" * (len(word.letters) - 1)
                return (around_notes(word.text, blanks) or blanks) + of_phrase
            case "count":
                return ""
        return word.text

    def _hidden_cells(self) -> Path:
        return tuple(cell for word in self.hidden for cell in word.cells)

    def __str__(self) -> str:
        left_out = f"\nLeft out: {', '.join(self.left_out)}" if self.left_out else ""
        return f"{as_text(self.rows)}\n\nFind: {to_find(self, self.words)}{left_out}"


def to_find(puzzle: WordSearch, words: Sequence[str]) -> str:
    """Some of a puzzle's words as plain text, under its `listing`."""
    if puzzle.listing == "count":
        return "1 word" if len(words) == 1 else f"{len(words)} words"
    between = ", " if puzzle.listing == "words" else "; "
    return between.join(puzzle.prompts[word] for word in words)


def with_clue(puzzle: WordSearch, word: str) -> str:
    """The word, and its clue if it has one."""
    return f"{word} – {puzzle.clues[word]}" if word in puzzle.clues else word


def in_order(puzzle: WordSearch, words: Sequence[str]) -> WordSearch:
    """The same grid, with its list in the order of `words`."""
    placements = sorted(puzzle.placements, key=lambda hidden: words.index(hidden.word))
    return replace(puzzle, placements=tuple(placements))


def faults(puzzle: WordSearch) -> Iterator[str]:
    """What would make a puzzle from a file unplayable."""
    widths = set(map(len, puzzle.rows))
    if len(widths) != 1 or not all(0 < side <= MAX_SIDE for side in puzzle.size):
        yield f"Its rows must make a rectangle of at most {MAX_SIDE} x {MAX_SIDE} cells."
    if not puzzle.placements and not puzzle.left_out:
        yield "It has no words."
    if len(puzzle.hidden) > MAX_WORDS:
        yield f"It is past the limit of {MAX_WORDS:,} words."
    if not puzzle.directions or not set(puzzle.directions) <= set(COMPASS):
        yield f"Its directions must be among {listed(COMPASS)}."
    if puzzle.listing not in LISTINGS:
        yield f"Its listing must be one of {listed(map(repr, LISTINGS))}."
    for each in puzzle.hidden:
        cells = each.cells
        spelt = len(cells) > 1 and _spells(puzzle, cells, each.word)
        if not spelt or cells != line(cells[0], cells[-1]):
            yield f"The grid does not spell {each.word!r} in a line where it should."
    if len({frozenset(each.cells) for each in puzzle.hidden}) < len(puzzle.hidden):
        yield "Two of its words are in the same place."
    if not _spells(puzzle, puzzle.message_cells, puzzle.message):
        yield "The grid does not spell its message where it should."


def _spells(puzzle: WordSearch, cells: Path, text: str) -> bool:
    if not all(inside(cell, puzzle.size) for cell in cells):
        return False
    letters = letters_at(puzzle.rows, cells)
    return all(letters) and "".join(letters) in spellings(text, puzzle.language)
