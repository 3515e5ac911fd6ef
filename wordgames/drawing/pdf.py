"""The painter for paper: each picture is a page, and its units are millimetres."""

import io
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import cache
from itertools import groupby
from typing import Any

from fpdf import FPDF
from fpdf.line_break import Fragment

from wordgames.drawing.fonts import Face, Fonts, needs_shaping
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import SHARE_BEFORE_X, Box, Oval, Point, Polygon, Shape, Stroke, Text
from wordgames.errors import PuzzleError

POINT = 25.4 / 72  # in millimetres


def pdf_bytes(pages: Iterable[Picture], fonts: Fonts, title: str = "") -> bytes:
    painter = _Painter(fonts)
    for page in pages:
        painter.paint_page(page)
    painter.pdf.set_title(title or "Word puzzles")
    return bytes(painter.pdf.output())


def png_bytes(page: Picture, fonts: Fonts, dots_per_inch: int = 200) -> bytes:
    """The PDF page, rendered, so that the two cannot differ."""
    import pypdfium2

    png = io.BytesIO()
    with closing(pypdfium2.PdfDocument(pdf_bytes([page], fonts))) as document:
        image = document[0].render(scale=dots_per_inch / 72, grayscale=True).to_pil()
        image.save(png, "PNG", dpi=(dots_per_inch, dots_per_inch))
    return png.getvalue()


class _Document(FPDF):
    def __init__(self) -> None:
        super().__init__(unit="mm")
        self.alias_nb_pages("")  # or "{nb}" in a title would become a page count
        self.set_creator("wordgames")
        self.set_auto_page_break(False)
        self.c_margin = 0
        self._encoders: dict[str, Callable[[str], str]] = {}  # by font: a letter comes many times

    def texts(self, texts: Iterator[tuple[float, float, str]]) -> None:
        """`text(x, y, text)` for each. Its checks take far longer than a letter, so only the first
        goes through them, which also puts the font on the page.
        """
        self.text(*next(texts))
        font = self.current_font
        assert font
        encoded = self._encoders.setdefault(font.fontkey, cache(font.encode_text))
        scale, top = self.k, self.h
        rest = (
            f"BT {x * scale:.2f} {(top - y) * scale:.2f} Td {encoded(text)} ET"
            for x, y, text in texts
        )
        self._out("\n".join(rest))

    def stroke(self, points: tuple[Point, ...]) -> None:
        """`polyline`, in one write and not one for each point."""
        scale, top = self.k, self.h
        first, *rest = (f"{x * scale:.2f} {(top - y) * scale:.2f}" for x, y in points)
        self._out(f"{first} m {' l '.join(rest or [first])} l S")

    def _parse_chars(self, *arguments: Any, **options: Any) -> Iterator[Fragment]:
        """fpdf2 takes a vowel mark for a change of script, which would unjoin an Arabic word."""
        runs: list[Fragment] = []
        for run in super()._parse_chars(*arguments, **options):
            seam = runs[-1].string[-1:] + run.string[:1] if runs else ""
            if any(map(unicodedata.combining, seam)) and run.font is runs[-1].font:
                runs[-1].characters += run.characters
            else:
                runs.append(run)
        return iter(runs)


class _Painter:
    def __init__(self, fonts: Fonts) -> None:
        self.fonts = fonts
        self.pdf = _Document()
        self._families: dict[Face, str] = {}

    def paint_page(self, page: Picture) -> None:
        self.pdf.add_page(format=(page.width, page.height))
        with self.pdf.local_context(stroke_cap_style="round", stroke_join_style="round"):
            for pen, shapes in groupby(page.shapes, self._pen_for):
                if pen:
                    self._take_up(*pen)
                    self.pdf.texts(map(self._from_left, shapes))
                else:
                    for shape in shapes:
                        self._paint(shape)

    def _pen_for(self, shape: Shape) -> tuple[Face, float, str] | None:
        """The font, size and colour of plain text. A grid's letters share them."""
        if not isinstance(shape, Text):
            return None
        faces, _ = self.fonts.measure(shape.text, shape.bold)
        is_plain = len(faces) == 1 and not needs_shaping(shape.text)
        return (faces[0], shape.size, shape.colour) if is_plain else None

    def _take_up(self, face: Face, size: float, colour: str) -> None:
        self.pdf.set_font(self._family(face), size=size / POINT)
        self.pdf.set_text_color(*_colour(colour))
        self.pdf.set_fill_color(*_colour(colour))

    def _from_left(self, shape: Any) -> tuple[float, float, str]:
        """Where a text's baseline starts, and what it says."""
        width = self.fonts.width(shape.text, shape.size, shape.bold)
        return shape.x - width * SHARE_BEFORE_X[shape.align], shape.baseline, shape.text

    def _paint(self, shape: Shape) -> None:
        """Ink is never see-through, so opacity plays no part."""
        match shape:
            case Text():
                self._shaped_text(shape)
            case Box(x, y, width, height, fill, outline, thickness, corner):
                style = self._style(fill, outline, thickness)
                self.pdf.rect(x, y, width, height, style, corner > 0, corner)
            case Oval(x, y, width, height, fill, outline, thickness):
                style = self._style(fill, outline, thickness)
                self.pdf.ellipse(x - width / 2, y - height / 2, width, height, style)
            case Polygon(points, fill):
                self.pdf.polygon(points, style=self._style(fill, "", 0))
            case Stroke(points, colour, thickness):
                self._style("", colour, thickness)
                self.pdf.stroke(points)

    def _style(self, fill: str, outline: str, thickness: float) -> str:
        """Set the colours, and return fpdf2's letters for drawing an outline and for filling."""
        style = ""
        if outline:
            self.pdf.set_draw_color(*_colour(outline))
            self.pdf.set_line_width(thickness)
            style += "D"
        if fill:
            self.pdf.set_fill_color(*_colour(fill))
            style += "F"
        return style

    def _shaped_text(self, shape: Text) -> None:
        """Only cell() joins Arabic, reorders Hebrew and mixes fonts. Its baseline is 0.8 down."""
        (first, *others), width = self.fonts.measure(shape.text, shape.bold)
        left, baseline, text = self._from_left(shape)
        self._take_up(first, shape.size, shape.colour)
        self.pdf.set_fallback_fonts([self._family(face) for face in others])
        self.pdf.set_text_shaping(True)
        self.pdf.set_xy(left, baseline - 0.8 * shape.size)
        self.pdf.cell(width * shape.size or None, text=text, align=shape.align[0].upper())
        self.pdf.set_text_shaping(False)

    def _family(self, face: Face) -> str:
        """Embed a font when it is first needed."""
        if face not in self._families:
            self._families[face] = f"face{len(self._families)}"
            try:
                self.pdf.add_font(self._families[face], fname=face.path)
            except Exception as error:  # fontTools raises many kinds
                raise PuzzleError(f"Cannot use the font {face.path}: {error}.") from None
        return self._families[face]


@cache
def _colour(text: str) -> tuple[int, ...]:
    """One level for a grey, so that a printer uses black ink alone, or else three."""
    levels = tuple(bytes.fromhex(text[1:]))
    return levels[:1] if len(set(levels)) == 1 else levels
