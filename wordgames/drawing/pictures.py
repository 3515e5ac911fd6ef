"""A picture: layers of shapes in a frame, which a notebook can show."""

import base64
from dataclasses import dataclass, replace
from html import escape
from itertools import chain

from wordgames.drawing.colours import PAPER
from wordgames.drawing.shapes import SANS, Layer, Shape
from wordgames.drawing.svg import svg_element, svg_text


@dataclass(frozen=True, repr=False)
class Picture:
    width: float  # in the shapes' units, without the margin
    height: float
    layers: tuple[Layer, ...]  # bottom first. A canvas repaints only those that change
    alt: str  # what it shows, for someone who cannot see it
    scale: float = 40  # screen pixels to a unit, where there is room
    margin: float = 0.4
    background: str = PAPER

    @property
    def shapes(self) -> tuple[Shape, ...]:
        return tuple(chain.from_iterable(self.layers))

    @property
    def outer_size(self) -> tuple[float, float]:
        return self.width + 2 * self.margin, self.height + 2 * self.margin

    def over(self, *shapes: Shape) -> "Picture":
        """This picture with more shapes on top."""
        return replace(self, layers=(*self.layers, shapes))

    def svg(self) -> str:
        width, height = self.outer_size
        frame = f'x="{-self.margin:g}" y="{-self.margin:g}" width="{width:g}" height="{height:g}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" font-family="{SANS}" '
            f'width="{width * self.scale:.0f}" height="{height * self.scale:.0f}" '
            f'viewBox="{-self.margin:g} {-self.margin:g} {width:g} {height:g}" '
            'text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">'
            f"<title>{svg_text(self.alt)}</title>"
            f'<rect {frame} rx="{10 / self.scale:g}" fill="{self.background or "none"}"/>'
            f"{''.join(map(svg_element, self.shapes))}</svg>"
        )

    def html(self) -> str:
        """An <img>, which keeps its alt text and shows even in a notebook that is not trusted."""
        encoded = base64.b64encode(self.svg().encode()).decode()
        return (
            f'<img alt="{escape(self.alt)}" style="max-width:100%" '
            f'src="data:image/svg+xml;base64,{encoded}">'
        )

    def __repr__(self) -> str:
        return f"<Picture: {self.alt}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"text/html": self.html(), "image/svg+xml": self.svg(), "text/plain": repr(self)}
