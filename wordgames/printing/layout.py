"""Laying a puzzle out on paper: the largest grid that leaves room for the rest on one page."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from wordgames.drawing.colours import WHITE
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Layer, Text
from wordgames.errors import PuzzleError
from wordgames.printing.contents import Contents, contents_of
from wordgames.printing.flow import FOOTER, Flow
from wordgames.printing.ink import GREY, placed
from wordgames.printing.style import PAPERS, PRINT_SIZES, Style
from wordgames.puzzles.base import Puzzle
from wordgames.words.languages import reads_leftwards

__all__ = ["worksheet"]

_PIXELS_TO_A_MILLIMETRE = 96 / 25.4
_SIDE_COLUMN = 0.32  # the least share of a landscape page that is kept beside the grid
_FOOTER_TEXT = 2.6


def worksheet(puzzle: Puzzle, *, answers: bool = False, **style: Any) -> list[Picture]:
    """The pages that `export` would print, as pictures for a notebook."""
    look = Style(**style)
    return sheet_pages(puzzle, False, look) + (sheet_pages(puzzle, True, look) if answers else [])


def sheet_pages(
    puzzle: Puzzle, answers: bool, style: Style, number: int | None = None
) -> list[Picture]:
    sheet = _Sheet(puzzle, contents_of(puzzle, answers, style), answers, style, number)
    plan = sheet.best_plan()
    if plan is None:
        raise _too_large(sheet)
    return sheet.pages(plan)


class _Plan(NamedTuple):
    cell: float
    beside: bool  # whether the text is beside the grid, or above and below it
    air: float


@dataclass(frozen=True)
class _Sheet:
    puzzle: Puzzle
    contents: Contents
    answers: bool
    style: Style
    number: int | None

    def best_plan(self) -> _Plan | None:
        choices = (self._plan(beside) for beside in {False, self.style.landscape})
        return max(filter(None, choices), key=lambda plan: (self._fits(plan), plan), default=None)

    def grid_room(self, beside: bool) -> tuple[float, float]:
        """The width and height that the grid could have at most."""
        flow = self._flow()
        if beside:
            return flow.width * (1 - _SIDE_COLUMN) - 2 * flow.size, flow.bottom - flow.top
        self._head(flow)
        return flow.width, flow.bottom - flow.y if len(flow.pages) == 1 else 0

    def pages(self, plan: _Plan) -> list[Picture]:
        flow, (x, y) = self._arrange(plan)
        if flow.overran:
            raise PuzzleError(f"The code strip does not fit on {self.style}: choose larger paper.")
        grid = self.contents.grid
        flow.pages[0] += placed(grid.shapes, x, y, plan.cell)
        alt = (
            f"{'Answer sheet' if self.answers else 'Worksheet'}: {self.contents.title}. {grid.alt}"
        )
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

    def _plan(self, beside: bool) -> _Plan | None:
        """The largest cell that keeps to one page or, if none does, the largest that fits."""
        (width, height), grid = self.grid_room(beside), self.contents.grid
        enlarged = max(min(self.style.page_size) / min(PAPERS["Letter"]), 1)
        largest = min(
            width / grid.width, height / grid.height, self.style.sizes.largest_cell * enlarged
        )
        smallest = self.contents.smallest_cell
        if largest < smallest:
            return None
        cells = [largest - (largest - smallest) * step / 30 for step in range(31)]
        plans = [_Plan(largest, beside, air) for air in (2, 1.5)]
        plans += [_Plan(cell, beside, 1) for cell in cells] + [_Plan(smallest, beside, 0)]
        if self._fits(plans[0]):
            return plans[0]
        if self._fits(plans[-1]):
            return plans[bisect_left(plans, True, key=self._fits)]
        spare = height - largest * grid.height
        return _Plan(
            largest,
            beside,
            1 if spare > (2 + len(self.style.labels)) * self.style.sizes.text else 0,
        )

    def _fits(self, plan: _Plan) -> bool:
        return len(self._arrange(plan)[0].pages) == 1

    def _arrange(self, plan: _Plan) -> tuple[Flow, tuple[float, float]]:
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
        title = self.contents.title + ": answers" * self.answers
        return Flow(self.style, title, reads_leftwards(self.puzzle.language), air)

    def _head(self, flow: Flow) -> None:
        if not self.answers:
            flow.blanks(self.style.labels)
            flow.gap(0.7)
        flow.paragraph(self.contents.title, 3.4 + 1.05 * flow.size, bold=True)
        if self.answers:
            which = f" to puzzle {self.number}" if self.number else ""
            flow.paragraph(f"Answers{which}", flow.size, bold=True)
        flow.paragraph(self.contents.instructions, 0.9 * flow.size)
        flow.gap(0.9)

    def _foot(self, flow: Flow, cell: float) -> None:
        contents = self.contents
        if contents.strips:
            least = contents.smallest_cell
            flow.strips(contents.strips, max(least, 0.9 * cell), least)
            flow.gap(1)
        flow.word_list(contents.words, boxes=not self.answers)
        flow.gap(0.5)
        for label in contents.blanks:
            flow.blanks([label])
        for note in contents.notes:
            flow.paragraph(note, 0.9 * flow.size)

    def _footer(self, page: int, pages: int) -> Layer:
        """Enough to match a sheet with its answers, and to make it again."""
        flow = self._flow()
        name = "Answers" if self.answers else "Puzzle"
        parts = [f"{name} {self.number}"] * bool(self.number)
        parts += [f"Page {page} of {pages}"] * (pages > 1)
        texts = {"left": " · ".join(parts), "right": f"Seed {self.puzzle.seed}"}
        y = flow.bottom + FOOTER - 0.75 * _FOOTER_TEXT
        return tuple(
            Text(
                flow.shortened(text, flow.width / 2, _FOOTER_TEXT),
                x,
                y,
                _FOOTER_TEXT,
                GREY,
                align=side,
            )
            for (side, text), x in zip(
                texts.items(), (flow.left, flow.left + flow.width), strict=True
            )
            if text
        )


def _too_large(sheet: _Sheet) -> PuzzleError:
    grid, style = sheet.contents.grid, sheet.style
    rooms = (sheet.grid_room(beside) for beside in {False, style.landscape})
    columns, rows = (
        max(int(side / sheet.contents.smallest_cell), 0) for side in max(rooms, key=min)
    )
    if not rows:
        return PuzzleError(f"The title and instructions leave no room for a grid on {style}.")
    others = (other for other in _other_styles(style) if _would_fit(sheet, other))
    instead = next((f" This one would fit on {other}." for other in others), "")
    return PuzzleError(
        f"A grid of {grid.height:.0f} rows and {grid.width:.0f} columns is too large to read on "
        f"{style}, which takes at most {rows} rows and {columns} columns.{instead}"
    )


def _other_styles(style: Style) -> Iterator[Style]:
    """Upright sheets to suggest. Print size comes first, as a reader may depend on it."""
    smaller = list(PRINT_SIZES)[list(PRINT_SIZES).index(style.print_size) :: -1]
    papers = dict.fromkeys([style.paper, *["A4"] * (style.paper == "A5"), "A3"])
    for print_size in smaller:
        for paper in papers:
            yield style.upright(paper, print_size)


def _would_fit(sheet: _Sheet, style: Style) -> bool:
    contents = contents_of(sheet.puzzle, sheet.answers, style)
    return _Sheet(sheet.puzzle, contents, sheet.answers, style, None).best_plan() is not None
