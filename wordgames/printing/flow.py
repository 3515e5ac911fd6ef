"""Setting text, lines and lists down a column, and on to another page when it is full."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil

import regex

from wordgames.drawing.shapes import Box, Point, Shape, Stroke, Text
from wordgames.printing.ink import BLACK
from wordgames.printing.style import Area, Style

LEADING = 1.28  # a line's height, as a multiple of its text's size
_LOOSEST = 1.8  # the same for a list that has room to spread
_TO_WRITE_ON, _LOOSEST_TO_WRITE_ON = 7.0, 11.0  # millimetres between ruled lines
_LONGEST_TO_WRITE_ON = 44.0  # millimetres, for one word
_NARROWEST_TO_WRAP = 15  # a column's text, as a multiple of its size
_WORD_WITH_ANY_LENGTH = regex.compile(r"\S+(?: \(\d[\d, -]*\)$)?")  # as a clue ends: banks (5, 5)

Lines = list[str]  # one entry of a list


class Flow:
    """`y` is how far down the last page is full. `left` and `width` are the column in use.

    `size` is that of the text, and `running_head` stands at the top of each page after the first.
    A flow that `is_trial` is only to count pages, so it measures its lists without drawing them.
    """

    def __init__(
        self, area: Area, style: Style, size: float, leftwards: bool, running_head: str = ""
    ) -> None:
        self.area, self.style, self.size, self.leftwards = area, style, size, leftwards
        self.running_head, self.bottom, self.is_trial = running_head, area.height, False
        self._gutter = 1.1 * size  # between the columns of a list
        self.pages: list[list[Shape]] = []
        self.new_page()

    def new_page(self) -> None:
        self.pages.append([])
        self.left, self.y, self.width = 0.0, 0.0, self.area.width
        if len(self.pages) > 1:
            head = self.shortened(self.running_head, self.width, self.size, True)
            self.pages[-1].append(
                Text(head, self.width / 2, 0.7 * self.size, self.size, BLACK, True)
            )
            self.y += 2.3 * self.size

    def take(self, height: float) -> float:
        """The top of the next free space of that height."""
        if self.y + height > self.bottom + 1e-6:
            self.new_page()
        self.y += height
        return self.y - height

    def set_aside(self, width: float) -> float:
        """Narrow the column, and return the left of a space on the side where reading starts."""
        space = self._x(width / 2) - width / 2
        self.width -= width + 2 * self.size
        self.left += 0 if self.leftwards else width + 2 * self.size
        return space

    def gap(self, percent: float = 1) -> None:
        """A share of the page's height, so that small paper wastes little."""
        self.y += min(max(self.area.height, 120), 400) * percent / 100

    def paragraph(self, text: str, size: float, *, bold: bool = False) -> None:
        """Centred, in lines of much the same length, so that no word is left by itself."""
        lines = self.wrapped(text, self.width, size, bold)
        for share in (0.9, 0.8, 0.7, 0.6) if len(lines) > 1 else ():
            narrower = self.wrapped(text, share * self.width, size, bold)
            if len(narrower) == len(lines) and " ".join(narrower) == " ".join(lines):
                lines = narrower
        self._centred(lines, size, bold)

    def series(self, entries: Sequence[str], size: float) -> None:
        """Centred, with commas. A line breaks inside an entry only if that is too wide for one."""
        lines: list[str] = []
        for entry in [f"{it}," for it in entries[:-1]] + list(entries[-1:]):
            if lines and len(joined := self.wrapped(f"{lines[-1]} {entry}", self.width, size)) == 1:
                lines[-1:] = joined
            else:
                lines += self.wrapped(entry, self.width, size)
        self._centred(lines, size)

    def _centred(self, lines: Sequence[str], size: float, bold: bool = False) -> None:
        for line in lines:
            y = self.take(LEADING * size) + LEADING * size / 2
            self.pages[-1].append(Text(line, self.left + self.width / 2, y, size, BLACK, bold))

    def labelled_lines(self, labels: Sequence[str]) -> None:
        """Lines to write on, side by side where there is room. The first is longest."""
        labels = [self.shortened(label, self.width / 2, self.size) for label in labels]
        widths = [self._width(label) + self.size / 2 for label in labels]
        spare = self.width - sum(widths) - self.size * (len(labels) - 1)
        if len(labels) > 1 and spare < 22 * (len(labels) + 1):
            for label in labels:
                self.labelled_lines([label])
        elif labels:
            y, start = self._line(1.5 * self.size), 0.0
            for index, (label, width) in enumerate(zip(labels, widths, strict=True)):
                end = start + width + spare * (1 if index else 2) / (len(labels) + 1)
                self.pages[-1] += self._text(label, start, y), self._rule(start + width, end, y)
                start = end + self.size

    def letter_blanks(self, label: str, pieces: Sequence[str]) -> None:
        """A short line for each "_", with the punctuation printed and the words kept apart."""
        step, height = max(1.6 * self.size, 6.5), max(1.7 * self.size, _TO_WRITE_ON + 1)
        y, x = self._line(height), self._width(label) + self.size
        self.pages[-1].append(self._text(label, 0, y))
        for word in (list(run) for is_space, run in groupby(pieces, str.isspace) if not is_space):
            for index, piece in enumerate(word):
                whole = index == 0 and len(word) * step <= self.width
                if x + step * (len(word) if whole else 1) > self.width:
                    y, x = self._line(height), 0
                blank = piece == "_"
                mark = self._rule(x, x + 0.8 * step, y) if blank else self._text(piece, x, y)
                self.pages[-1].append(mark)
                x += step if blank else self._width(piece) + 0.2 * step
            x += 0.8 * step

    def rule_the_rest(self, least: int) -> None:
        """Lines to write a word on, down to the foot of the page: at `least` so many."""
        pitch, gutter = min(max(2.2 * self.size, _TO_WRITE_ON), _LOOSEST_TO_WRITE_ON), self.size
        columns = max(int(self.width / min(9 * self.size, _LONGEST_TO_WRITE_ON)), 1)
        step = (self.width + gutter) / columns
        for _ in range(max(ceil(least / columns), int((self.bottom - self.y) / pitch))):
            y = self._line(pitch)
            self.pages[-1] += (
                self._rule(i * step, (i + 1) * step - gutter, y) for i in range(columns)
            )

    def word_list(
        self,
        words: Sequence[str],
        *,
        boxes: bool = False,
        letters: int = 0,
        blanks: bool = False,
        spread: bool = False,
    ) -> None:
        """Entries in columns that read downwards. One that wraps stays together.

        Each may have a box to tick, or a line that takes so many `letters` of handwriting, or
        `blanks` of its own to write in. With `spread`, the rest of the page is spare.
        """
        size = self.size
        rule = min(max(3.3, 0.7 * size) * (letters + 2), 0.42 * self.width) if letters else 0
        pitch = max(LEADING * size, _TO_WRITE_ON) if rule or blanks else LEADING * size
        indent = 1.25 * size if boxes else 0
        beside = indent + rule + (size / 2 if rule and any(words) else 0)
        items, most = self._in_lines(words, beside)
        while items:
            top = self.take(pitch)
            room = self.bottom - top + 1e-6
            columns, items = self._in_columns(items, most, room, pitch)
            spacing = pitch
            if spread and not items:
                spare = min((room - self._height(it, pitch)) / len(it) for it in columns)
                loosest = _LOOSEST_TO_WRITE_ON if rule else _LOOSEST * size
                spacing = max(min(pitch + spare, loosest), pitch)
            if not self.is_trial:
                lefts, width = self._across(columns, beside, rule)
                for x, column in zip(lefts, columns, strict=True):
                    self.pages[-1] += self._column(column, (x, top), width, spacing, indent, rule)
            tallest = max(self._height(column, spacing) for column in columns)
            self.y = self.bottom if items else top + tallest

    def _in_lines(self, words: Sequence[str], beside: float) -> tuple[list[Lines], int]:
        """The entries as they wrap in the number of columns that makes the list shortest."""
        choices, widest = [], max(map(self._width, words), default=0)
        unbroken = [[_tidy(word)] for word in words]
        for count in range(1, ceil(len(words) / 2) + 1):  # a short list looks better in two rows
            width = (self.width + self._gutter) / count - self._gutter - beside
            if count > 1 and width < min(widest, _NARROWEST_TO_WRAP * self.size):
                break
            items = unbroken if widest <= width else [self._hanging(word, width) for word in words]
            lines = sum(map(len, items))
            choices.append((ceil(lines / count), lines, count, items))
        _, _, count, items = min(choices, default=(0, 0, 1, []))
        return items, count

    def _in_columns(
        self, items: list[Lines], most: int, room: float, pitch: float
    ) -> tuple[list[list[Lines]], list[Lines]]:
        """At most `most` columns, as level as this `room` allows, and the entries left over."""
        further = LEADING * self.size
        heights = [pitch + further * (len(item) - 1) for item in items]
        limit = min(sum(heights) / most, room)
        while True:
            columns: list[list[Lines]] = [[]]
            used, rest = 0.0, []
            for index, (item, height) in enumerate(zip(items, heights, strict=True)):
                if used + height > limit + 1e-6 and columns[-1]:
                    if len(columns) == most:
                        rest = items[index:]
                        break
                    columns.append([])
                    used = 0
                if height > room:  # taller than the page has room for, so it has to be broken
                    lines = int((room - pitch) / further) + 1
                    columns[-1].append(item[:lines])
                    return columns, [item[lines:], *items[index + 1 :]]
                columns[-1].append(item)
                used += height
            if not rest or limit >= room:
                return columns, rest
            limit = min(limit + further / 4, room)

    def _height(self, column: list[Lines], pitch: float) -> float:
        further_lines = sum(map(len, column)) - len(column)
        return pitch * len(column) + LEADING * self.size * further_lines

    def _across(
        self, columns: list[list[Lines]], beside: float, rule: float
    ) -> tuple[list[float], float]:
        """Where each column starts, and how wide they are."""
        lines = (line for column in columns for entry in column for line in enumerate(entry))
        width = beside + max(self._reach(*line) for line in lines)
        step = (self.width + self._gutter) / len(columns)
        if rule:  # which takes up any width that is left over
            width = min(step - self._gutter, width + rule)
        else:
            step = min(step, width + 4 * self._gutter)
        start = (self.width - step * (len(columns) - 1) - width) / 2
        return [start + index * step for index in range(len(columns))], width

    def _column(
        self,
        column: list[Lines],
        top: Point,
        width: float,
        pitch: float,
        indent: float,
        rule: float,
    ) -> Iterator[Shape]:
        """An `indent` has a box to tick in it, and a `rule` is the least line to write on."""
        x, y = top[0], top[1] + pitch / 2
        for first, *further in column:
            if indent:
                yield self._box(x, y)
            if first:
                yield self._text(first, x + indent, y)
            for line in further:
                y += LEADING * self.size
                yield self._text(line, x + indent + self.size, y)
            if rule:  # from the end of its entry, so that the eye cannot slip a line
                end = self._reach(len(further), further[-1] if further else first)
                begin = min(end + self.size / 2 if end else 0, width - rule)
                yield self._rule(x + begin, x + width, y)
            y += pitch

    def _reach(self, index: int, line: str) -> float:
        """How far across a line of an entry ends. Those after the first are indented."""
        return self._width(line) + (self.size if index else 0)

    def _hanging(self, text: str, width: float) -> Lines:
        """Lines after the first are indented, so they have less room."""
        lines = self.wrapped(text, width, self.size) or [""]
        return lines if len(lines) == 1 else self.wrapped(text, width - self.size, self.size)

    def wrapped(self, text: str, width: float, size: float, bold: bool = False) -> list[str]:
        """Lines no wider than `width`. A word that is wider by itself is broken."""

        def fits(line: str) -> bool:
            return self.style.fonts.width(line, size, bold) <= width

        text = _tidy(text)
        if fits(text):
            return [text] if text else []
        lines = [""]
        whole = _WORD_WITH_ANY_LENGTH.findall(text)
        for word in (word for it in whole for word in ([it] if fits(it) else it.split())):
            first, *rest = [word] if fits(word) else regex.findall(r"\X", word)
            for piece in (f" {first}", *rest):
                if fits(longer := (lines[-1] + piece).strip()):
                    lines[-1] = longer
                else:
                    lines.append(piece.strip())
        return [line for line in lines if line]

    def shortened(self, text: str, width: float, size: float, bold: bool = False) -> str:
        first, *rest = self.wrapped(text, width - size, size, bold) or [""]
        return f"{first}…" if rest else first

    def _line(self, height: float) -> float:
        """The middle of the text on a line that is written on."""
        return self.take(height) + height - 0.75 * self.size

    def _width(self, text: str) -> float:
        return self.style.fonts.width(unicodedata.normalize("NFC", text), self.size)

    def _x(self, along: float) -> float:
        """Measured from the side where reading starts."""
        return self.left + (self.width - along if self.leftwards else along)

    def _text(self, text: str, along: float, y: float) -> Text:
        align = "right" if self.leftwards else "left"
        return Text(text, self._x(along), y, self.size, BLACK, align=align)

    def _rule(self, start: float, end: float, y: float) -> Stroke:
        return Stroke(tuple((self._x(x), y + 0.5 * self.size) for x in (start, end)), BLACK, 0.2)

    def _box(self, along: float, y: float) -> Box:
        side = 0.72 * self.size
        x = self._x(along + side / 2) - side / 2
        return Box(x, y - side / 2, side, side, outline=BLACK, thickness=0.2)


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())
