"""The closing challenge: which strategy gets a list into the smallest grid?"""

import math
import random
from collections.abc import Iterable, Iterator
from typing import Any

from wordgames.course.lab.results import Result
from wordgames.course.lab.runner import seeds_from, watched
from wordgames.course.lab.settings import Contender, Maker, Strategies, named
from wordgames.errors import PuzzleError
from wordgames.games.wordsearch.puzzle import MAX_SIDE
from wordgames.grid.geometry import Size
from wordgames.seeds import Seed

MAX_LETTERS = 450  # a pupil's strategy looks at every spot for every word, which is slow

_UNREPEATABLE = "It uses random in place of rng, so its seed will not make the same grid again."


def challenge(
    words: Iterable[str],
    strategies: Strategies = (),
    *,
    trials: int = 10,
    seed: Seed = 1,
    **options: Any,
) -> list[Result]:
    """The smallest grid in which each of the `strategies`, and the package's, fits the `words`.

    Each tries 5 x 5, 5 x 6, 6 x 6 and so on, with the same seeds, and scores the first grid that
    any one seed fits. The best comes first, and in a tie, the one that more seeds fitted.
    `trials`, `seed` and the `options` are as in `fit_sweep`.
    """
    maker, seeds = Maker(words, options), seeds_from(seed, trials)
    if sum(maker.lengths) > MAX_LETTERS:
        raise PuzzleError(
            f"The challenge takes up to {MAX_LETTERS} letters, and these words have "
            f"{sum(maker.lengths):,}. Use fewer words."
        )
    maker.make(size=2, seed=0)  # a mistake in the options is no fault of any strategy
    entered = named(strategies) if strategies else {}
    entrants = {name: it for name, it in entered.items() if name != it}
    entrants |= {f"{name} (package)": name for name in named(None)}
    placed, failed = [], []
    for name, strategy in watched(entrants.items(), "Strategies"):
        try:
            placed.append({"strategy": name} | _best_grid(maker, strategy, seeds))
        except PuzzleError as error:  # one pupil's bug should not end the contest for the class
            failed.append({"strategy": name, "problem": str(error)})
    return sorted(placed, key=lambda result: (result["cells"], -result["fits"])) + failed


def _best_grid(maker: Maker, strategy: Contender, seeds: list[Seed]) -> Result:
    """Smallest first, since luck can fit a grid when a larger one has failed."""
    dice = random.getstate()
    for rows, columns in _sizes(maker.lengths, a_row_each=strategy == "rows"):
        lucky = [
            seed
            for seed in seeds
            if not maker.make(size=(rows, columns), seed=seed, strategy=strategy).left_out
        ]
        if lucky:
            result: Result = {"rows": rows, "columns": columns, "cells": rows * columns}
            result |= {"trials": len(seeds), "fits": len(lucky), "seed": lucky[0]}
            return result | ({} if random.getstate() == dice else {"note": _UNREPEATABLE})
    raise PuzzleError(f"It left words out of every grid up to {rows} x {columns}.")


def _sizes(lengths: list[int], a_row_each: bool) -> Iterator[Size]:
    """From the first grid that is wide enough for the longest word, to one with room to spare."""
    first = min(max(*lengths, len(lengths) * a_row_each, 2), MAX_SIDE)
    for side in range(first, min(max(first + 4, 2 * math.isqrt(sum(lengths))), MAX_SIDE) + 1):
        yield from ((side - 1, side), (side, side))
