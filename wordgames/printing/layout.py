"""Laying one sheet out: the largest grid that leaves room for the rest on one page."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from wordgames.drawing.colours import WHITE
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Layer, Point, Shape, Text, placed
from wordgames.errors import PuzzleError
from wordgames.games.kinds import Puzzle
from wordgames.grid.geometry import Size
from wordgames.printing.flow import LEADING, Flow
from wordgames.printing.ink import BLACK, GREY, in_ink
from wordgames.printing.sheets import Sheet
from wordgames.printing.style import PAPERS, Area, Style
from wordgames.words.languages import reads_leftwards

_SEED_TEXT = 2.6  # millimetres, as are the next three
_CROPPED_CELL, _CROPPED_GRID, _CROPPED_LIST = 10, 400, 110
_ROOMY_CELL = 6.5  # a grid does not shrink past this to make room for lines to write on
_STEPS = 28  # sizes of cell to choose from
_SIDE_COLUMN = 0.32  # the least share of a wide page that is kept beside the grid
_PIXELS_TO_A_MILLIMETRE = 96 / 25.4


def paper_picture(area: Area, alt: str, *layers: Layer) -> Picture:
    return Picture(*area, layers, alt, _PIXELS_TO_A_MILLIMETRE, margin=0, background=WHITE)


class Part(NamedTuple):
    """What one sheet has on one page. It is placed once, when its spot on the paper is known."""

    sheet: Sheet[Puzzle]
    alt: str
    text: list[Shape]
    footer: Layer
    grid: Iterable[Shape]  # still in cells, and inked only as it is placed
    corner: Point
    cell: float

    def at(self, x: float, y: float) -> tuple[Layer, Layer]:
        grid = placed(self.grid, x + self.corner[0], y + self.corner[1], self.cell)
        return placed(self.text, x, y) + grid, placed(self.footer, x, y)


class _Arrangement(NamedTuple):
    size: Size
    cell: float
    beside: bool  # whether the text is beside the grid, or above and below it
    extras: bool = False  # whether it has what it could do without, such as lines to write on


class Layout:
    """One sheet in the room that a style gives it."""

    def __init__(self, sheet: Sheet[Puzzle], style: Style) -> None:
        self.sheet, self.style, self.area = sheet, style, style.area(sheet)
        self.smallest, self.words = style.smallest_cell(sheet), sheet.words()

    def parts(self) -> list[Part]:
        """One for each page, or share of a page, that the sheet takes."""
        if not self.is_legible():
            raise PuzzleError(self.too_large())
        choice = self._largest._replace(extras=True)
        flow, corner = self._arrange(choice)
        if len(flow.pages) > 1:
            choice = self._compromise()
            flow, corner = self._arrange(choice)
        grid, alt = self._grid()
        return [
            Part(
                self.sheet,
                alt if number == 1 else f"{alt}. Page {number}",
                text,
                self._footer(number, len(flow.pages)),
                grid if number == 1 else (),
                corner,
                choice.cell,
            )
            for number, text in enumerate(flow.pages, 1)
        ]

    def cropped(self) -> Picture:
        """The grid alone or with its list, on no more paper than they cover."""
        rows, columns = self.sheet.size
        cell = max(min(_CROPPED_CELL, _CROPPED_GRID / max(rows, columns)), self.smallest)
        with_list = self.style.crop == "list"
        width = max(cell * columns, _CROPPED_LIST if with_list else 0)
        flow, (grid, alt) = self._flow(Area(width, float("inf"))), self._grid()
        flow.pages[0] += placed(grid, (width - cell * columns) / 2, 0, cell)
        flow.take(cell * rows)
        if with_list:
            flow.gap()
            self._below(flow, cell, extras=True)
        return paper_picture(Area(width + 4, flow.y + 4), alt, placed(flow.pages[0], 2, 2))

    def is_legible(self) -> bool:
        return self._largest.cell >= self.smallest

    def page_count(self) -> int:
        """The fewest pages that it can take."""
        return self._pages(self._largest._replace(cell=self.smallest))

    def capacity(self) -> Size:
        """The most rows and columns that could be read here, if the list went on another page."""
        return self._cells_in(max(self._rooms().values(), key=min))

    def capacity_with_list(self) -> Size:
        """The most rows and columns that would leave room for all the rest on one page."""
        return max((self._shrunk(*room) for room in self._rooms().items()), key=min)

    def overrun(self) -> list[str]:
        """A caution, if the sheet takes more than its page."""
        if not self.is_legible() or (pages := self.page_count()) == 1:
            return []
        return [
            f"The sheet takes {pages} pages of {self.style.place_of(self.sheet)}, as no grid left "
            "room for the rest on one. Use fewer words, smaller print or larger paper."
        ]

    def too_large(self) -> str:
        sheet, place = self.sheet, self.style.place_of(self.sheet)
        (rows, columns), (most_rows, most_columns) = sheet.size, self.capacity()
        if min(most_rows, most_columns) < 1:
            return f"The title and instructions leave no room for a grid on {place}."
        others = (
            Layout(other.applied_to(sheet, sheet.kind), other) for other in self.style.roomier()
        )
        shared = self.style.to_a_page(sheet.answers) > 1
        fitting = (it.style.place_of(sheet, even_one=shared) for it in others if it.is_legible())
        instead = next((f" This one would fit on {other}." for other in fitting), "")
        return (
            f"A grid of {rows} rows and {columns} columns is too large to read on {place}, "
            f"which takes at most {most_rows} rows and {most_columns} columns.{instead}"
        )

    # Choosing the size of a cell.

    def _compromise(self) -> _Arrangement:
        """The largest grid on the fewest pages, with the extras if they leave it roomy."""
        largest, fewest = self._largest, self.page_count()

        def fits(choice: _Arrangement) -> bool:
            return self._pages(choice) <= fewest

        roomy = self.smallest if self.sheet.brief else max(_ROOMY_CELL, self.smallest)
        roomy = min(roomy, largest.cell)
        extras = fits(largest._replace(cell=roomy, extras=True))
        least = roomy if extras else self.smallest
        if not (extras or self.sheet.answers) and self.sheet.target():  # it needs all the lines
            return largest._replace(cell=least)
        cells = [largest.cell - (largest.cell - least) * step / _STEPS for step in range(_STEPS)]
        choices = [largest._replace(cell=cell, extras=extras) for cell in (*cells, least)]
        return choices[bisect_left(choices, True, hi=_STEPS, key=fits)]

    @cached_property
    def _largest(self) -> _Arrangement:
        rows, columns = size = self.sheet.size
        ample = self.style.sizes.largest_cell * max(min(self.area) / min(PAPERS["A4"]), 1)
        choices = (
            _Arrangement(size, min(width / columns, height / rows, ample), beside)
            for beside, (width, height) in self._rooms().items()
        )
        return max(choices, key=lambda choice: (choice.cell, choice.beside))

    def _rooms(self) -> dict[bool, Area]:
        """The most room that the grid could have, by whether the text is beside it."""
        flow = self._page()
        self._head(flow)
        rooms = {False: Area(flow.width, flow.bottom - flow.y if len(flow.pages) == 1 else 0)}
        if self.area.width > 1.2 * self.area.height:
            rooms[True] = Area(flow.width * (1 - _SIDE_COLUMN) - 2 * flow.size, flow.bottom)
        return rooms

    def _cells_in(self, room: Area) -> Size:
        return int(room.height / self.smallest), int(room.width / self.smallest)

    def _shrunk(self, beside: bool, room: Area) -> Size:
        rows, columns = self._cells_in(room)
        if beside:
            sizes = [(rows, fewer) for fewer in range(columns, 0, -1)]
        else:
            sizes = [(fewer, columns) for fewer in range(rows, 0, -1)]
        choices = [_Arrangement(size, self.smallest, beside) for size in sizes]
        first = bisect_left(choices, True, key=lambda choice: self._pages(choice) == 1)
        return sizes[first] if first < len(sizes) else (0, 0)

    def _pages(self, choice: _Arrangement) -> int:
        return len(self._arrange(choice, trial=True)[0].pages)

    # Setting it out.

    def _flow(self, area: Area) -> Flow:
        sheet = self.sheet
        head = " · ".join(filter(None, [sheet.label, sheet.title]))
        leftwards = reads_leftwards(sheet.puzzle.language)
        return Flow(area, self.style, self.style.text_size(sheet), leftwards, head)

    def _page(self) -> Flow:
        """A flow that stops short of the footer."""
        flow = self._flow(self.area)
        label = 1.4 * self._label_size if self._label else 0
        if footer := max(label, LEADING * _SEED_TEXT * len(self._seed_lines)):
            flow.bottom -= 1.2 + footer
        return flow

    def _arrange(self, choice: _Arrangement, trial: bool = False) -> tuple[Flow, Point]:
        """Everything but the grid, and where the grid's top left corner goes."""
        flow = self._page()
        flow.is_trial = trial
        height, width = (choice.cell * cells for cells in choice.size)
        if choice.beside:
            corner = flow.set_aside(width), (flow.bottom - height) / 2
            self._head(flow)
        else:
            self._head(flow)
            corner = flow.left + (flow.width - width) / 2, flow.take(height)
            flow.gap(1.5)
        self._below(flow, choice.cell, choice.extras)
        if not self.sheet.answers and (target := self.sheet.target()):
            flow.paragraph(target, 0.9 * flow.size, bold=True)
            flow.rule_the_rest(20 if choice.extras else 4)
        return flow, corner

    def _head(self, flow: Flow) -> None:
        sheet, style = self.sheet, self.style
        numbered = sheet.number and (style.booklet or sheet.brief)
        title = f"{sheet.number}. {sheet.title}" if numbered else sheet.title
        if sheet.brief:
            room = flow.width - style.fonts.width(f" {sheet.level}", flow.size, True)
            title = flow.shortened(title, room, flow.size, True)
            flow.paragraph(f"{title} {sheet.level}", flow.size, bold=True)
        elif sheet.answers:
            flow.paragraph(title, 3.4 + 1.05 * flow.size, bold=True)
            which = "Answers to puzzle {number}" if sheet.number and not numbered else "Answers"
            flow.paragraph(
                f"{sheet.say(which, number=sheet.number)} {sheet.level}", flow.size, bold=True
            )
        else:
            if not style.booklet:  # whose cover has them
                usual = sheet.say("Name"), sheet.say("Date")
                flow.labelled_lines(usual if style.labels is None else style.labels)
                flow.gap()
            small = style.per_page > 1
            flow.paragraph(title, (1.4 if small else 3.4) + 1.05 * flow.size, bold=True)
            flow.paragraph(sheet.rules, 0.9 * flow.size)
        flow.gap()

    def _below(self, flow: Flow, cell: float, extras: bool) -> None:
        sheet = self.sheet
        self._strips(flow, cell)
        if not sheet.brief:
            letters = sheet.room_to_write() if extras or not all(self.words) else 0
            last = not (sheet.secrets() or sheet.notes or self.style.crop)
            words = sheet.roomy_words() if extras else self.words
            blanks = not sheet.answers and words != self.words
            boxes = not (sheet.answers or letters or blanks)
            flow.word_list(words, boxes=boxes, letters=letters, blanks=blanks, spread=last)
        elif extras or not sheet.board_shows_answers:
            flow.series(self.words, 0.9 * flow.size)
        for note in sheet.notes:
            flow.gap(0.5)
            flow.paragraph(note, 0.9 * flow.size)
        for label in () if sheet.answers else sheet.secrets():
            flow.gap()
            if label in sheet.blanks():
                flow.letter_blanks(label, sheet.blanks()[label])
            else:
                flow.labelled_lines([label])

    def _strips(self, flow: Flow, cell: float) -> None:
        """The sheet's strips, if any: with cells nearly as large as the grid's if there is room."""
        sheet, least, scale = self.sheet, self.smallest, max(self.smallest, 0.9 * cell)
        if (picture := sheet.strips(max(int(flow.width / scale), 1))) is None:
            return
        if flow.y + picture.height * scale > flow.bottom:
            flow.new_page()
            picture, scale = sheet.strips(max(int(flow.width / least), 1)) or picture, least
        y, flow.y = flow.y, flow.y + picture.height * scale
        if flow.y > flow.bottom + 1e-6:
            place = self.style.place_of(sheet)
            raise PuzzleError(f"The code strip does not fit on {place}: choose larger paper.")
        x = flow.left + (flow.width - picture.width * scale) / 2
        strips = in_ink(picture.shapes, self.style, sheet.puzzle.language)
        flow.pages[-1] += placed(strips, x, y, scale)
        flow.gap()

    def _grid(self) -> tuple[Iterable[Shape], str]:
        """The board in ink, and what to tell someone who cannot see the sheet."""
        sheet, board = self.sheet, self.sheet.board()
        alt = f"{'Answer sheet' if sheet.answers else 'Worksheet'}: {sheet.title}. {board.alt}"
        return in_ink(board.shapes, self.style, sheet.puzzle.language, sheet.letter_scale), alt

    # The footer has enough to match a sheet with its answers, and to make it again.

    @cached_property
    def _label(self) -> str:
        """Answers, and a booklet's puzzles, have their number in the heading."""
        sheet = self.sheet
        if sheet.answers:
            return ""
        return sheet.level if self.style.booklet else f"{sheet.label} {sheet.level}".strip()

    @property
    def _label_size(self) -> float:
        return 0.9 * self.style.text_size(self.sheet)

    @cached_property
    def _seed_lines(self) -> list[str]:
        if self.style.hide_seed or self.sheet.brief:
            return []
        seed = f"{self.sheet.say('Seed')} {self.sheet.puzzle.seed}"
        return self._flow(self.area).wrapped(seed, 0.42 * self.area.width, _SEED_TEXT)

    def _footer(self, page: int, pages: int) -> Layer:
        (width, height), size, lines = self.area, self._label_size, self._seed_lines
        texts = [Text(self._label, 0, height - 0.6 * size, size, BLACK, align="left")]
        foot = height - 0.6 * _SEED_TEXT
        for down, line in enumerate(lines, 1 - len(lines)):
            y = foot + down * LEADING * _SEED_TEXT
            texts.append(Text(line, width, y, _SEED_TEXT, GREY, align="right"))
        if pages > 1 and lines and not self.style.booklet:
            which = self.sheet.say("Page {page} of {pages}", page=page, pages=pages)
            texts.append(Text(which, 0.56 * width, foot, _SEED_TEXT, GREY, align="right"))
        return tuple(text for text in texts if text.text)
