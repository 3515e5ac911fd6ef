"""A sweep's words, sizes and strategies: checked, or else chosen to suit."""

import math
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from wordgames.course.lab.own import OwnPlacement
from wordgames.errors import PuzzleError, one_of, whole_number
from wordgames.games.wordsearch.make import STRATEGIES, word_search
from wordgames.games.wordsearch.place import Strategy
from wordgames.games.wordsearch.puzzle import MAX_SIDE, WordSearch
from wordgames.grid.geometry import Size, parse_size
from wordgames.seeds import Seed, settle_seed
from wordgames.words.wordlists import parse_words

SweepValues = Iterable[int] | None
Contender = str | Strategy | OwnPlacement  # the package's, a chooser of spots, or from `line_up`
Strategies = Mapping[str, Contender] | Iterable[Contender] | Contender | None
Named = dict[str, Contender]

EFFORT = 1  # repair gives up after a thousand spots, so that a hopeless trial is a quick one
_OPTIONS = dict.fromkeys(("directions", "filler", "language", "effort"))


class Maker:
    """Makes one list of words into puzzles, leaving out the words that do not fit."""

    def __init__(self, words: Iterable[str], options: dict[str, Any]) -> None:
        for name in options:
            one_of("An option to pass on to word_search", name, _OPTIONS)
        parsed = parse_words(words, options.get("language"))
        self.words = [word.text for word in parsed]
        self.lengths = [len(word.letters) for word in parsed]
        self._options: dict[str, Any] = {"effort": EFFORT, "partial": True, **options}

    def make(
        self,
        words: list[str] | None = None,
        *,
        size: int | Size,
        seed: Seed,
        strategy: Contender = "repair",
        **more: Any,
    ) -> WordSearch:
        words, options = words or self.words, self._options | more
        if isinstance(strategy, OwnPlacement):
            parsed = parse_words(words, options.get("language"))
            return strategy.puzzle(
                parsed, parse_size(size, 1, MAX_SIDE), settle_seed(seed), options
            )
        return word_search(words, size=size, seed=seed, strategy=strategy, **options)

    def around_the_edge(self) -> list[int]:
        """Sides from one that is too small for the words to one that is roomy."""
        letters = sum(self.lengths)
        low = max(math.isqrt(letters), *self.lengths, 3) - 1
        high = max(math.isqrt(2 * letters), low + 6)
        return spread(min(low, MAX_SIDE - 1), min(high, MAX_SIDE), 8)


def named(strategies: Strategies) -> Named:
    """Each strategy under the name that it will have in the results."""
    if strategies is None:
        strategies = list(STRATEGIES)
    if isinstance(strategies, str) or not isinstance(strategies, Iterable):
        strategies = [strategies]
    if isinstance(strategies, Mapping):
        pairs = [(str(name), strategy) for name, strategy in strategies.items()]
    else:
        pairs = [(getattr(it, "__name__", str(it)), it) for it in strategies]
    for _, strategy in pairs:
        if not callable(strategy):
            one_of("A strategy that is not a function", strategy, STRATEGIES)
    if not pairs or len(dict(pairs)) < len(pairs):
        raise PuzzleError(
            "Give one or more strategies, each with a name of its own, such as "
            '{"Table 1": first, "Table 2": second}.'
        )
    return dict(pairs)


def label(strategy: str) -> str:
    """A strategy's name as a chart or a menu shows it. On its own, "rows" is a grid's height."""
    return {"rows": "a row each", "rows (package)": "a row each (package)"}.get(strategy, strategy)


def numbers(name: str, given: SweepValues, usual: Iterable[int], low: int, high: int) -> list[int]:
    """The numbers that were given, in order, or else the usual ones."""
    if given is None:
        return sorted(set(usual))
    is_list = isinstance(given, Iterable) and not isinstance(given, str)
    values = islice(given, 100_000) if is_list else [given]  # an endless iterator ends too
    checked = {whole_number(f"Each of the {name}", value, low, high) for value in values}
    if not checked:
        raise PuzzleError(f"There are no {name} to try: give a list, such as [{low}, {high}].")
    return sorted(checked)


def sides(given: SweepValues, usual: Iterable[int]) -> list[int]:
    return numbers("sizes", given, usual, 2, MAX_SIDE)


def spread(low: int, high: int, most: int) -> list[int]:
    """Up to `most` numbers from low to high. If some must go, the gaps widen as the numbers do."""
    if high - low < most:
        return list(range(low, high + 1))
    return sorted({round(low * (high / low) ** (i / (most - 1))) for i in range(most)})
