"""Sheets on paper: one or several to a page, and in a booklet with a cover and page numbers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice
from typing import Any

from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Layer, Point, Stroke, Text, placed
from wordgames.errors import PuzzleError
from wordgames.games.kinds import Puzzle
from wordgames.printing.flow import Flow
from wordgames.printing.ink import BLACK, GREY, in_ink
from wordgames.printing.layout import Layout, Part, paper_picture
from wordgames.printing.sheets import Sheet, run_of
from wordgames.printing.style import EDGE, Area, Style, style_from
from wordgames.words.languages import is_english, reads_leftwards

_DASH = 2.0  # millimetres, of a line to cut along


def worksheet(
    puzzle: Puzzle | Iterable[Puzzle], *, answers: bool = False, **style: Any
) -> list[Picture]:
    """The pages that `export` would print for a `puzzle` or several, as pictures for a notebook.

    `answers` adds the answers. The `style` options are those of `export`.
    """
    look = style_from(style, "worksheet", "answers")
    return list(pages_of(look.sheets(run_of(puzzle), bool(answers)), look))


def pages_of(sheets: Iterable[Sheet[Puzzle]], style: Style) -> Iterator[Picture]:
    """The pages of one file. Answers never share a page with a puzzle."""
    if style.crop:
        yield from (Layout(sheet, style).cropped() for sheet in sheets)
        return
    number = 0
    for answers, run in groupby(sheets, lambda sheet: sheet.answers):
        parts = (part for sheet in run for part in Layout(sheet, style).parts())
        while on_page := list(islice(parts, style.to_a_page(answers))):
            if style.booklet and number == 0 and not answers:
                number += 1
                yield _cover(on_page[0].sheet, style)
            number += 1
            yield _page(on_page, style, number)


def _corner(sheet: Sheet[Puzzle], style: Style, number: int) -> Point:
    """Where a page's margins end. The binding is on the side where an odd page's reading starts."""
    bound_on_left = (number % 2 == 1) != reads_leftwards(sheet.language)
    edge = style.margin + EDGE
    return edge + (style.binding if bound_on_left else 0), edge


def _page(parts: Sequence[Part], style: Style, number: int) -> Picture:
    """Sheets in reading order, and the page's own heading, number or lines to cut along."""
    sheet = parts[0].sheet
    (width, height), size, area = style.within_margins, style.sizes.text, style.area(sheet)
    columns, gutter = style.tiles(sheet.answers)[1], style.gutter(sheet.answers)
    left, top = _corner(sheet, style, number)
    below_heading = top + style.band if sheet.brief else top
    layers: list[Layer] = []
    for index, part in enumerate(parts):
        row, column = divmod(index, columns)
        if reads_leftwards(sheet.language):
            column = columns - 1 - column
        x, y = column * (area.width + gutter), row * (area.height + gutter)
        layers += part.at(left + x, below_heading + y)
    own: Layer = ()
    if sheet.brief:
        own += (Text(sheet.say("Answers"), width / 2, 0.7 * size, 1.2 * size, BLACK, True),)
    if style.booklet:
        own += (Text(str(number), width / 2, height - 0.6 * size, size, BLACK),)
    elif not sheet.answers:
        own += _cutting_lines(style)
    alt = " / ".join(part.alt for part in parts)
    return paper_picture(style.page, alt, *layers, placed(own, left, top))


def _cutting_lines(style: Style) -> Layer:
    (width, height), (rows, columns) = style.within_margins, style.tiles(False)
    across = [((x, height / 2), (x + _DASH, height / 2)) for x in _dashes(width) if rows > 1]
    down = [((width / 2, y), (width / 2, y + _DASH)) for y in _dashes(height) if columns > 1]
    return tuple(Stroke(dash, GREY, 0.15) for dash in across + down)


def _dashes(length: float) -> list[float]:
    return [2 * _DASH * step for step in range(int(length / (2 * _DASH)))]


def _cover(sheet: Sheet[Puzzle], style: Style) -> Picture:
    """The title, any further lines of it, the game's icon and the lines for a name, in a frame."""
    width, height = style.within_margins
    inset, side = min(width, height) / 14, min(width / 2, height / 3.6)
    inside = Area(width - 2 * inset, height - 2 * inset)
    flow = Flow(inside, style, style.sizes.text, reads_leftwards(sheet.language))
    title, *subtitles = str(style.booklet).strip().splitlines()
    longest = max(style.fonts.width(word, 1, True) for word in title.split())
    size = min(min(inside) / (9 if len(title) < 40 else 14), inside.width / longest - 0.01)
    flow.y = inside.height / 10
    flow.paragraph(title, size, bold=True)
    flow.gap(2)
    for line in subtitles:
        flow.paragraph(line, max(size / 2, flow.size))
    if sheet.kind.icon and is_english(sheet.language):  # as the words in an icon are
        icon = in_ink(sheet.kind.icon(), replace(style, lower_case=False), None)
        flow.y = max(flow.y + inset, 0.58 * inside.height - side / 2)
        top = flow.take(side)
        flow.pages[-1] += placed(icon, (inside.width - side) / 2, top, side / 4)
    labels = [sheet.say("Name")] if style.labels is None else style.labels
    flow.y = max(flow.y, inside.height - 2.5 * flow.size * len(labels))
    for label in labels:
        flow.y += flow.size
        flow.labelled_lines([label])
    if len(flow.pages) > 1:
        raise PuzzleError(f"The booklet's title is too long for a cover on {style.paper}.")
    frame = Box(0, 0, width, height, outline=BLACK, thickness=0.8, corner=4)
    shapes = frame, *placed(flow.pages[0], inset, inset)
    return paper_picture(style.page, f"Cover: {title}", placed(shapes, *_corner(sheet, style, 1)))
