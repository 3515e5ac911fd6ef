"""The choices that decide how a sheet looks. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import product
from typing import NamedTuple

from wordgames.drawing.fonts import Fonts
from wordgames.errors import PuzzleError, one_of
from wordgames.files import FileName

PAPERS = {
    "A5": (148.0, 210.0),
    "A4": (210.0, 297.0),
    "Letter": (215.9, 279.4),
    "Legal": (215.9, 355.6),
    "A3": (297.0, 420.0),
}
_PAPER_NAMES = {name: name for name in PAPERS} | {"US Letter": "Letter", "US Legal": "Legal"}


class PrintSize(NamedTuple):
    text: float
    smallest_cell: float  # that can be read
    smallest_numbered_cell: float  # that can be read and written in
    largest_cell: float


# Lists are in 9, 11.5 and 18 point. In large print no letter of a grid is under 16 point.
PRINT_SIZES = {
    "compact": PrintSize(3.2, 3.3, 5.0, 9.0),
    "standard": PrintSize(4.05, 4.0, 6.0, 17.0),
    "large": PrintSize(6.35, 8.9, 10.7, 22.0),
}


class Style:
    """`export` and `worksheet` take these as options."""

    def __init__(
        self,
        *,
        paper: str = "A4",
        orientation: str = "portrait",
        margin: float = 15,
        print_size: str = "standard",
        lower_case: bool = False,
        font: FileName | None = None,
        instructions: str | None = None,
        labels: Sequence[str] = ("Name", "Date"),
    ) -> None:
        self.paper = one_of("paper", paper, _PAPER_NAMES)
        self.landscape = one_of("orientation", orientation, {"portrait": False, "landscape": True})
        self.print_size = one_of("print_size", print_size, {name: name for name in PRINT_SIZES})
        widest = int(min(PAPERS[self.paper]) / 4)
        if not isinstance(margin, int | float) or not 0 <= margin <= widest:
            raise PuzzleError(
                f"margin must be from 0 to {widest} millimetres on {self.paper}, not {margin!r}."
            )
        if isinstance(labels, str):
            raise PuzzleError(f"labels must be a list, such as ['Name', 'Class'], not {labels!r}.")
        if not isinstance(instructions, str | None):
            raise PuzzleError(f"instructions must be text, not {instructions!r}.")
        self.margin = float(margin)
        self.lower_case = lower_case
        self.fonts = Fonts(font)
        self.instructions = instructions
        self.labels = tuple(map(str, labels))

    @property
    def sizes(self) -> PrintSize:
        return PRINT_SIZES[self.print_size]

    @property
    def page_size(self) -> tuple[float, float]:
        short, long = PAPERS[self.paper]
        return (long, short) if self.landscape else (short, long)

    def roomier(self) -> Iterator["Style"]:
        """Upright sheets to suggest. The print shrinks last, as a reader may depend on it."""
        papers = self.paper, "A4" if self.paper == "A5" else "A3", "A3"
        for print_size, paper in product((self.print_size, "standard", "compact"), papers):
            other = copy(self)
            other.paper, other.print_size, other.landscape = paper, print_size, False
            yield other

    def __str__(self) -> str:
        return f"{self.paper}{' landscape' * self.landscape} in {self.print_size} print"
