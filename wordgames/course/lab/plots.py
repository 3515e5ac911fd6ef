"""A plot for each kind of sweep. Lines differ in marker as well as colour, and are large."""

from collections.abc import Callable
from functools import partial
from typing import Any

from IPython.display import display

from wordgames.course.charts import chart
from wordgames.course.lab.results import Row, headings
from wordgames.course.notes import Note
from wordgames.drawing.colours import INK, PAPER, SOFT_INK, WHITE
from wordgames.errors import PuzzleError
from wordgames.puzzles.wordsearch.strategies import STRATEGIES

FINGER = 24  # pixels: the smallest target that the Web Content Accessibility Guidelines allow

_MARKERS = "os^DvP*X"
_SIDE = "Grid size (cells along a side)"
_chart = partial(chart, size=(7, 3.6), zoom=1.35)

Show = Callable[[Note], object]


def plot(rows: list[Row]) -> None:
    """Show the plot that suits the rows of a sweep, or of the challenge."""
    show_plot(rows, display)


def show_plot(rows: list[Row], show: Show) -> None:
    names = set(headings(rows))
    for telltale, draw in _PLOTS:
        if telltale <= names:
            return draw(rows, show)
    raise PuzzleError("These rows are not from one of the lab's sweeps. Try `tabulate` on them.")


def _fit(rows: list[Row], show: Show) -> None:
    alt = "The chance that all the words fit, with confidence intervals, against grid size"
    title = "Do all the words fit? (bars are 95% confidence intervals)"
    with _chart(alt, title=title, x=_SIDE, y="Chance that all fit", show=show) as axes:
        lines = _by_strategy(rows)
        for i, (style, line) in enumerate(lines):
            nudge = 0.3 * (i + 0.5) / len(lines) - 0.15  # or one bar would hide the others
            x = [row["size"] + nudge for row in line]
            axes.plot(x, _column(line, "chance"), **style)
            axes.vlines(x, _column(line, "low"), _column(line, "high"), style["color"], lw=1.3)
        axes.set_ylim(-0.03, 1.03)
        axes.yaxis.set_major_formatter("{x:.0%}")
        _finish(axes, rows, legend=True)


def _effort(rows: list[Row], show: Show) -> None:
    alt = "The average number of tries against grid size, on a log scale, for each strategy"
    title = "How much work is it? (hollow: most trials gave up)"
    with _chart(alt, title=title, x=_SIDE, y="Average tries (log scale)", show=show) as axes:
        for style, line in _by_strategy(rows):
            axes.plot(_column(line, "size"), _column(line, "steps"), **style)
            lost = [row for row in line if row["fitted"] < 0.5]
            style |= {"markerfacecolor": PAPER, "linestyle": "", "label": ""}
            axes.plot(_column(lost, "size"), _column(lost, "steps"), **style)
        axes.set_yscale("log")
        axes.yaxis.set_major_formatter("{x:,.0f}")
        _finish(axes, rows, legend=True)


def _edge(rows: list[Row], show: Show) -> None:
    sizes, counts = (sorted(set(_column(rows, name))) for name in ("size", "words"))
    percent = {(row["words"], row["size"]): 100 * row["chance"] for row in rows}
    squares = [[percent.get((count, size), float("nan")) for size in sizes] for count in counts]
    alt = "A heat map of the chance that all the words fit, by grid size and number of words"
    title = f"Where is the edge? (strategy: {_plain(rows[0]['strategy'])})"
    with _chart(alt, title=title, x=_SIDE, y="Number of words", show=show) as axes:
        image = axes.imshow(squares, "cividis", aspect="auto", origin="lower", vmin=0, vmax=100)
        axes.figure.colorbar(image, label="Chance that all fit (%)")
        for set_ticks, values in ((axes.set_xticks, sizes), (axes.set_yticks, counts)):
            every = len(values) // 21 + 1
            set_ticks(range(len(values))[::every], values[::every])
        axes.grid(False)
        if len(sizes) <= 16 and len(counts) <= 16:
            for (count, size), value in percent.items():
                where = sizes.index(size), counts.index(count)
                colour = WHITE if value < 50 else INK
                axes.text(*where, f"{value:.0f}", color=colour, ha="center", va="center", size=9)


def _accidents(rows: list[Row], show: Show) -> None:
    alt = "The average numbers of second copies and of blocked words against grid size"
    title = "What would the filler spell, if nothing checked it?"
    with _chart(alt, title=title, x=_SIDE, y="Average number in one grid", show=show) as axes:
        axes.plot(_column(rows, "size"), _column(rows, "copies"), "o-", label="Second copies")
        axes.plot(_column(rows, "size"), _column(rows, "blocked"), "s-", label="Blocked words")
        axes.set_ylim(bottom=0)
        _finish(axes, rows, legend=True)


def _zearch(rows: list[Row], show: Show) -> None:
    alt = "The words on a Word Zearch board, and its paths on a log scale, against board size"
    sizes, x = _column(rows, "size"), "Board size (tiles along a side)"
    with _chart(alt, x=x, y="Average number of words", panels=2, show=show) as (words, paths):
        words.plot(sizes, _column(rows, "words"), "o-")
        words.set(title="Words on a board", ylim=0)
        paths.plot(sizes, [float(row["unpruned"]) for row in rows], "C1s-", label="On the board")
        paths.plot(sizes, _column(rows, "pruned"), "C2^-", label="Tried, with pruning")
        for row in rows:
            if not row["exact"]:
                paths.plot(row["size"], float(row["unpruned"]), "C1s", markerfacecolor=PAPER)
        paths.set(title="Paths (hollow: estimated)", yscale="log", ylabel="Paths (log scale)")
        paths.legend()
        _finish(words, rows)
        _finish(paths, rows)


def _phone(rows: list[Row], show: Show) -> None:
    alt = "The width of a cell on a phone against grid size, with the least that a finger needs"
    title = "How big is a cell on a phone?"
    with _chart(alt, title=title, x=_SIDE, y="Width of a cell, in pixels", show=show) as axes:
        axes.plot(_column(rows, "size"), _column(rows, "pixels"), "o-", label="One cell")
        axes.axhline(FINGER, color=SOFT_INK, linestyle="--", label=f"A finger needs {FINGER}")
        axes.set_ylim(bottom=0)
        _finish(axes, rows, legend=True)


def _challenge(rows: list[Row], show: Show) -> None:
    alt = "A bar for each strategy, as long as the number of cells in its smallest grid"
    labels = [
        "{rows} × {columns}, with {fits} of {trials} seeds".format(**row)
        if "cells" in row
        else "went wrong: see the table"
        for row in rows
    ]
    title, size = "The smallest grid: shorter is better", (7, 1.3 + 0.32 * len(rows))
    with _chart(alt, title=title, x="Cells", size=size, show=show) as axes:
        names = [_plain(row["strategy"]) for row in rows]
        bars = axes.barh(range(len(rows)), [row.get("cells", 0) for row in rows], tick_label=names)
        axes.bar_label(bars, labels, padding=5)
        axes.margins(x=0.6)
        axes.invert_yaxis()
        axes.grid(False)


def _column(rows: list[Row], name: str) -> list[Any]:
    return [row[name] for row in rows]


def _by_strategy(rows: list[Row]) -> list[tuple[dict[str, Any], list[Row]]]:
    """Each strategy's style and rows. The package's strategies look the same in every plot."""
    lines = []
    for i, name in enumerate(dict.fromkeys([*STRATEGIES, *_column(rows, "strategy")])):
        style = {"label": _plain(name), "color": f"C{i}", "marker": _MARKERS[i % len(_MARKERS)]}
        if line := [row for row in rows if row["strategy"] == name]:
            lines.append((style, line))
    return lines


def _plain(name: str) -> str:
    """Matplotlib reads $ as the start of a formula, and hides a label that starts with _."""
    return " " * name.startswith("_") + name.replace("$", r"\$")


def _finish(axes: Any, rows: list[Row], *, legend: bool = False) -> None:
    sizes = sorted(set(_column(rows, "size")))
    if sizes[-1] - sizes[0] < 16:
        axes.set_xticks(sizes)
    elif "strategy" in rows[0] and sizes[-1] > 5 * sizes[0]:  # or the edge would be a sliver
        axes.set(xscale="log", xlabel=f"{_SIDE}, log scale")
        axes.set_xticks(sizes[:: len(sizes) // 10 + 1])
        axes.xaxis.set_major_formatter("{x:.0f}")
        axes.minorticks_off()
    if legend:
        axes.legend(loc="center left", bbox_to_anchor=(1, 0.5))


_PLOTS: list[tuple[set[str], Callable[[list[Row], Show], None]]] = [
    ({"chance", "words"}, _edge),
    ({"chance", "low", "high"}, _fit),
    ({"steps", "fitted"}, _effort),
    ({"copies", "blocked"}, _accidents),
    ({"pruned", "unpruned"}, _zearch),
    ({"pixels"}, _phone),
    ({"cells"}, _challenge),
]
