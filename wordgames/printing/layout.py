"""Laying a puzzle out on paper: the largest grid that leaves room for the rest on one page."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from wordgames.drawing.colours import WHITE
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Layer, Point, Text, placed
from wordgames.errors import PuzzleError
from wordgames.printing.contents import cautions, contents_of
from wordgames.printing.flow import FOOTER, Flow
from wordgames.printing.ink import GREY
from wordgames.printing.packs import Progress, Sheet, report, sheets_of
from wordgames.printing.style import PAPERS, Style
from wordgames.puzzles.base import Puzzle
from wordgames.words.languages import reads_leftwards

_PIXELS_TO_A_MILLIMETRE = 96 / 25.4
_SIDE_COLUMN = 0.32  # the least share of a landscape page that is kept beside the grid
_FOOTER_TEXT = 2.6


def worksheet(puzzle: Puzzle, *, answers: bool = False, **style: Any) -> list[Picture]:
    """The pages that `export` would print, as pictures for a notebook."""
    return list(pages_of([puzzle], answers, Style(**style)))


def pages_of(
    puzzles: Sequence[Puzzle], answers: bool, style: Style, progress: Progress = False
) -> Iterator[Picture]:
    sheets = sheets_of(puzzles, answers)
    for done, sheet in enumerate(sheets, 1):
        yield from Layout(sheet, style).pages()
        report(progress, "Printing", done, len(sheets))


class Plan(NamedTuple):
    cell: float
    beside: bool  # whether the text is beside the grid, or above and below it
    air: float


class Layout:
    def __init__(self, sheet: Sheet, style: Style) -> None:
        self.sheet, self.style = sheet, style
        self.contents = contents_of(sheet.puzzle, sheet.answers, style)
        self.title = sheet.puzzle.title.strip() or self.contents.title

    def pages(self) -> list[Picture]:
        plans = self._plans()
        if not plans:
            raise self._too_large()
        arranged = {plan: self._arrange(plan) for plan in plans}
        plan = max(plans, key=lambda plan: (len(arranged[plan][0].pages) == 1, plan))
        flow, corner = arranged[plan]
        grid = self.contents.grid
        flow.pages[0] += placed(grid.shapes, *corner, plan.cell)
        alt = f"{'Answer sheet' if self.sheet.answers else 'Worksheet'}: {self.title}. {grid.alt}"
        return [
            Picture(
                *self.style.page_size,
                layers=(tuple(shapes), self._footer(page, len(flow.pages))),
                alt=alt if page == 1 else f"{alt}. Page {page}",
                scale=_PIXELS_TO_A_MILLIMETRE,
                margin=0,
                background=WHITE,
            )
            for page, shapes in enumerate(flow.pages, 1)
        ]

    def _plans(self) -> list[Plan]:
        """The best plan for each arrangement in which the grid can be read."""
        grid, plans = self.contents.grid, []
        enlarged = max(min(self.style.page_size) / min(PAPERS["Letter"]), 1)
        smallest, ample = self.contents.smallest_cell, self.style.sizes.largest_cell * enlarged
        for beside, (width, height) in self._rooms().items():
            largest = min(width / grid.width, height / grid.height, ample)
            if largest >= smallest:
                cells = [largest - (largest - smallest) * step / 28 for step in range(29)]
                shrinking = [Plan(cell, beside, 1) for cell in cells]
                tries = [Plan(largest, beside, 2), *shrinking, Plan(smallest, beside, 0)]
                first = bisect_left(tries, True, key=self._fits)
                # If a second page is needed whatever we do, the grid may as well be large.
                plans.append(tries[first] if first < len(tries) else Plan(largest, beside, 0))
        return plans

    def _rooms(self) -> dict[bool, tuple[float, float]]:
        """The most width and height that the grid could have, by whether the text is beside it."""
        flow = self._flow()
        self._head(flow)
        rooms = {False: (flow.width, flow.bottom - flow.y if len(flow.pages) == 1 else 0)}
        if self.style.landscape:
            rooms[True] = flow.width * (1 - _SIDE_COLUMN) - 2 * flow.size, flow.bottom - flow.top
        return rooms

    def _fits(self, plan: Plan) -> bool:
        return len(self._arrange(plan)[0].pages) == 1

    def _arrange(self, plan: Plan) -> tuple[Flow, Point]:
        """Everything but the grid, and where the grid's top left corner goes."""
        flow = self._flow(plan.air)
        width, height = self.contents.grid.width * plan.cell, self.contents.grid.height * plan.cell
        if plan.beside:
            x = flow.left + flow.width - width if flow.leftwards else flow.left
            corner = x, (flow.top + flow.bottom - height) / 2
            flow.width -= width + 2 * flow.size
            flow.left += 0 if flow.leftwards else width + 2 * flow.size
            self._head(flow)
        else:
            self._head(flow)
            corner = flow.left + (flow.width - width) / 2, flow.take(height)
            flow.gap(1.3)
        self._foot(flow, plan.cell)
        return flow, corner

    def _flow(self, air: float = 0) -> Flow:
        title = f"{self.title}: answers" if self.sheet.answers else self.title
        return Flow(self.style, title, reads_leftwards(self.sheet.puzzle.language), air)

    def _head(self, flow: Flow) -> None:
        if not self.sheet.answers:
            flow.blanks(self.style.labels)
            flow.gap(0.7)
        flow.paragraph(self.title, 3.4 + 1.05 * flow.size, bold=True)
        if self.sheet.answers:
            which = f" to puzzle {self.sheet.number}" if self.sheet.number else ""
            flow.paragraph(f"Answers{which}", flow.size, bold=True)
        else:
            own = self.style.instructions
            flow.paragraph(self.contents.instructions if own is None else own, 0.9 * flow.size)
        flow.gap(0.9)

    def _foot(self, flow: Flow, cell: float) -> None:
        contents = self.contents
        if contents.strips:
            least = contents.smallest_cell
            flow.strips(contents.strips, max(least, 0.9 * cell), least)
            flow.gap(1)
        flow.word_list(contents.words, boxes=not self.sheet.answers)
        flow.gap(0.5)
        if self.sheet.answers:
            for note in (*map(": ".join, contents.secrets), *cautions(self.sheet.puzzle)):
                flow.paragraph(note, 0.9 * flow.size)
        else:
            for label, _ in contents.secrets:
                flow.blanks([label])

    def _footer(self, page: int, pages: int) -> Layer:
        """Enough to match a sheet with its answers, and to make it again."""
        flow = self._flow()

        def note(text: str, x: float, align: str) -> Text:
            text = flow.shortened(text, flow.width / 2, _FOOTER_TEXT)
            y = flow.bottom + FOOTER - 0.75 * _FOOTER_TEXT
            return Text(text, x, y, _FOOTER_TEXT, GREY, align=align)

        seed = note(f"Seed {self.sheet.puzzle.seed}", flow.left + flow.width, "right")
        parts = self.sheet.label, f"Page {page} of {pages}" if pages > 1 else ""
        which = " · ".join(filter(None, parts))
        return (note(which, flow.left, "left"), seed) if which else (seed,)

    def _too_large(self) -> PuzzleError:
        grid, style = self.contents.grid, self.style
        room = max(self._rooms().values(), key=min)
        columns, rows = (int(side / self.contents.smallest_cell) for side in room)
        if rows < 1:
            return PuzzleError(f"The title and instructions leave no room for a grid on {style}.")
        fitting = (other for other in style.roomier() if Layout(self.sheet, other)._plans())
        instead = next((f" This one would fit on {other}." for other in fitting), "")
        return PuzzleError(
            f"A grid of {grid.height:.0f} rows and {grid.width:.0f} columns is too large to read "
            f"on {style}, which takes at most {rows} rows and {columns} columns.{instead}"
        )
