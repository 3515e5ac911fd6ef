"""A stand-in for a canvas, so that what a learner's code paints can be shown and judged."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from ipycanvas import Canvas
from traitlets import HasTraits, TraitError

from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Oval, Point, Polygon, Shape, Stroke, Text

Draw = Callable[[Any], object]

LETTER_WIDTH = 0.65  # roughly, as a fraction of the font's size

_SETTINGS, _OWNER = Canvas.class_traits(), HasTraits()  # to refuse what a real canvas would
_ALIGNMENTS = {"start": "left", "end": "right"}
_DROPS = {"top": 0.5, "hanging": 0.4, "middle": 0, "alphabetic": -0.36}  # from y to mid-letter


class RecordingCanvas:
    """Keeps rectangles, circles, lines and text as shapes, and callbacks by their event."""

    fill_style = stroke_style = "black"
    global_alpha = line_width = 1.0
    font, text_align, text_baseline, line_cap = "12px serif", "start", "alphabetic", "butt"

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.shapes: list[Shape] = []
        self.callbacks: dict[str, list[Any]] = defaultdict(list)
        self._lines: list[list[Point]] = []

    def picture(self, alt: str) -> Picture:
        return Picture(self.width, self.height, (tuple(self.shapes),), alt, scale=1, margin=0)

    def colour_at(self, point: Point) -> str:
        """The last paint on a point, apart from text, or "" if there is none."""
        for shape in reversed(self.shapes):
            if not isinstance(shape, Text) and _covers(shape, point):
                return shape.colour if isinstance(shape, Stroke) else shape.fill
        return ""

    def texts(self) -> list[Text]:
        """The text that no solid paint has covered since."""
        showing: list[Text] = []
        for shape in self.shapes:
            if isinstance(shape, Text):
                showing.append(shape)
            elif shape.opacity == 1:
                showing = [text for text in showing if not _covers(shape, (text.x, text.y))]
        return showing

    def clear(self) -> None:
        self.shapes = []

    def fill_rect(self, x: float, y: float, width: float, height: float | None = None) -> None:
        box = map(float, (x, y, width, width if height is None else height))
        self.shapes.append(Box._make((*box, self.fill_style, "", 0, 0, self.global_alpha)))

    def fill_circle(self, x: float, y: float, radius: float) -> None:
        across, alpha = 2 * float(radius), self.global_alpha
        self.shapes.append(Oval(float(x), float(y), across, across, self.fill_style, opacity=alpha))

    def fill_text(self, text: str, x: float, y: float, max_width: float | None = None) -> None:
        text, sized = str(text), re.search(r"([\d.]+)px\s+\S", self.font)
        size = float(sized[1]) if sized else 10  # a browser ignores a font that it cannot read
        if text and max_width is not None:
            size = min(size, max_width / (LETTER_WIDTH * len(text)))
        y += size * _DROPS.get(self.text_baseline, -0.5)
        align, fixed = _ALIGNMENTS.get(self.text_align, self.text_align), "mono" in self.font
        self.shapes.append(Text(text, float(x), y, size, self.fill_style, False, align, fixed))

    def stroke_line(self, x1: float, y1: float, x2: float, y2: float) -> None:
        self.stroke_lines([(x1, y1), (x2, y2)])

    def stroke_lines(self, points: Sequence[Point]) -> None:
        for start, end in pairwise((float(x), float(y)) for x, y in points):
            if start != end:  # as on a real canvas
                self.shapes.append(self._line(start, end))

    def begin_path(self) -> None:
        self._lines = [[]]

    def move_to(self, x: float, y: float) -> None:
        self._lines.append([(x, y)])

    def line_to(self, x: float, y: float) -> None:
        self._lines = self._lines or [[]]
        self._lines[-1].append((x, y))

    def stroke(self) -> None:
        for points in self._lines:
            self.stroke_lines(points)

    def _line(self, start: Point, end: Point) -> Shape:
        if self.line_cap == "round":
            return Stroke((start, end), self.stroke_style, self.line_width, self.global_alpha)
        scale = self.line_width / 2 / math.dist(start, end)
        dx, dy = (end[0] - start[0]) * scale, (end[1] - start[1]) * scale
        over = self.line_cap == "square"
        corners = ((start, -over, 1), (end, over, 1), (end, over, -1), (start, -over, -1))
        points = tuple((x + a * dx - b * dy, y + a * dy + b * dx) for (x, y), a, b in corners)
        return Polygon(points, self.stroke_style, self.global_alpha)

    def __setattr__(self, name: str, value: object) -> None:
        if name in Canvas.ATTRS:
            try:
                _SETTINGS[name].validate(_OWNER, value)
            except TraitError:
                choices = ", ".join(map(repr, getattr(_SETTINGS[name], "values", ())))
                advice = f". It takes one of {choices}" if choices else ""
                raise ValueError(
                    f"A canvas does not take {value!r} as its {name}{advice}"
                ) from None
        super().__setattr__(name, value)

    def __getattr__(self, command: str) -> Callable[..., None]:
        """Any other command that a learner tries shows on the real canvas only."""
        getattr(Canvas, command)
        if command.startswith("on_"):
            return self.callbacks[command].append
        return lambda *_, **__: None


def sketch(draw: Draw, alt: str, *, width: int = 300, height: int = 300) -> Picture:
    """A still picture of what `draw(canvas)` paints."""
    canvas = RecordingCanvas(width, height)
    draw(canvas)
    return canvas.picture(alt)


def _covers(shape: Box | Oval | Polygon | Stroke, point: Point) -> bool:
    x, y = point
    if isinstance(shape, Box):
        return 0 <= x - shape.x <= shape.width and 0 <= y - shape.y <= shape.height
    if isinstance(shape, Oval):
        return math.dist(point, (shape.x, shape.y)) <= shape.width / 2
    if isinstance(shape, Polygon):
        edges = pairwise((*shape.points, shape.points[0]))
        return len({(c - a) * (y - b) > (d - b) * (x - a) for (a, b), (c, d) in edges}) == 1
    (a, b), (c, d) = shape.points
    along = ((x - a) * (c - a) + (y - b) * (d - b)) / ((c - a) ** 2 + (d - b) ** 2)
    along = min(max(along, 0), 1)
    return math.dist(point, (a + along * (c - a), b + along * (d - b))) <= shape.thickness / 2
