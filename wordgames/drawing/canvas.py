"""The painter for ipycanvas. It is the only module that uses ipycanvas's private names."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from ipycanvas import Canvas
from ipycanvas.canvas import _CANVAS_MANAGER

from wordgames.drawing.shapes import MONOSPACE, SANS, Box, Layer, Oval, Point, Polygon, Stroke, Text

manager = _CANVAS_MANAGER  # every canvas sends its drawing through this one widget


@contextmanager
def batch() -> Iterator[None]:
    """Send all the drawing inside as one message, or none of it if there is an error.

    Unlike `hold_canvas`, this still works after an exception and after the page is reloaded.
    """
    manager._caching, manager._current_canvas = True, None
    try:
        yield
        manager.flush()
    finally:
        manager._caching, manager._current_canvas = False, None
        manager._commands_cache, manager._buffers_cache = [], []


class CanvasPainter:
    """Paints one layer, at `scale` canvas pixels to a unit."""

    def __init__(self, canvas: Canvas, scale: float, margin: float) -> None:
        self._canvas, self._scale, self._margin = canvas, scale, margin
        self._pen: dict[str, object] = {}

    def repaint(self, layer: Layer) -> None:
        self._canvas.clear()
        self._pen = {}  # a reloaded page has forgotten every setting
        for shape in layer:
            match shape:
                case Text():
                    self._text(shape)
                case Stroke():
                    self._stroke(shape)
                case Polygon():
                    self._trace(shape.points)
                    self._fill(shape.fill, shape.opacity)
                case Box() | Oval():
                    self._area(shape)

    def _text(self, text: Text) -> None:
        weight, family = "bold " if text.bold else "", MONOSPACE if text.monospace else SANS
        self._set(font=f"{weight}{self._length(text.size)}px {family}", text_align=text.align)
        self._set(fill_style=text.colour, global_alpha=1)
        self._canvas.fill_text(text.text, *self._point((text.x, text.baseline)))

    def _stroke(self, stroke: Stroke) -> None:
        if len(set(stroke.points)) == 1:  # a canvas draws nothing for a line with no length
            x, y = stroke.points[0]
            size = stroke.thickness
            self._area(Oval(x, y, size, size, stroke.colour, opacity=stroke.opacity))
        else:
            self._trace(stroke.points)
            self._outline(stroke.colour, stroke.thickness, stroke.opacity)

    def _area(self, shape: Box | Oval) -> None:
        canvas = self._canvas
        x, y = self._point((shape.x, shape.y))
        width, height = self._length(shape.width), self._length(shape.height)
        canvas.begin_path()
        if isinstance(shape, Oval):
            canvas.ellipse(x, y, width / 2, height / 2, 0, 0, math.tau)
        elif shape.corner:
            radius = min(self._length(shape.corner), width / 2, height / 2)
            corners = [(x + width, y), (x + width, y + height), (x, y + height), (x, y)]
            canvas.move_to(x + radius, y)
            for corner, towards in zip(corners, corners[1:] + corners[:1], strict=True):
                canvas.arc_to(*corner, *towards, radius)
        else:
            canvas.rect(x, y, width, height)
        self._fill(shape.fill, shape.opacity)
        self._outline(shape.outline, shape.thickness, shape.opacity)

    def _trace(self, points: tuple[Point, ...]) -> None:
        self._canvas.begin_path()
        for point in points:  # the first line_to of a path only moves the pen
            self._canvas.line_to(*self._point(point))

    def _fill(self, colour: str, opacity: float) -> None:
        if colour:
            self._set(fill_style=colour, global_alpha=opacity)
            self._canvas.fill()

    def _outline(self, colour: str, thickness: float, opacity: float) -> None:
        if colour:
            self._set(stroke_style=colour, line_width=self._length(thickness), global_alpha=opacity)
            self._set(line_cap="round", line_join="round")
            self._canvas.stroke()

    def _set(self, **settings: object) -> None:
        for name, value in settings.items():
            if self._pen.get(name) != value:
                self._pen[name] = value
                setattr(self._canvas, name, value)

    def _point(self, point: Point) -> Point:
        x, y = point
        return self._pixels(x + self._margin), self._pixels(y + self._margin)

    def _length(self, units: float) -> float:
        return max(self._pixels(units), 0)  # one negative radius freezes every canvas on the page

    def _pixels(self, units: float) -> float:
        return round(units * self._scale * 10) / 10  # so does a NaN, which `round` refuses
