"""What a puzzle's sheet and its answer sheet say."""

import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import islice
from math import ceil
from typing import ClassVar, Generic, TypeVar

from wordgames.drawing.pictures import Picture
from wordgames.errors import PuzzleError, listed
from wordgames.files import shipped
from wordgames.games.kinds import LEVELS, GameKind, Puzzle, kind_of, picture
from wordgames.grid.geometry import Grid, Size
from wordgames.words.cells import Letters
from wordgames.words.languages import is_english, language_named

Printed = TypeVar("Printed", bound=Puzzle, covariant=True)
TableRows = list[Sequence[object]]

MAX_PUZZLES = 1000
_LEVEL_MARKS = dict(zip(LEVELS, "●▲■", strict=True))  # in no order that a pupil could guess


@dataclass(frozen=True)
class Sheet(Generic[Printed]):
    """A title, instructions and the game's picture. A game's own subclass may add the rest."""

    kind: GameKind
    puzzle: Printed
    answers: bool = False
    number: int = 0  # a lone puzzle has none
    language: str | None = None  # of its fixed words
    own_instructions: str | None = None
    brief: bool = False  # answers that share their page with others
    hide_filler: bool = False
    large_print: bool = False

    cell_width: ClassVar[float] = 1  # as a multiple of the least that holds one letter
    numbered_cells: ClassVar[bool] = False  # which have to be large enough to write in
    letter_scale: ClassVar[float] = 1  # how much larger its letters are than on a screen
    board_shows_answers: ClassVar[bool] = False  # so that small answers can do without `words`

    def say(self, english: str, **values: object) -> str:
        """A fixed phrase in the sheet's language, if data/phrases.toml has it, or in English."""
        code = language_named(self.language or "en").base
        translations = {} if code == "en" else _phrases().get(english, {})
        return translations.get(code, english).format(**values)

    def series(self, items: Iterable[str]) -> str:
        return listed(items) if is_english(self.language) else ", ".join(items)

    @property
    def title(self) -> str:
        return self.puzzle.title.strip() or self.say(self.kind.title)

    @property
    def label(self) -> str:
        name = self.say("Answers" if self.answers else "Puzzle")
        if self.number:
            return f"{name} {self.number}"
        return name if self.answers else ""

    @property
    def level(self) -> str:
        """A pupil sees only a mark. The answers say what it means."""
        if (level := self.puzzle.level) not in _LEVEL_MARKS:
            return ""
        return f"{_LEVEL_MARKS[level]} {self.say(level)}" if self.answers else _LEVEL_MARKS[level]

    @property
    def rules(self) -> str:
        """The instructions to print: the user's own, or else the game's."""
        return self.instructions() if self.own_instructions is None else self.own_instructions

    @property
    def notes(self) -> list[str]:
        """The last lines of an answer sheet."""
        if not self.answers:
            return []
        return [*map(": ".join, self.secrets().items()), *self.cautions()]

    @cached_property
    def size(self) -> Size:
        """In cells. A puzzle that knows its own size saves drawing it to find out."""
        if isinstance(size := getattr(self.puzzle, "size", None), tuple):
            return size
        board = self.board()
        return ceil(board.height), ceil(board.width)

    # What a game may supply.

    def board(self) -> Picture:
        return picture(self.puzzle, answers=self.answers)

    def strips(self, most: int) -> Picture | None:
        """A picture to go under the board, with at most `most` cells in a row."""
        return None

    def instructions(self) -> str:
        return self.kind.instructions

    def target(self) -> str:
        """What to aim for, in a game that has no end. It stands over lines to write on."""
        return ""

    def words(self) -> Sequence[str]:
        """The list to show. A puzzle's `words` would give most games away, so they are answers."""
        return getattr(self.puzzle, "words", ()) if self.answers else ()

    def roomy_words(self) -> Sequence[str]:
        """The list to show in place of `words`, if that takes no more pages."""
        return self.words()

    def room_to_write(self) -> int:
        """How many letters should fit on a line beside each of `words`. 0 is for no line."""
        return 0

    def secrets(self) -> dict[str, str]:
        """What else there is to find: the label of a line to write it on, and its answer."""
        return {}

    def blanks(self) -> dict[str, Letters]:
        """Secrets that get a blank for each letter: their characters, with "_" for a letter."""
        return {}

    def cautions(self) -> Sequence[str]:
        """What whoever hands it out should be told."""
        return ()

    def flaws(self) -> tuple[int, int]:
        """How many words another seed might save, and how many other faults it might mend."""
        return 0, 0

    def seeds_to_try(self) -> int:
        """How many a pack should try before it settles for a flaw or a second page."""
        return 3

    def cells(self) -> Grid:
        """The board as text. A dot or a # marks a cell with nothing to read."""
        return [[line] for line in str(self.puzzle).splitlines()]

    def listing(self) -> tuple[str, TableRows]:
        """What goes beneath `cells`, as text and as a table."""
        if not (words := self.words()):
            return "", []
        text = f"{'Words' if self.answers else 'Find'}: {', '.join(words)}"
        return text, [["Word"], *([word] for word in words)]

    def sizes_within(self, room: Size) -> Sequence[object]:
        """Values of the maker's `size` to try, when the paper has only this much room."""
        return min(room), min(room) - 1  # some grids need an odd side


@cache
def _phrases() -> dict[str, dict[str, str]]:
    return tomllib.loads((shipped("data") / "phrases.toml").read_text(encoding="utf-8"))


def run_of(puzzles: Puzzle | Iterable[Puzzle]) -> list[Puzzle]:
    run = list(islice(puzzles, MAX_PUZZLES + 1)) if isinstance(puzzles, Iterable) else [puzzles]
    if not 1 <= len(run) <= MAX_PUZZLES:
        raise PuzzleError(f"A file takes from 1 to {MAX_PUZZLES:,} puzzles.")
    return run


def sheet_of(puzzle: object, number: int = 0) -> Sheet[Puzzle]:
    kind = kind_of(puzzle, "Give a puzzle to print")
    sheet: Sheet[Puzzle] = (kind.sheet or Sheet)(kind, puzzle, number=number)
    return sheet


def sheets_of(puzzles: Sequence[object], answers: bool) -> list[Sheet[Puzzle]]:
    """The order of a pack: every puzzle, and then every one solved."""
    several = len(puzzles) > 1
    sheets = [sheet_of(it, number if several else 0) for number, it in enumerate(puzzles, 1)]
    return sheets + [replace(sheet, answers=True) for sheet in sheets if answers]
