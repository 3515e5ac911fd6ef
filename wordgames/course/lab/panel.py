"""The sweep panel: it runs trials a few at a time, so that the kernel is free to hear Stop."""

import re
import time
from itertools import count
from pathlib import Path
from typing import Any

from ipywidgets import HTML, Box, Dropdown, IntProgress, Text

from wordgames.course.figures import captioned
from wordgames.course.lab import sweeps
from wordgames.course.lab.controls import field, form
from wordgames.course.lab.plots import show_plot
from wordgames.course.lab.results import Row, save_csv, tabulate
from wordgames.course.lab.running import Sweep, unrun
from wordgames.course.lab.settings import spread
from wordgames.course.lab.workbench import Workbench
from wordgames.course.notes import Note
from wordgames.drawing.colours import ACCENT, RULE, WHITE
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box as Rectangle
from wordgames.drawing.shapes import Stroke
from wordgames.drawing.shapes import Text as Label
from wordgames.errors import PuzzleError, explain, listed, whole_number
from wordgames.puzzles.wordsearch.sizing import MAX_SIDE
from wordgames.widgets.parts import button, problem_html, styled
from wordgames.widgets.still import Still
from wordgames.widgets.ticker import Ticker

EXPERIMENTS = {
    "fit": "chance of fitting",
    "edge": "the edge (heat map)",
    "effort": "effort",
    "accidents": "accidental words",
    "zearch": "Word Zearch",
    "phone": "cells on a phone",
}
_WORK_SECONDS, _PLOT_SECONDS = 0.1, 1.5


class SweepPanel(Still):
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._sweep: Sweep | None = None
        self._ticker = Ticker(self.work, 0.04)
        options = [(label, name) for name, label in EXPERIMENTS.items()]
        self.experiment = field(Dropdown(description="Sweep", options=options))
        self.sizes = field(Text(description="Sizes", placeholder="such as 8-14"))
        self.trials = field(Dropdown(description="Trials", options=[5, 10, 20, 50, 100, 1000]))
        self.trials.value = 20
        self.run = button("Run", self._run, button_style="primary")
        self.stop = button("Stop", lambda: self._end("Stopped"), disabled=True)
        self.save = button("Save as CSV", self._save, disabled=True)
        self._bar = IntProgress(style={"bar_color": ACCENT})
        self.status = HTML("Press Run. Leave the sizes blank, and they will suit your words.")
        self._plot, self._table = HTML(), HTML()
        controls = form(self.experiment, self.sizes, self.trials, self.run, self.stop, self.save)
        progress = styled(Box([self._bar, self.status]), "wg-row")
        super().__init__([controls, progress, self._plot, self._table])
        self.add_class("wg-lab")
        self._view_count = 0
        self.observe(self._stop_if_unseen, "_view_count")

    @property
    def rows(self) -> list[Row]:
        """The results of the latest sweep, as far as it has got."""
        return self._sweep.rows() if self._sweep else []

    def work(self) -> None:
        """Run trials for a moment, and show how far they have got."""
        sweep, started = self._sweep, time.monotonic()
        if sweep is None or self.stop.disabled:
            return
        try:
            while sweep.done < sweep.total and time.monotonic() < started + _WORK_SECONDS:
                sweep.run_trial()
        except Exception as error:  # an asyncio task would hide it
            self._end("Stopped")
            self.status.value = problem_html(explain(error))
            return
        self._bar.value, self.status.value = sweep.done, f"{sweep.done:,} of {sweep.total:,} trials"
        if sweep.done == sweep.total:
            self._end("Finished")
        elif time.monotonic() > self._next_plot:
            self._show_results()

    def still(self) -> Picture:
        shapes = (
            Rectangle(0, 0, 64, 30, ACCENT, corner=7),
            Label("Run", 32, 15, 14, WHITE),
            Stroke(((84, 15), (440, 15)), RULE, 10),
        )
        picture = Picture(450, 30, (shapes,), "The sweep panel, before a run", 1, 8)
        return captioned(picture, f"It offers: {listed(EXPERIMENTS.values())}.")

    def close(self) -> None:
        self._ticker.stop()
        super().close()

    def _plan(self) -> Sweep:
        bench, kind, sizes = self._bench, self.experiment.value, parse_sizes(self.sizes.value)
        if kind == "phone":
            return unrun(sweeps.phone_sweep, sizes=sizes)
        options: dict[str, Any] = {"sizes": sizes, "trials": self.trials.value}
        if kind == "zearch":
            return unrun(sweeps.zearch_sweep, seed=bench.options["seed"], **options)
        options |= bench.options
        if kind == "accidents":
            return unrun(sweeps.accident_sweep, bench.words, **options)
        if kind == "edge":
            chosen = {bench.strategy.value: bench.strategies[bench.strategy.value]}
            return unrun(sweeps.edge_sweep, bench.all_words, strategy=chosen, **options)
        function = sweeps.fit_sweep if kind == "fit" else sweeps.effort_sweep
        return unrun(function, bench.words, strategies=bench.strategies, **options)

    def _run(self) -> None:
        try:
            self._sweep = self._plan()
        except PuzzleError as error:
            self.status.value = problem_html(str(error))
            return
        self._name, self._next_plot = self.experiment.value, time.monotonic() + _PLOT_SECONDS
        self._bar.value, self._bar.max = 0, self._sweep.total
        self._plot.value = self._table.value = ""
        self.status.value = "Starting"
        self.run.disabled, self.stop.disabled, self.save.disabled = True, False, True
        self._ticker.start()

    def _end(self, how: str) -> None:
        self._ticker.stop()
        if self._sweep is not None:
            trials = f"{self._sweep.done:,} of {self._sweep.total:,} trials"
            self._show_results()
            self.status.value = f'<span role="alert">{how} after {trials}.</span>'
        self.run.disabled, self.stop.disabled, self.save.disabled = False, True, not self.rows

    def _stop_if_unseen(self, change: dict[str, int]) -> None:
        """Running the code cell again takes the Stop button away."""
        if change["new"] < change["old"] and not self.stop.disabled:
            self._end("Stopped")

    def _show_results(self) -> None:
        if rows := self.rows:
            show_plot(rows, self._show_plot)
            numbers = f"<summary>The numbers</summary>{tabulate(rows).html}"
            self._table.value = f'<details class="wg-numbers">{numbers}</details>'
        self._next_plot = time.monotonic() + _PLOT_SECONDS

    def _show_plot(self, plot: Note) -> None:
        self._plot.value = plot.html

    def _save(self) -> None:
        names = (Path(f"sweep-{self._name}-{number}.csv") for number in count(1))
        path = next(name for name in names if not name.exists())
        try:
            save_csv(self.rows, path)
        except PuzzleError as error:
            self.status.value = problem_html(str(error))
        else:
            self.status.value = f'<span role="alert">Saved {path} beside this notebook.</span>'


def sweep_panel(bench: Workbench) -> SweepPanel:
    """Run any sweep on the words, strategies, directions, filler and seed of a workbench."""
    if not isinstance(bench, Workbench):
        raise PuzzleError("Give sweep_panel a workbench, as in sweep_panel(workbench(words)).")
    return SweepPanel(bench)


def parse_sizes(text: str) -> list[int] | None:
    """Sizes as they are typed: "8-14", "10, 20, 40", or nothing for the usual ones."""
    sizes: list[int] = []
    for part in re.sub(r"\s*(-|–|to)\s*", "-", text).replace(",", " ").split():
        if not re.fullmatch(r"\d{1,9}(-\d{1,9})?", part):
            raise PuzzleError(f"Write the sizes as 8-14 or as 10, 20, 40, not as {text!r:.40}.")
        ends = [whole_number("A size", int(end), 2, MAX_SIDE) for end in part.split("-")]
        sizes += spread(min(ends), max(ends), 30)
    return sizes or None
