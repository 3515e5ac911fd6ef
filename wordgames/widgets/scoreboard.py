"""The line above a game: its progress, its clock, and the player's best."""

from collections.abc import Callable
from html import escape
from typing import Any

from ipywidgets import HTML

from wordgames.games.base import Game, minutes
from wordgames.games.records import Records
from wordgames.seeds import Seed, day_of


class Scoreboard(HTML):
    """Results are compared only within an event, such as "word search 10x10 8 words"."""

    def __init__(
        self, player: str, higher_is_better: bool, report: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._records = Records(player)
        self._higher_is_better, self._report = higher_is_better, report
        self._best: float | None = None
        self._best_is_for: object = None  # the store is read once a game, and not at every tick

    def show(self, game: Game[Any], event: str) -> None:
        if self._best_is_for != (game, event):
            self._best, self._best_is_for = self._records.best(event), (game, event)
            if self._records.problem:
                self._report(self._records.problem)
        best, worded = self._best, round if self._higher_is_better else minutes
        self.value = (
            f'<div class="wg-figures"><b class="wg-progress">{escape(game.progress)}</b>'
            f'<span class="wg-clock">Time {minutes(game.elapsed)}</span>'
            f'<span class="wg-best">Best {"–" if best is None else worded(best)}</span>'
            "</div>"
        )

    def record(self, game: Game[Any], event: str, result: float | None, seed: Seed | None) -> str:
        """Keep the result of a finished game, if it has one, and say what is new."""
        if result is None:
            return ""
        news = []
        if self._records.add(event, result, higher_is_better=self._higher_is_better):
            news.append("A new best!")
        if day := day_of(seed):
            self._records.add_daily(game.name, day)
            news.append(f"Daily streak: {self._records.streak(game.name)}.")
        self._best_is_for = None
        return " ".join(news)
