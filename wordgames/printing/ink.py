"""Carrying a board's shapes from the screen to paper, in black and greys that photocopy."""

import math
from functools import cache

from wordgames.drawing.colours import INK, SOFT_INK, WHITE
from wordgames.drawing.fonts import Fonts
from wordgames.drawing.shapes import Box, Layer, Oval, Point, Polygon, Shape, Stroke, Text

BLACK = "#000000"
GREY = "#555555"
TINT = "#e8e8e8"

_THICKEST_OUTLINE = 0.7  # millimetres


def placed(shapes: Layer, x: float, y: float, scale: float = 1) -> Layer:
    """The shapes, enlarged and then moved so that their origin is at (x, y)."""

    def place(shape: Shape) -> Shape:
        if isinstance(shape, Text):  # nearly every shape, so it takes the quickest way
            return Text(
                shape.text, x + shape.x * scale, y + shape.y * scale, shape.size * scale, *shape[4:]
            )
        if isinstance(shape, Box):
            thickness = min(shape.thickness, _THICKEST_OUTLINE / scale)
            shape = shape._replace(corner=shape.corner * scale, thickness=thickness)
        if not isinstance(shape, Polygon):
            shape = shape._replace(thickness=shape.thickness * scale)
        if isinstance(shape, Box | Oval):
            return shape._replace(
                x=x + shape.x * scale,
                y=y + shape.y * scale,
                width=shape.width * scale,
                height=shape.height * scale,
            )
        return shape._replace(points=tuple((x + a * scale, y + b * scale) for a, b in shape.points))

    return tuple(map(place, shapes))


def in_ink(shapes: Layer) -> Layer:
    """Colours become greys, and a see-through capsule becomes a loop such as a pencil makes."""
    figures: list[Shape] = []
    loops: list[Shape] = []
    texts: list[Shape] = []
    for shape in shapes:
        if isinstance(shape, Text):
            texts.append(Text(*shape[:4], _grey(shape.colour), *shape[5:]))
        elif isinstance(shape, Stroke) and shape.opacity < 1:
            figures.append(shape._replace(colour=TINT, opacity=1))
            loops.append(Stroke(_loop(shape), BLACK, 0.035))
        elif isinstance(shape, Stroke):
            loops.append(shape._replace(colour=_grey(shape.colour)))
        elif isinstance(shape, Polygon):
            figures.append(shape._replace(fill=_grey(shape.fill)))
        else:
            figures.append(shape._replace(fill=_grey(shape.fill), outline=_grey(shape.outline)))
    return (*figures, *loops, *texts)


def fitted(letter: Text, fonts: Fonts, room: float) -> Text:
    """A cell's text, made smaller if it is wider than the room it has."""
    width = fonts.width(letter.text, letter.size, letter.bold)
    return letter if width <= room else letter._replace(size=letter.size * room / width)


@cache
def _grey(colour: str) -> str:
    known = {"": "", WHITE: WHITE, INK: BLACK, BLACK: BLACK, SOFT_INK: GREY}
    if colour in known:
        return known[colour]
    return TINT if sum(bytes.fromhex(colour[1:])) > 3 * 160 else BLACK


def _loop(capsule: Stroke) -> tuple[Point, ...]:
    """The outline of a straight capsule: a half circle round each end."""
    (x1, y1), (x2, y2) = capsule.points[0], capsule.points[-1]
    heading, radius = math.atan2(y2 - y1, x2 - x1), capsule.thickness / 2
    turns = [heading + math.pi * (step / 10 - 0.5) for step in range(11)]
    rim = [(radius * math.cos(turn), radius * math.sin(turn)) for turn in turns]
    points = [(x2 + x, y2 + y) for x, y in rim] + [(x1 - x, y1 - y) for x, y in rim]
    return (*points, points[0])
