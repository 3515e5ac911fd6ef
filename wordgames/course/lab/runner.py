"""Running a sweep one trial at a time, so that it can stop anywhere and still have results."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from inspect import unwrap
from itertools import product
from typing import Any, ParamSpec

from IPython.core.getipython import get_ipython

from wordgames.course.bars import progress_bar
from wordgames.course.lab.results import Result
from wordgames.errors import PuzzleError, whole_number
from wordgames.seeds import Seed, settle_seed

Arguments = ParamSpec("Arguments")
Trial = Callable[..., Result]
Summary = Callable[[list[Result]], Result]  # makes one result out of the outcomes of many trials

MAX_TRIALS = 1_000  # for one result
MAX_RESULTS = 1_000


class Sweep:
    """Calls `trial(seed, **setting)` for each seed and each combination of the `varied` values."""

    def __init__(
        self, trial: Trial, summarise: Summary, trials: int, seed: Seed, **varied: Iterable[object]
    ) -> None:
        self._trial, self.summarise, self._seeds = trial, summarise, seeds_from(seed, trials)
        self._settings = [dict(zip(varied, it, strict=True)) for it in product(*varied.values())]
        if len(self._settings) > MAX_RESULTS:
            raise PuzzleError(
                f"This sweep would have {len(self._settings):,} results, past the limit of "
                f"{MAX_RESULTS:,}. Give it fewer sizes."
            )
        self._outcomes: list[list[Result]] = [[] for _ in self._settings]
        self.done, self.total = 0, len(self._seeds) * len(self._settings)

    def run_trial(self) -> None:
        """Every setting gets one seed before any gets the next, so the whole plot comes early."""
        turn, index = divmod(self.done, len(self._settings))
        self._outcomes[index].append(self._trial(self._seeds[turn], **self._settings[index]))
        self.done += 1

    def results(self) -> list[Result]:
        return [
            setting | {"trials": len(outcomes)} | self.summarise(outcomes)
            for setting, outcomes in zip(self._settings, self._outcomes, strict=True)
            if outcomes
        ]

    def __str__(self) -> str:
        return f"{self.done:,} of {self.total:,} trials"


def returning_results(plan: Callable[Arguments, Sweep]) -> Callable[Arguments, list[Result]]:
    """Make a function run its sweep, and return its results or, if interrupted, those so far."""

    @wraps(plan)
    def run(*arguments: Arguments.args, **options: Arguments.kwargs) -> list[Result]:
        sweep = plan(*arguments, **options)
        try:
            for _ in watched(range(sweep.total), "Trials"):
                sweep.run_trial()
        except KeyboardInterrupt:
            warnings.warn(f"Stopped after {sweep}.", stacklevel=2)
        return sweep.results()

    return run


def unrun(function: Callable[..., list[Result]], *arguments: Any, **options: Any) -> Sweep:
    """The sweep that a function would run, for running a little at a time."""
    sweep: Sweep = unwrap(function)(*arguments, **options)
    return sweep


def seeds_from(seed: Seed, trials: int) -> list[Seed]:
    """Seed 1 gives 1, 2, 3 and so on, and seed "owl" gives "owl 1", "owl 2", "owl 3"."""
    first, numbers = settle_seed(seed), range(whole_number("trials", trials, 1, MAX_TRIALS))
    return [first + n if isinstance(first, int) else f"{first} {n + 1}" for n in numbers]


def watched(items: Iterable[Any], label: str) -> Iterator[Any]:
    """The items, with a progress bar if there is a notebook to show it in."""
    return progress_bar(items, label) if get_ipython() else iter(items)
