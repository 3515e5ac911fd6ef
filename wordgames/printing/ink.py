"""A board in black and greys that photocopy."""

import math
from collections.abc import Iterator
from functools import cache

import regex

from wordgames.drawing.colours import SOFT_INK, WHITE
from wordgames.drawing.shapes import SHARE_BEFORE_X, Layer, Point, Polygon, Shape, Stroke, Text
from wordgames.printing.style import Style
from wordgames.words.cells import small_letters

BLACK, GREY, TINT = "#000000", "#555555", "#e8e8e8"

_PEN = 0.035  # the thickness of a line, as a share of a cell
_WIDEST_TEXT = 0.74  # of a cell


def in_ink(
    shapes: Layer, style: Style, language: str | None, enlarge: float = 1
) -> Iterator[Shape]:
    """Colours become greys, and a see-through capsule becomes a loop such as a pencil makes."""
    figures: list[Shape] = []
    lines: list[Shape] = []
    texts: list[Text] = []
    for shape in shapes:
        if isinstance(shape, Text):
            texts += _in_columns(shape) if shape.monospace else [shape]
        elif isinstance(shape, Stroke) and shape.opacity < 1:
            figures.append(shape._replace(colour=TINT, opacity=1))
            lines.append(Stroke(_loop(shape), BLACK, _PEN))
        elif isinstance(shape, Stroke):
            lines.append(shape._replace(colour=_grey(shape.colour)))
        elif isinstance(shape, Polygon):
            figures.append(shape._replace(fill=_grey(shape.fill)))
        else:
            shape = shape._replace(fill=_grey(shape.fill), outline=_grey(shape.outline))
            figures.append(shape._replace(thickness=min(shape.thickness, _PEN)))
    yield from figures + lines
    for text in texts:
        yield _lettered(text, style, language, enlarge)


def _in_columns(shape: Text) -> list[Text]:
    """Paper has no monospace font, so such text is set a character at a time."""
    characters, pitch = regex.findall(r"\X", shape.text), 0.6 * shape.size
    left = shape.x - len(characters) * pitch * SHARE_BEFORE_X[shape.align]
    size = pitch  # a W is as wide as its size, and has to stay in its column
    return [
        Text(character, left + (i + 0.5) * pitch, shape.y, size, shape.colour, shape.bold)
        for i, character in enumerate(characters)
    ]


def _lettered(shape: Text, style: Style, language: str | None, enlarge: float) -> Text:
    text, x, y, size, colour, bold, align, _ = shape
    if style.lower_case and text != (small := small_letters(text, language)):
        text, y = small, y - 0.1 * size  # small letters sit lower, and have tails
    width = style.fonts.width(text, size, bold)
    if width * enlarge > _WIDEST_TEXT and width < 2:  # any wider is a caption, and not a cell's
        enlarge = _WIDEST_TEXT / width
    return Text(text, x, y, size * enlarge, _grey(colour), bold, align)


@cache
def _grey(colour: str) -> str:
    if colour in ("", WHITE):
        return colour
    if colour == SOFT_INK:
        return GREY
    return TINT if sum(bytes.fromhex(colour[1:])) > 3 * 160 else BLACK


def _loop(capsule: Stroke) -> tuple[Point, ...]:
    """The outline of a straight capsule: a half circle round each end."""
    (x1, y1), (x2, y2) = capsule.points[0], capsule.points[-1]
    heading, radius = math.atan2(y2 - y1, x2 - x1), capsule.thickness / 2
    turns = [heading + math.pi * (step / 10 - 0.5) for step in range(11)]
    rim = [(radius * math.cos(turn), radius * math.sin(turn)) for turn in turns]
    points = [(x2 + x, y2 + y) for x, y in rim] + [(x1 - x, y1 - y) for x, y in rim]
    return (*points, points[0])
