"""The sweep panel: it runs trials a few at a time, so that the kernel is free to hear Stop."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape
from itertools import count
from pathlib import Path

from ipywidgets import HTML, Box, IntProgress, Text

from wordgames.course.figures import captioned
from wordgames.course.lab import sweeps
from wordgames.course.lab.controls import form, menu
from wordgames.course.lab.own import OwnPlacement
from wordgames.course.lab.plots import plot
from wordgames.course.lab.results import Result, save_csv
from wordgames.course.lab.runner import Sweep, unrun
from wordgames.course.lab.settings import Strategies, named, spread
from wordgames.course.lab.workbench import Workbench
from wordgames.drawing.colours import ACCENT, RULE
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Stroke
from wordgames.errors import PuzzleError, explain, listed, whole_number
from wordgames.games.wordsearch.puzzle import MAX_SIDE
from wordgames.widgets.base import BaseWidget, Ticker, button, problem_html, styled

EXPERIMENTS = {
    "chance of fitting": "fit",
    "edge heat map": "edge",
    "spots tried": "work",
    "accidental words": "accidents",
    "Word Zearch": "zearch",
    "cells on a phone": "phone",
}
_WORK_SECONDS, _PLOT_SECONDS = 0.1, 1.5


class SweepPanel(BaseWidget):
    def __init__(self, bench: Workbench, strategies: Strategies) -> None:
        self._strategies = bench.strategies if strategies is None else named(strategies)
        self._bench, self._ticker = bench, Ticker(self.work, 0.04)
        self.rows: list[Result] = []  # the results in the chart
        self.experiment = menu("Sweep", EXPERIMENTS.items(), "fit")
        self.sizes = Text(description="Sizes", placeholder="such as 8-14")
        self.trials = menu("Trials", [5, 10, 20, 50, 100, 1000], 20)
        self.run = button("Run", self._start, button_style="primary")
        self.stop = button("Stop", self._end, disabled=True)
        self.save = button("Save as CSV", lambda: self._save("csv", save_csv), disabled=True)
        self.save_chart = button("Save the chart", lambda: self._save("png", _chart), disabled=True)
        self.status = HTML("Press Run. Leave the sizes blank, and they will suit your words.")
        self._bar, self._plot = IntProgress(style={"bar_color": ACCENT}), HTML()
        controls = form(
            self.experiment,
            self.sizes,
            self.trials,
            self.run,
            self.stop,
            self.save,
            self.save_chart,
        )
        super().__init__([controls, styled(Box([self._bar, self.status]), "wg-row"), self._plot])
        self.add_class("wg-lab")
        self._view_count = 0
        self.observe(self._stop_if_unseen, "_view_count")

    def work(self) -> None:
        """Run trials for a moment, and show how far they have got."""
        if self.stop.disabled:  # a tick that was already on its way when Stop was pressed
            return
        sweep, until = self._sweep, time.monotonic() + _WORK_SECONDS
        with self._showing_problems():
            while sweep.done < sweep.total and time.monotonic() < until:
                sweep.run_trial()
            self._bar.value, self.status.value = sweep.done, str(sweep)
            if sweep.done == sweep.total:
                self._end()
            elif time.monotonic() > self._next_plot:
                self._show_results()

    def still(self) -> Picture:
        empty_bar = (Stroke(((4, 8), (440, 8)), RULE, 10),)
        picture = Picture(450, 16, (empty_bar,), "The sweep panel, before a run", 1, 8)
        return captioned(picture, f"Press Run for one of these sweeps: {listed(EXPERIMENTS)}.")

    def close(self) -> None:
        self._ticker.stop()
        super().close()

    def _plan(self) -> Sweep:
        bench, kind, sizes = self._bench, self.experiment.value, parse_sizes(self.sizes.value)
        options = {"sizes": sizes, "trials": self.trials.value}
        if kind == "phone":
            return unrun(sweeps.phone_sweep, sizes=sizes)
        if kind == "zearch":
            return unrun(sweeps.zearch_sweep, seed=bench.options["seed"], **options)
        options |= bench.options
        if kind == "accidents":
            return unrun(sweeps.accident_sweep, bench.words, **options)
        if kind == "edge":
            chosen = {bench.strategy.value: bench.strategies[bench.strategy.value]}
            return unrun(sweeps.edge_sweep, bench.all_words, strategy=chosen, **options)
        if kind == "fit":
            return unrun(sweeps.fit_sweep, bench.words, strategies=self._strategies, **options)
        counted = {k: it for k, it in self._strategies.items() if not isinstance(it, OwnPlacement)}
        if uncounted := [name for name in self._strategies if name not in counted]:
            self._remark = f" The lab cannot count the spots tried inside {listed(uncounted)}."
        return unrun(
            sweeps.work_sweep, bench.words, strategies=counted or self._strategies, **options
        )

    def _start(self) -> None:
        with self._showing_problems():
            self._remark = ""
            self._sweep, self._name = self._plan(), self.experiment.value
            self._bar.value, self._bar.max, self.status.value = 0, self._sweep.total, "Starting"
            self._show_results()
            self.run.disabled, self.stop.disabled = True, False
            self._ticker.start()

    def _end(self) -> None:
        """End the sweep, if one is running, and keep its results."""
        if self.stop.disabled:
            return
        self._ticker.stop()
        self.run.disabled, self.stop.disabled = False, True
        with self._showing_problems():
            self._show_results()
            how = "Finished" if self._sweep.done == self._sweep.total else "Stopped"
            news = escape(f"{how} after {self._sweep}.{self._remark}")
            self.status.value = f'<span role="alert">{news}</span>'

    def _stop_if_unseen(self, change: dict[str, int]) -> None:
        """Running the code cell again takes the Stop button away."""
        if change["new"] < change["old"]:
            self._end()

    def _show_results(self) -> None:
        self.rows = self._sweep.results()
        self.save.disabled = self.save_chart.disabled = not self.rows
        if self.rows:
            plot(self.rows, lambda chart: setattr(self._plot, "value", chart.html))
        else:
            self._plot.value = ""
        self._next_plot = time.monotonic() + _PLOT_SECONDS

    def _save(self, ending: str, write: Callable[[list[Result], Path], None]) -> None:
        names = (Path(f"sweep-{self._name}-{number}.{ending}") for number in count(1))
        path = next(name for name in names if not name.exists())
        with self._showing_problems():
            write(self.rows, path)
            self.status.value = f'<span role="alert">Saved {path} beside this notebook.</span>'

    @contextmanager
    def _showing_problems(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # a callback or an asyncio task would hide it
            self._end()
            self.status.value = problem_html(explain(error))


def _chart(results: list[Result], path: Path) -> None:
    plot(results, lambda _: None, save=path)


def sweep_panel(bench: Workbench, *, strategies: Strategies = None) -> SweepPanel:
    """Run any sweep on the words, directions, filler and seed of `bench`, a workbench.

    The `strategies` to compare are the workbench's, unless others are given.
    """
    if not isinstance(bench, Workbench):
        raise PuzzleError("Give sweep_panel a workbench, as in sweep_panel(workbench(words)).")
    return SweepPanel(bench, strategies)


def parse_sizes(text: str) -> list[int] | None:
    """Sizes as they are typed: "8-14", "10, 20, 40", or nothing for the usual ones."""
    sizes: list[int] = []
    for part in re.sub(r"\s*(-|–|to)\s*", "-", text).replace(",", " ").split():
        if not re.fullmatch(r"\d{1,9}(-\d{1,9})?", part):
            raise PuzzleError(f"Write the sizes as 8-14 or as 10, 20, 40, not as {text!r:.40}.")
        ends = [whole_number("A size", int(end), 2, MAX_SIDE) for end in part.split("-")]
        sizes += spread(min(ends), max(ends), 30)
    return sizes or None
