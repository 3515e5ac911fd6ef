"""Charts in one house style, each with alt text."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path
from typing import Any

from IPython.display import display

from wordgames.course.notes import Note
from wordgames.drawing.colours import INK, PAPER, RULE, SOFT_INK, WORD_COLOURS
from wordgames.errors import one_of
from wordgames.files import FileName, data_url, write_whole

_FORMATS = {".png": "png", ".svg": "svg", ".pdf": "pdf"}
_PIXELS_PER_INCH = 96
_COLOURS = [WORD_COLOURS[i] for i in (5, 0, 2, 3, 1, 6, 4)]  # the most unlike come first
_STYLE: dict[Any, Any] = {
    "axes.axisbelow": True,
    "axes.edgecolor": SOFT_INK,
    "axes.facecolor": PAPER,
    "axes.grid": True,
    "axes.labelcolor": INK,
    "axes.prop_cycle": f"cycler(color={_COLOURS})",
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "axes.titleweight": "bold",
    "figure.constrained_layout.h_pad": 0.1,
    "figure.constrained_layout.w_pad": 0.1,
    "figure.facecolor": PAPER,
    "font.size": 10,
    "grid.color": RULE,
    "legend.frameon": False,
    "lines.linewidth": 2,
    "text.color": INK,
    "xtick.color": SOFT_INK,
    "ytick.color": SOFT_INK,
}


@contextmanager
def chart(
    alt: str,
    *,
    title: str = "",
    x: str = "",
    y: str = "",
    size: tuple[float, float] = (7, 3.4),
    panels: int = 1,
    zoom: float = 1,
    show: Callable[[Note], object] = display,
    save: FileName | None = None,
) -> Iterator[Any]:
    """Matplotlib axes to draw on in a `with` block. The chart shows when the block ends.

    alt      what the chart shows, for a reader who cannot see it
    title    goes above it. `x` and `y` label its axes
    size     (width, height) in inches. `zoom` enlarges it on the screen
    panels   how many stand side by side. With more than one, you get a list of axes
    show     a function that is given the finished chart, in place of displaying it
    save     a .png, .svg or .pdf file to keep it in as well
    """
    from matplotlib import rc_context  # slow to load, and some lessons have no chart
    from matplotlib.figure import Figure
    from matplotlib.text import Text

    ending = ".png" if save is None else Path(save).suffix.lower()
    file_format = one_of("The ending of a chart's file name", ending, _FORMATS)
    per_inch = _PIXELS_PER_INCH * zoom
    with rc_context(_STYLE):
        figure = Figure(figsize=size, layout="constrained")
        all_axes = list(figure.subplots(1, panels, squeeze=False)[0])
        for axes in all_axes:
            axes.set_xlabel(x)
        all_axes[0].set_ylabel(y)
        if panels == 1:
            all_axes[0].set_title(title)
        elif title:
            figure.suptitle(title, fontweight="bold")
        yield all_axes if panels > 1 else all_axes[0]
        png = io.BytesIO()
        figure.savefig(png, format="png", dpi=1.5 * per_inch, metadata={"Software": None})
        if save is not None:
            content = io.BytesIO()
            figure.savefig(content, format=file_format, dpi=200)
            write_whole(save, content.getvalue())
        for label in figure.findobj(Text):  # each would hold on to megabytes of spent pixels
            vars(label)["_renderer"] = None
    # JupyterLab gives an image/png output no alt text, so the chart goes in an <img> of our own.
    image = (
        f'<img alt="{escape(alt)}" width="{size[0] * per_inch:.0f}" style="max-width:100%" '
        f'src="{data_url(png.getvalue(), "image/png")}">'
    )
    show(Note(f"<Chart: {alt}>", image))
