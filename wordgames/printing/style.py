"""The options for printing, checked, and the room that they leave a sheet, in millimetres."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from itertools import product
from numbers import Integral
from os import PathLike
from typing import Any, NamedTuple

import regex

from wordgames.drawing.fonts import Fonts
from wordgames.errors import PuzzleError, Setting, check_options, must_be, one_of
from wordgames.files import FileName
from wordgames.games.kinds import GameKind, Puzzle, kind_named, puzzle_kinds
from wordgames.grid.geometry import Size
from wordgames.printing.sheets import Sheet, sheets_of
from wordgames.words.languages import language_named

PAPERS = {
    "A5": (148.0, 210.0),
    "A4": (210.0, 297.0),
    "Letter": (215.9, 279.4),
    "Legal": (215.9, 355.6),
    "A3": (297.0, 420.0),
}
_PAPER_NAMES = {name: name for name in PAPERS} | {"US Letter": "Letter", "US Legal": "Legal"}
_IS_LANDSCAPE = {"portrait": False, "landscape": True}
_MEASURED = regex.compile(r"(\d+(?:\.\d+)?) *[x×] *(\d+(?:\.\d+)?) *(mm|cm|in)(?:ch(?:es)?)?")
_MILLIMETRES = {"mm": 1.0, "cm": 10.0, "in": 25.4}
_SHORTEST_SIDE, _LONGEST_SIDE = 70, 1200
_TILES = {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2)}  # rows and columns, on an upright page

EDGE = 0.6  # so that the outer half of a line's thickness is within the margins too


class PrintSize(NamedTuple):
    text: float
    smallest_cell: float  # that can be read
    smallest_numbered_cell: float  # that can be read and written in
    largest_cell: float


# Lists are in 9, 11.5 and 18 point. In large print a cell's letter or number is 16 or more.
PRINT_SIZES = {
    "compact": PrintSize(3.2, 3.3, 5.0, 9.0),
    "standard": PrintSize(4.05, 4.0, 6.0, 17.0),
    "large": PrintSize(6.35, 8.9, 10.7, 22.0),
}


class Area(NamedTuple):
    width: float
    height: float


@dataclass(kw_only=True)
class Style:
    """`export` and `worksheet` take these as options, and `help(export)` explains them."""

    paper: str = "A4"
    orientation: str = "portrait"
    margin: float = 15
    print_size: str = "standard"
    lower_case: bool = False
    font: FileName | None = None
    instructions: str | Mapping[Any, str] | None = None
    labels: Sequence[str] | None = None
    sheet_language: str | None = None
    per_page: int = 1
    answers_per_page: int | None = None
    hide_filler: bool = False
    hide_seed: bool = False
    booklet: str | None = None
    binding: float = 0
    crop: str | None = None

    def __post_init__(self) -> None:
        self.paper, size = _paper(self.paper)
        turned = one_of("orientation", self.orientation, _IS_LANDSCAPE)
        self.page = Area(max(size), min(size)) if turned else size
        self.sizes = one_of("print_size", self.print_size, PRINT_SIZES)
        if not isinstance(self.font, str | PathLike | None):
            raise must_be("font", "the name of a .ttf or .otf file", self.font)
        self.fonts = Fonts(self.font)
        for name, most in ("margin", min(size) // 4), ("binding", min(size) // 6):
            if not isinstance(value := getattr(self, name), int | float) or not 0 <= value <= most:
                raise must_be(name, f"from 0 to {most:.0f} millimetres on {self.paper}", value)
        labels = () if self.labels is None else self.labels
        if not isinstance(labels, list | tuple) or {*map(type, labels)} - {str}:
            raise must_be("labels", "a list, such as ['Name', 'Class']", self.labels)
        self._instructions = _by_kind(self.instructions)
        if self.sheet_language is not None:
            language_named(self.sheet_language)
        if not isinstance(self.per_page, Integral) or self.per_page not in (1, 2, 4):
            raise must_be("per_page", "1, 2 or 4", self.per_page)
        if self.answers_per_page not in (None, *_TILES):
            raise must_be("answers_per_page", "1, 2, 4 or 6", self.answers_per_page)
        if self.booklet is not None and not (
            isinstance(self.booklet, str) and self.booklet.strip()
        ):
            raise must_be("booklet", "the title for its cover", self.booklet)
        if self.crop is not None:
            self.crop = one_of("crop", self.crop, {"grid": "grid", "list": "list"})
            if self.booklet:
                raise PuzzleError(
                    "Give ", Setting("crop"), " or ", Setting("booklet"), ", not both."
                )

    def sheets(self, puzzles: Sequence[object], answers: bool) -> list[Sheet[Puzzle]]:
        """The sheets of a run of puzzles, as this style words them."""
        sheets = sheets_of(puzzles, answers)
        return [self.applied_to(sheet, sheets[0].kind) for sheet in sheets]

    def applied_to(self, sheet: Sheet[Puzzle], first: GameKind) -> Sheet[Puzzle]:
        """Instructions that name no kind are for the run's `first`, as others have other rules."""
        own = self._instructions.get(sheet.kind.name)
        if isinstance(self.instructions, str) and (sheet.kind is first or not self.instructions):
            own = self.instructions
        return replace(
            sheet,
            language=self.sheet_language or sheet.puzzle.language,
            own_instructions=own,
            brief=sheet.answers and self.to_a_page(True) > 1,
            hide_filler=self.hide_filler,
            large_print=self.sizes is PRINT_SIZES["large"],
        )

    def to_a_page(self, answers: bool) -> int:
        if self.crop:
            return 1
        return self.answers_per_page if answers and self.answers_per_page else self.per_page

    def tiles(self, answers: bool) -> Size:
        """How many rows and columns of sheets a page has."""
        rows, columns = _TILES[self.to_a_page(answers)]
        return (columns, rows) if self.page.width > self.page.height else (rows, columns)

    @property
    def band(self) -> float:
        """The height of a page number, or of the heading over several answers."""
        return 4 + self.sizes.text

    @property
    def within_margins(self) -> Area:
        edges = 2 * (self.margin + EDGE)
        return Area(self.page.width - edges - self.binding, self.page.height - edges)

    def gutter(self, answers: bool) -> float:
        """Between sheets on one page. Puzzles are cut apart, so they need more."""
        return 6 if answers else 14

    def area(self, sheet: Sheet[Puzzle]) -> Area:
        """The room that a sheet has on each of its pages."""
        (width, height), (rows, columns) = self.within_margins, self.tiles(sheet.answers)
        if self.booklet:  # for the page's number
            height -= self.band
        if sheet.brief:  # for its heading
            height -= self.band
        gutter = self.gutter(sheet.answers)
        return Area((width + gutter) / columns - gutter, (height + gutter) / rows - gutter)

    def text_size(self, sheet: Sheet[Puzzle]) -> float:
        if sheet.brief:
            return PRINT_SIZES["standard" if sheet.large_print else "compact"].text
        return self.sizes.text

    def smallest_cell(self, sheet: Sheet[Puzzle]) -> float:
        sizes = PRINT_SIZES["compact"] if sheet.brief else self.sizes
        if sheet.numbered_cells and not sheet.brief:
            return sizes.smallest_numbered_cell
        return sizes.smallest_cell * sheet.cell_width

    def place_of(self, sheet: Sheet[Puzzle], even_one: bool = False) -> str:
        """For a message: "A4 in large print, with 6 answers to a page"."""
        count, what = self.to_a_page(sheet.answers), "answers" if sheet.answers else "puzzles"
        turned = " landscape" if _IS_LANDSCAPE[self.orientation.lower()] else ""
        place = f"{self.paper}{turned} in {self.print_size} print"
        if count > 1:
            return f"{place}, with {count} {what} to a page"
        return f"{place}, one to a page" if even_one else place

    def roomier(self) -> Iterator["Style"]:
        """Other styles to suggest. The print shrinks last, as a reader may depend on it."""
        yield from (replace(self, answers_per_page=fewer) for fewer in (4, 2, 1))
        yield replace(self, per_page=min(self.per_page, 2))
        alone = replace(self, per_page=1, answers_per_page=1, orientation="portrait")
        larger = [name for name in ("A4", "A3") if min(PAPERS[name]) > min(self.page)]
        sizes = self.print_size, "standard", "compact"
        for print_size, paper in product(sizes, (self.paper, *larger)):
            yield replace(alone, paper=paper, print_size=print_size)


def _paper(paper: object) -> tuple[str, Area]:
    """Its name and size."""
    if measured := isinstance(paper, str) and _MEASURED.fullmatch(paper.strip().lower()):
        size = Area(*(float(side) * _MILLIMETRES[measured[3]] for side in measured.groups()[:2]))
        if not all(_SHORTEST_SIDE <= side <= _LONGEST_SIDE for side in size):
            raise must_be("paper", f"from {_SHORTEST_SIDE} to {_LONGEST_SIDE:,} mm a side", paper)
        return measured[0], size
    name = one_of("paper", paper, _PAPER_NAMES, besides="a size such as '6x9in' or '170x240mm'")
    return name, Area(*PAPERS[name])


def _by_kind(instructions: object) -> dict[str, str]:
    if isinstance(instructions, str | None):
        return {}
    if not isinstance(instructions, Mapping) or {*map(type, instructions.values())} - {str}:
        raise must_be("instructions", "text, or a dict of text for each kind", instructions)
    kinds = (kind_named(name, "instructions", puzzle_kinds()) for name in instructions)
    return {kind.name: text for kind, text in zip(kinds, instructions.values(), strict=True)}


STYLE_OPTIONS = [field.name for field in fields(Style)]


def style_from(options: Mapping[str, Any], taker: str, *others: str) -> Style:
    """The style that `taker` was given. `others` are its remaining options, to name in an error."""
    check_options(taker, options, [*others, *STYLE_OPTIONS])
    return Style(**options)
