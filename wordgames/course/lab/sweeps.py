"""The lab's experiments. Each returns a list of dicts: one result for each setting that it tries.

A size is the side of a square grid, and `seed` is the first trial's. Those that take words pass
`directions`, `filler`, `language` and `effort` on to `word_search`.
"""

import math
from collections.abc import Iterable
from typing import Any

from wordgames.course.lab.own import OwnPlacement
from wordgames.course.lab.results import Result, averages, chances
from wordgames.course.lab.runner import Sweep, returning_results, unrun
from wordgames.course.lab.settings import (
    Maker,
    Strategies,
    SweepValues,
    named,
    numbers,
    sides,
    spread,
)
from wordgames.drawing import boards
from wordgames.errors import PuzzleError, whole_number
from wordgames.games.wordsearch.solve import accidental_words
from wordgames.games.zearch.make import zearch
from wordgames.games.zearch.puzzle import MAX_SIDE as MAX_TILES
from wordgames.games.zearch.solve import count_paths
from wordgames.seeds import Seed, random_for
from wordgames.words.dictionary import dictionary

PHONE_WIDTH = 270  # the pixels that JupyterLab leaves for a board, on a screen 390 wide


@returning_results
def fit_sweep(
    words: Iterable[str],
    *,
    sizes: SweepValues = None,
    strategies: Strategies = None,
    trials: int = 20,
    seed: Seed = 1,
    **options: Any,
) -> Sweep:
    """How often all the `words` fit, with a 95% confidence interval from `low` to `high`.

    sizes       the sides of the square grids: some from too small to roomy, if not given
    strategies  just those to run: the package's, if not given. `line_up` puts yours beside them
    trials      for each strategy and size. `seed` is the first trial's
    options     `directions`, `filler`, `language` and `effort`, as in `word_search`
    """
    maker, by_name = Maker(words, options), named(strategies)

    def trial(seed: Seed, strategy: str, size: int) -> Result:
        puzzle = maker.make(size=size, seed=seed, strategy=by_name[strategy])
        return {"fitted": not puzzle.left_out, "steps": puzzle.steps}

    sizes = sides(sizes, maker.around_the_edge())
    return Sweep(trial, chances, trials, seed, strategy=by_name, size=sizes)


@returning_results
def work_sweep(words: Iterable[str], *, trials: int = 10, **options: Any) -> Sweep:
    """The average number of spots tried (`steps`), and the share `fitted`.

    `words`, `trials` and the `options` are `fit_sweep`'s arguments.
    """
    options["strategies"] = by_name = named(options.get("strategies"))
    for name, strategy in by_name.items():
        if isinstance(strategy, OwnPlacement):
            raise PuzzleError(
                f"The lab cannot count the spots tried inside {name!r}: leave it out."
            )
    sweep = unrun(fit_sweep, words, trials=trials, **options)
    sweep.summarise = averages
    return sweep


@returning_results
def edge_sweep(
    words: Iterable[str],
    *,
    sizes: SweepValues = None,
    counts: SweepValues = None,
    strategy: Strategies = "greedy",
    trials: int = 5,
    seed: Seed = 1,
    **options: Any,
) -> Sweep:
    """How often one `strategy` fits some of the `words`, drawn at random, at each size.

    `counts` are how many to draw. `sizes`, `trials`, `seed` and the `options`: as `fit_sweep`.
    """
    maker, by_name = Maker(words, options), named(strategy)
    if len(by_name) > 1:
        raise PuzzleError("A heat map shows one strategy at a time.")

    def trial(seed: Seed, strategy: str, words: int, size: int) -> Result:
        some = random_for(seed, "sample").sample(maker.words, words)
        puzzle = maker.make(some, size=size, seed=seed, strategy=by_name[strategy])
        return {"fitted": not puzzle.left_out}

    most, roomy = len(maker.words), maker.around_the_edge()[-1]
    counts = numbers("counts", counts, (math.ceil(most * n / 10) for n in range(1, 11)), 1, most)
    sizes = sides(sizes, spread(max(roomy // 3, 2), roomy, 12))
    return Sweep(trial, chances, trials, seed, strategy=by_name, words=counts, size=sizes)


@returning_results
def accident_sweep(
    words: Iterable[str],
    *,
    sizes: SweepValues = None,
    trials: int = 10,
    seed: Seed = 1,
    **options: Any,
) -> Sweep:
    """The average numbers of second copies and of blocked words, if nothing removes them.

    `words`, `sizes`, `trials`, `seed` and the `options` are as in `fit_sweep`.
    """
    maker = Maker(words, options)

    def trial(seed: Seed, size: int) -> Result:
        puzzle = maker.make(size=size, seed=seed, clean=False)
        listed = [accident.word in puzzle.words for accident in accidental_words(puzzle)]
        return {"copies": listed.count(True), "blocked": listed.count(False)}

    return Sweep(trial, averages, trials, seed, size=sides(sizes, range(10, 61, 10)))


@returning_results
def zearch_sweep(*, sizes: SweepValues = None, trials: int = 10, seed: Seed = 1) -> Sweep:
    """The average number of words on a Word Zearch board, and of paths with pruning and without.

    It deals `trials` boards with each of these `sizes` as their side. `seed` is the first board's.
    """

    def trial(seed: Seed, size: int) -> Result:
        board = zearch(size=size, seed=seed)
        paths = count_paths(board.rows, dictionary(board.dictionary))
        return {"words": len(board.words)} | paths._asdict()

    def summarise(outcomes: list[Result]) -> Result:
        """The number of paths on a board depends on its size alone, so it needs no averaging."""
        return outcomes[0] | averages([{n: it[n] for n in ("words", "pruned")} for it in outcomes])

    sizes = numbers("sizes", sizes, range(3, 8), 2, MAX_TILES)
    return Sweep(trial, summarise, trials, seed, size=sizes)


@returning_results
def phone_sweep(*, sizes: SweepValues = None, width: int = PHONE_WIDTH) -> Sweep:
    """How many pixels wide a cell is at each of the `sizes`, when the board has `width` pixels."""
    width = whole_number("width", width, 50, 10_000)

    def trial(seed: Seed, size: int) -> Result:
        board = boards.board((size, size), alt="")
        return {"pixels": min(board.scale, width / board.outer_size[0])}

    return Sweep(trial, averages, trials=1, seed=0, size=sides(sizes, range(5, 31)))
