"""Putting a learner's bare canvas on the page, where it survives errors and reloads."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from html import escape
from typing import Any

from ipycanvas import Canvas
from ipywidgets import HTML, CallbackDispatcher, Widget

from wordgames.course.attempts import swapped
from wordgames.course.finished._types import Game, Grid
from wordgames.course.finished.wordsearch import CELL, WordSearch, connect
from wordgames.course.game.recorder import Draw, RecordingCanvas
from wordgames.drawing.canvas import batch, manager
from wordgames.drawing.pictures import Picture
from wordgames.errors import explain
from wordgames.widgets.base import BaseWidget, problem_html


class Exhibit(BaseWidget):
    def __init__(self, canvas: Canvas, draw: Draw, alt: str, below: tuple[Widget, ...]) -> None:
        self.canvas, self.problem, self._draw, self._alt = canvas, HTML(), draw, alt
        super().__init__([canvas, self.problem, *below])
        canvas.layout.width, canvas.layout.max_width = f"{canvas.width}px", "100%"
        canvas.on_client_ready(partial(draw, canvas))
        for event in canvas.trait_values().values():
            if isinstance(event, CallbackDispatcher):
                event.callbacks = [partial(self._run, callback) for callback in event.callbacks]
        self._run(draw, canvas)

    def still(self) -> Picture:
        recording = RecordingCanvas(self.canvas.width, self.canvas.height)
        with suppress(Exception):  # the same error is on show under the live canvas
            self._draw(recording)
        return recording.picture(self._alt)

    def _run(self, callback: Callable[..., object], *arguments: Any) -> None:
        """ipywidgets would hide an error in a log, and ipycanvas would then draw no more."""
        try:
            with batch():
                callback(*arguments)
        except Exception as error:
            self.problem.value = problem_html(explain(error))


def exhibit(canvas: Canvas, draw: Draw, *below: Widget, alt: str) -> Exhibit:
    """Put a canvas on the page, and call `draw(canvas)` now and whenever the page is reloaded.

    An error in `draw`, or in a callback that the canvas has already, is shown beneath it.
    """
    return Exhibit(canvas, draw, alt, below)


def canvas_size(grid: Grid) -> tuple[int, int]:
    """The width and height for a grid, with a spare row for the message."""
    return len(grid[0]) * CELL, (len(grid) + 1) * CELL


def connected_canvas(game: Game, grid: Grid) -> Canvas:
    width, height = canvas_size(grid)
    canvas = Canvas(width=width, height=height)
    connect(game, canvas)
    return canvas


def finished_game(grid: Grid, words: list[str]) -> Exhibit:
    """The word search as it is at the end of the lesson."""
    game = WordSearch(grid, words)
    alt = f"A word search with {len(words)} words to find"
    return exhibit(connected_canvas(game, grid), game.draw, alt=alt)


class _Inspected:
    """A learner's game, which writes out its state whenever it is drawn."""

    def __init__(self, game: Any) -> None:
        self._game, self.state = game, HTML()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._game, name)

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        game.draw(canvas)
        facts = {"selection": game.selection, "left": game.left, "found": game.found}
        lines = (f"{name:<9} {value}" for name, value in (facts | {"won()": game.won()}).items())
        text = escape("\n".join(lines))
        self.state.value = f'<pre style="white-space:pre-wrap;line-height:1.4">{text}</pre>'


def try_rules(game: Any) -> Exhibit:
    """A learner's word search, joined to the mouse by the course, with its state on show."""
    inspected = _Inspected(game)
    alt = "A word search played by your rules, with its state beneath"
    return exhibit(connected_canvas(inspected, game.grid), inspected.draw, inspected.state, alt=alt)


def messages_sent(work: Callable[..., object], *arguments: Any) -> int:
    """How many drawing messages `work(*arguments)` sends. They never reach the page."""
    sent: list[object] = []
    with swapped(vars(manager), send=lambda *message, **_: sent.append(message)):
        work(*arguments)
    with batch():  # makes ipycanvas forget a choice of canvas that the page never heard of
        return len(sent)
