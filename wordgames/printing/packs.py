"""A run of different puzzles from one seed."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from inspect import signature
from itertools import cycle, islice
from typing import Any, NamedTuple

from wordgames.errors import PuzzleError, listed, one_of, whole_number
from wordgames.puzzles.base import Puzzle
from wordgames.puzzles.codeword.making import codeword
from wordgames.puzzles.wordsearch.making import word_search
from wordgames.puzzles.zearch.dealing import zearch
from wordgames.seeds import Day, Seed, settle_seed

Maker = Callable[..., Puzzle]
Kinds = str | Sequence[str] | Mapping[str, Mapping[str, Any]]
Progress = bool | Callable[[int, int], object]  # True is a bar; a function is told (done, total)

MAX_PUZZLES = 1000
MAKERS: dict[str, Maker] = {"word search": word_search, "codeword": codeword, "zearch": zearch}
_TRIES_FOR_A_NEW_ONE = 50
_SECOND_CHANCES = 5


def pack(
    words: Iterable[str] | None = None,
    *,
    copies: int,
    kinds: Kinds = "word search",
    seed: Seed | None = None,
    daily: Day = False,
    progress: Progress = False,
    **options: Any,
) -> list[Puzzle]:
    """`copies` puzzles, no two alike, with the kinds taking turns.

    Each maker gets those `options` that it takes. `kinds` may map each kind to options of its own.
    The first puzzle has the pack's seed, and the next have "SEED-2", "SEED-3" and so on.
    """
    copies, seed = whole_number("copies", copies, 1, MAX_PUZZLES), settle_seed(seed, daily)
    if words is not None:  # an iterator would be used up by the first puzzle
        options["words"] = list(words) if isinstance(words, Iterator) else words
    recipes = _recipes(kinds, options)
    puzzles: dict[str, Puzzle] = {}  # by how each looks to a solver
    for number, make in enumerate(islice(cycle(recipes), copies), 1):
        # Settings that have worked once deserve another seed if a tight grid fails by chance.
        made = _attempts(make, seed, number, _SECOND_CHANCES if number > len(recipes) else 0)
        puzzle = next((each for each in made if str(each) not in puzzles), None)
        if puzzle is None:
            raise PuzzleError(
                f"Only {len(puzzles)} different puzzles turned up, not {copies}: "
                "ask for fewer copies, or give more words or a larger size."
            )
        puzzles[str(puzzle)] = puzzle
        report(progress, "Making", number, copies)
    return list(puzzles.values())


class Sheet(NamedTuple):
    puzzle: Puzzle
    answers: bool
    number: int = 0  # a lone puzzle has none

    @property
    def label(self) -> str:
        if self.number:
            return f"{'Answers' if self.answers else 'Puzzle'} {self.number}"
        return "Answers" if self.answers else ""


def sheets_of(puzzles: Sequence[Puzzle], answers: bool) -> list[Sheet]:
    """The order of a pack: every puzzle, and then every one solved."""
    return [
        Sheet(puzzle, solved, number if len(puzzles) > 1 else 0)
        for solved in ((False, True) if answers else (False,))
        for number, puzzle in enumerate(puzzles, 1)
    ]


def report(progress: Progress, label: str, done: int, total: int) -> None:
    if callable(progress):
        progress(done, total)
    elif progress:  # going back to the start of the line works in terminals and notebooks alike
        bar = ("#" * (30 * done // total)).ljust(30, "-")
        print(f"\r{label} [{bar}] {done} of {total}", end="\n" * (done == total), flush=True)


def _attempts(make: Maker, seed: Seed, number: int, chances: int) -> Iterator[Puzzle]:
    """The puzzle of this number's own seed, and then those of its spare seeds."""
    spares = (f"{seed}-{number}.{spare}" for spare in range(1, _TRIES_FOR_A_NEW_ONE))
    for own_seed in (seed if number == 1 else f"{seed}-{number}", *spares):
        try:
            yield make(seed=own_seed)
        except PuzzleError:
            if (chances := chances - 1) < 0:
                raise


def _recipes(kinds: Kinds, options: dict[str, Any]) -> list[Maker]:
    names = [kinds] if isinstance(kinds, str) else list(kinds)
    recipes: list[Maker] = []
    unused = set(options)
    for name in names or [""]:
        make = one_of("kinds", name, MAKERS)
        takes = signature(make).parameters
        own = dict(kinds[name]) if isinstance(kinds, Mapping) else {}
        settings = {option: value for option, value in options.items() if option in takes} | own
        if make is word_search and "words" not in settings:
            raise PuzzleError("A word search needs words: give a list of them.")
        unused -= set(takes)
        if stray := sorted(set(own) - set(takes)):
            raise PuzzleError(f"A {name} has no use for {listed(stray)}.")
        recipes.append(partial(make, **settings))
    if unused:
        raise PuzzleError(f"A pack of {listed(names)} has no use for {listed(sorted(unused))}.")
    return recipes
