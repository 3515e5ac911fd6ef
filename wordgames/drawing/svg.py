"""The painter for still pictures: one SVG element for each shape."""

from html import escape

import regex

from wordgames.drawing.shapes import MONOSPACE, Box, Oval, Point, Polygon, Shape, Stroke, Text

# Browsers round tiny font sizes, so text is set large and scaled down.
_TEXT_ZOOM = 100
_NOT_XML = regex.compile(r"[\p{Cc}\p{Cs}\ufffe\uffff]")


def svg_text(text: str) -> str:
    return escape(_NOT_XML.sub(" ", text))


def svg_element(shape: Shape) -> str:
    if isinstance(shape, Text):
        return _text(shape)
    match shape:
        case Box(x, y, width, height):
            tag, values = "rect", _set(x=x, y=y, width=width, height=height, rx=shape.corner)
        case Oval(x, y, width, height):
            tag, values = "ellipse", _set(cx=x, cy=y, rx=width / 2, ry=height / 2)
        case Polygon(points, fill):
            tag, values = "polygon", _set(points=_points(points), fill=fill)
        case Stroke(points, colour, thickness):
            through = _points(points * 2 if len(points) == 1 else points)
            tag = "polyline"
            values = _set(points=through, fill="none", stroke=colour, stroke_width=thickness)
    if isinstance(shape, Box | Oval):
        edge = _set(stroke=shape.outline, stroke_width=shape.thickness) if shape.outline else ""
        values += _set(fill=shape.fill or "none") + edge
    return f"<{tag}{values}{_set(opacity=shape.opacity) if shape.opacity < 1 else ''}/>"


def _text(shape: Text) -> str:
    values = _set(
        transform=f"scale({1 / _TEXT_ZOOM})",
        x=shape.x * _TEXT_ZOOM,
        y=shape.baseline * _TEXT_ZOOM,
        font_size=shape.size * _TEXT_ZOOM,
        fill=shape.colour,
        font_weight="bold" if shape.bold else "",
        font_family=MONOSPACE if shape.monospace else "",
        style="white-space:pre" if shape.monospace else "",
        text_anchor={"left": "start", "center": "", "right": "end"}[shape.align],
    )
    return f"<text{values}>{svg_text(shape.text)}</text>"


def _points(points: tuple[Point, ...]) -> str:
    return " ".join(f"{_number(x)},{_number(y)}" for x, y in points)


def _number(value: float) -> str:
    return f"{round(value, 3) + 0:g}"  # adding 0 turns -0.0 into 0.0


def _set(**attributes: str | float) -> str:
    """Attributes as they stand in a tag. An empty one is left out."""
    return "".join(
        f' {name.replace("_", "-")}="{escape(value) if isinstance(value, str) else _number(value)}"'
        for name, value in attributes.items()
        if value != ""
    )
