"""A plot for each kind of sweep. Its docstring is its alt text."""

from collections.abc import Callable, Iterator
from itertools import cycle
from typing import Any

from IPython.display import display

from wordgames.course.charts import chart
from wordgames.course.lab.results import Result, headings
from wordgames.course.lab.settings import label
from wordgames.course.notes import Note
from wordgames.drawing.colours import INK, PAPER, SOFT_INK, WHITE
from wordgames.errors import PuzzleError
from wordgames.files import FileName
from wordgames.games.wordsearch.make import STRATEGIES

FINGER = 24  # pixels: the smallest target that the Web Content Accessibility Guidelines allow

_SIDE = "Grid size (cells along a side)"


def plot(
    rows: list[Result], show: Callable[[Note], object] = display, *, save: FileName | None = None
) -> None:
    """Show the chart that suits these `rows`: the results of a sweep, or of the challenge.

    `save` names a .png, .svg or .pdf file to keep it in. `show` is as in `chart`.
    """
    names = set(headings(rows))
    draw = next((draw for draw, needs in _PLOTS.items() if needs <= names), None)
    if draw is None:
        raise PuzzleError(
            "These results are not from one of the lab's sweeps. Try `tabulate` on them."
        )
    with chart(str(draw.__doc__), x=_SIDE, size=(7, 3.6), zoom=1.35, show=show, save=save) as axes:
        draw(axes, rows)


def _fit(axes: Any, results: list[Result]) -> None:
    """The chance that all the words fit, with confidence intervals, against grid size"""
    lines = list(_by_strategy(results))
    for i, (line, style) in enumerate(lines):
        nudge = 0.3 * (i + 0.5) / len(lines) - 0.15  # or one bar would hide the others
        x = [result["size"] + nudge for result in line]
        axes.plot(x, _column(line, "chance"), **style)
        axes.vlines(x, _column(line, "low"), _column(line, "high"), style["color"], lw=1.3)
    axes.set(ylabel="Chance that all fit", ylim=(-0.03, 1.03))
    axes.yaxis.set_major_formatter("{x:.0%}")
    _finish(axes, results, "Do all the words fit? (bars are 95% confidence intervals)")


def _work(axes: Any, results: list[Result]) -> None:
    """The average number of spots tried against grid size, on a log scale, for each strategy"""
    for line, style in _by_strategy(results):
        _line(axes, line, "steps", hollow=lambda result: result["fitted"] < 0.5, **style)
    axes.set(ylabel="Average spots tried (log scale)", yscale="log")
    axes.yaxis.set_major_formatter("{x:,.0f}")
    _finish(axes, results, "How much work is it? (hollow: most trials gave up)")


def _accidents(axes: Any, results: list[Result]) -> None:
    """The average numbers of second copies and of blocked words against grid size"""
    _line(axes, results, "copies", marker="o", label="Second copies")
    _line(axes, results, "blocked", marker="s", label="Blocked words")
    axes.set(ylabel="Average number in one grid", ylim=0)
    _finish(axes, results, "What would the filler spell, if nothing checked it?")


def _phone(axes: Any, results: list[Result]) -> None:
    """The width of a cell on a phone against grid size, with the least that a finger needs"""
    _line(axes, results, "pixels", marker="o", label="One cell")
    axes.axhline(FINGER, color=SOFT_INK, linestyle="--", label=f"A finger needs {FINGER}")
    axes.set(ylabel="Width of a cell, in pixels", ylim=0)
    _finish(axes, results, "How big is a cell on a phone?")


def _zearch(axes: Any, results: list[Result]) -> None:
    """The words on a Word Zearch board, and its paths on a log scale, against board size"""
    both = {"xlabel": "Board size (tiles along a side)", "xticks": _column(results, "size")}
    words, paths = axes.figure.subplots(1, 2, subplot_kw=both)
    axes.remove()
    _line(words, results, "words", marker="o")
    words.set(title="Words on a board", ylabel="Average number of words", ylim=0)
    _line(
        paths,
        results,
        "unpruned",
        lambda result: not result["exact"],
        marker="s",
        label="On the board",
    )
    _line(paths, results, "pruned", marker="^", label="Tried, with pruning")
    paths.set(title="Paths (hollow: estimated)", yscale="log", ylabel="Paths (log scale)")
    paths.legend()


def _edge(axes: Any, results: list[Result]) -> None:
    """A heat map of the chance that all the words fit, by grid size and number of words"""
    sizes, counts = (sorted(set(_column(results, name))) for name in ("size", "words"))
    percent = {(result["words"], result["size"]): 100 * result["chance"] for result in results}
    squares = [[percent.get((count, size), float("nan")) for size in sizes] for count in counts]
    image = axes.imshow(squares, "cividis", aspect="auto", origin="lower", vmin=0, vmax=100)
    axes.figure.colorbar(image, label="Chance that all fit (%)")
    title = f"Where is the edge? (strategy: {_plain(results[0]['strategy'])})"
    axes.set(title=title, ylabel="Number of words")
    for axis, values in (axes.xaxis, sizes), (axes.yaxis, counts):
        every = len(values) // 21 + 1
        axis.set_ticks(range(len(values))[::every], values[::every])
    axes.grid(False)
    if len(sizes) <= 16 and len(counts) <= 16:
        for (count, size), value in percent.items():
            where, colour = (sizes.index(size), counts.index(count)), WHITE if value < 50 else INK
            axes.text(*where, f"{value:.0f}", color=colour, ha="center", va="center", size=9)


def _challenge(axes: Any, results: list[Result]) -> None:
    """A bar for each strategy, as long as the number of cells in its smallest grid"""
    score = "{rows} × {columns}, with {fits} of {trials} seeds"
    labels = [
        score.format(**result) if "cells" in result else "went wrong: see the table"
        for result in results
    ]
    counted = "Cells in the smallest grid that at least one seed fitted"
    names = [_plain(result["strategy"]) for result in results]
    bars = axes.barh(
        range(len(results)), [result.get("cells", 0) for result in results], tick_label=names
    )
    axes.bar_label(bars, labels, padding=5)
    axes.set(title="The smallest grid: shorter is better", xlabel=counted, xmargin=0.6)
    axes.figure.set_figheight(1.3 + 0.32 * len(results))
    axes.invert_yaxis()
    axes.grid(False)


_PLOTS = {  # each with the columns that call for it
    _edge: {"chance", "words"},
    _fit: {"chance", "low", "high"},
    _work: {"steps", "fitted"},
    _accidents: {"copies", "blocked"},
    _zearch: {"pruned", "unpruned"},
    _phone: {"pixels"},
    _challenge: {"cells"},
}


def _column(results: list[Result], name: str) -> list[Any]:
    return [result[name] for result in results]


def _line(
    axes: Any,
    results: list[Result],
    name: str,
    hollow: Callable[[Result], bool] | None = None,
    **style: Any,
) -> None:
    """One column against size, with hollow markers for the results that need a warning."""
    [line] = axes.plot(
        _column(results, "size"), [float(result[name]) for result in results], **style
    )
    for result in filter(hollow, results) if hollow else ():
        axes.plot(
            result["size"], float(result[name]), style["marker"], c=line.get_color(), mfc=PAPER
        )


def _by_strategy(results: list[Result]) -> Iterator[tuple[list[Result], dict[str, Any]]]:
    """Each strategy's results and style. The package's look the same in every chart."""
    names = dict.fromkeys([*STRATEGIES, *_column(results, "strategy")])
    for i, (name, marker) in enumerate(zip(names, cycle("os^DvP*X"))):
        if line := [result for result in results if result["strategy"] == name]:
            yield line, {"label": _plain(name), "color": f"C{i}", "marker": marker}


def _plain(name: str) -> str:
    """Matplotlib reads $ as the start of a formula, and hides a label that starts with _."""
    return " " * name.startswith("_") + label(name).replace("$", r"\$")


def _finish(axes: Any, results: list[Result], title: str) -> None:
    axes.set_title(title)
    axes.legend(loc="center left", bbox_to_anchor=(1, 0.5))
    sizes = sorted(set(_column(results, "size")))
    if sizes[-1] - sizes[0] < 16:
        axes.set_xticks(sizes)
    elif "strategy" in results[0] and sizes[-1] > 5 * sizes[0]:  # or the edge would be a sliver
        ticks = sizes[:: len(sizes) // 10 + 1]
        axes.set(xscale="log", xlabel=f"{_SIDE}, log scale")
        axes.set_xticks(ticks, ticks)
        axes.minorticks_off()
