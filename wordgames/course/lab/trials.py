"""One pupil's share of the room's experiment, and its file. docs/formats.md has the fields."""

import hashlib
import inspect
import json
import random
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from wordgames.course.attempts import Function, swapped
from wordgames.course.catalogue import parts_of
from wordgames.course.lab.own import OwnPlacement
from wordgames.course.lab.results import Result, chances
from wordgames.course.lab.runner import MAX_TRIALS, seeds_from, watched
from wordgames.course.lab.settings import EFFORT, Contender, Maker, SweepValues, named, sides
from wordgames.course.program.loader import Program, Status
from wordgames.course.releases import this_release
from wordgames.errors import PuzzleError, listed, must_be, one_of, whole_number
from wordgames.files import FileName, decode, read_limited, write_whole
from wordgames.words.wordlists import parse_words

FORMAT, VERSION, ENDING = "wordgames trials", 1, ".trials.json"
PLACE_WORDS = "place_words"  # the fingerprint of lesson 4's method, whoever wrote it out
MAX_NAME = 60

_USUAL = {"directions": "all", "effort": EFFORT, "filler": "words", "language": None}
_NOT_IN_A_FILE_NAME = re.compile(r'[\\/:*?"<>|\x00-\x1f]|^\.')


@dataclass(frozen=True)
class Entrant:
    name: str
    fingerprint: str
    fitted: list[list[bool]]  # by size, and then by seed


@dataclass(frozen=True, repr=False)
class Trials:
    """What `run_trials` found. `save()` writes the file to hand in, and `results` is for `plot`."""

    name: str
    words: list[str]
    options: dict[str, Any]
    sizes: list[int]
    seeds: list[str]
    strategies: list[Entrant]
    borrowed: list[str]

    def __post_init__(self) -> None:
        if not (self.name.strip() and self.words and self.sizes and self.seeds and self.strategies):
            raise PuzzleError("It needs a name, words, sizes, seeds and strategies.")
        sides(self.sizes, ())
        whole_number("The number of seeds", len(self.seeds), 1, MAX_TRIALS)
        for it in self.strategies:
            if list(map(len, it.fitted)) != [len(self.seeds)] * len(self.sizes):
                raise PuzzleError(f"{it.name!r} needs one outcome for each size and seed.")

    @property
    def results(self) -> list[Result]:
        """As `fit_sweep` returns them."""
        return [
            {"strategy": it.name, "size": size, "trials": len(fitted)}
            | chances([{"fitted": fit} for fit in fitted])
            for it in self.strategies
            for size, fitted in zip(self.sizes, it.fitted, strict=True)
        ]

    def outcomes(self, strategy: str, size: int) -> list[tuple[str, bool]]:
        """A pair (seed, fitted) for each trial of one strategy at one size."""
        entrant = one_of("strategy", strategy, {it.name: it for it in self.strategies})
        if size not in self.sizes:
            raise must_be("size", f"one of {listed(map(str, self.sizes))}", size)
        return list(zip(self.seeds, entrant.fitted[self.sizes.index(size)], strict=True))

    def count(self, strategy: str, size: int) -> tuple[int, int]:
        """(fits, trials) for one strategy at one size."""
        return sum(fitted for _, fitted in self.outcomes(strategy, size)), len(self.seeds)

    def save(self, folder: FileName = ".") -> Path:
        """Write NAME.trials.json, in place of any earlier trials of this name, and return it."""
        path = Path(folder, _NOT_IN_A_FILE_NAME.sub("_", self.name) + ENDING)
        if path.exists():
            try:
                trials_in(read_limited(path), path.name)
            except PuzzleError as error:
                raise PuzzleError(f"{error} Move it away, and then save again.") from None
        fields = {"format": FORMAT, "version": VERSION, **asdict(self)}
        lines = (f' "{name}": {json.dumps(it, ensure_ascii=False)}' for name, it in fields.items())
        write_whole(path, ("{\n" + ",\n".join(lines) + "\n}\n").encode())
        return path

    def __repr__(self) -> str:
        names = listed(it.name for it in self.strategies)
        return f"<Trials of {names}, with the seeds {self.seeds[0]!r} to {self.seeds[-1]!r}>"


def run_trials(
    name: str,
    words: Iterable[str],
    strategies: Mapping[str, Any],
    *,
    sizes: SweepValues = None,
    trials: int = 10,
    **options: Any,
) -> Trials:
    """Run each strategy `trials` times at each of the `sizes`, with seeds made from your `name`.

    `strategies` is a dict of functions like `place_words`, or what `line_up` returns. They get the
    `words` in capitals and in alphabetical order, however they were typed. Options: as `fit_sweep`.
    """
    [mine] = _run([_tidy("name", name)], words, strategies, sizes, trials, options)
    program = Program.in_use()
    return replace(mine, borrowed=sorted(program.borrowed_calls if program else ()))


def rehearse(
    words: Iterable[str],
    strategies: Mapping[str, Any],
    *,
    pupils: int = 20,
    sizes: SweepValues = None,
    trials: int = 10,
    **options: Any,
) -> list[Trials]:
    """What `run_trials` gives for each of a pretend class of `pupils`: Seat 1, Seat 2 and so on.

    `words`, `strategies`, `sizes`, `trials` and the `options` are passed on to it.
    """
    names = [f"Seat {n + 1}" for n in range(whole_number("pupils", pupils, 1, 100))]
    return list(_run(names, words, strategies, sizes, trials, options))


def trials_in(content: bytes, name: str) -> Trials:
    """The trials in a file's content. `name` is what an error calls the file."""
    from pydantic import TypeAdapter, ValidationError  # slow to import

    text = decode(content, name)
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise PuzzleError(f"{name} is not a file of trials, or is cut short.") from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise PuzzleError(f"{name} is not a file of trials.")
    if type(version := fields.get("version")) is not int or version < 1:
        raise PuzzleError(f"{name} is damaged. It has no version.")
    if version > VERSION:
        raise PuzzleError(f"{name} is from a newer release: upgrade wordgames to open it.")
    try:
        return TypeAdapter(Trials).validate_json(text, strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        fault = f"{'.'.join(map(str, first['loc']))}: {first['msg']}."
        raise PuzzleError(
            f"{name} is damaged. {first.get('ctx', {}).get('error', fault)}"
        ) from None


def spelt(words: Iterable[str], language: str | None) -> list[str]:
    """A list in the one form that everybody's trials use."""
    return sorted("".join(word.letters) for word in parse_words(words, language))


def _run(
    names: list[str],
    words: Iterable[str],
    strategies: Mapping[str, Any],
    sizes: SweepValues,
    trials: int,
    options: dict[str, Any],
) -> Iterator[Trials]:
    if not isinstance(strategies, Mapping):
        raise must_be("strategies", 'a dict, such as {"mine": place_words}', strategies)
    try:
        options = json.loads(json.dumps(_USUAL | options))
    except TypeError:
        raise PuzzleError("A file of trials holds only options that are text or numbers.") from None
    words = spelt(words, options["language"])
    maker = Maker(words, options)
    sizes = sides(sizes, maker.around_the_edge()[:4])
    contenders = {_tidy("A strategy's name", k): _whole(it) for k, it in named(strategies).items()}
    if len({key.casefold() for key in contenders}) < len(strategies):
        raise PuzzleError("Give each strategy a name of its own.")
    fingerprints = {key: _fingerprint(maker, key, it) for key, it in contenders.items()}
    seeds = {name: list(map(str, seeds_from(name, trials))) for name in names}
    settings = [(key, size) for key in contenders for size in sizes]
    plan = [(key, size, seed) for name in names for seed in seeds[name] for key, size in settings]
    fits = {
        (key, size, seed): not maker.make(size=size, seed=seed, strategy=contenders[key]).left_out
        for key, size, seed in watched(plan, "Trials")
    }
    for name, theirs in seeds.items():
        entrants = [
            Entrant(key, it, [[fits[key, size, seed] for seed in theirs] for size in sizes])
            for key, it in fingerprints.items()
        ]
        yield Trials(name, words, options, sizes, theirs, entrants, [])


def _whole(strategy: Any) -> Contender:
    return strategy if isinstance(strategy, str | OwnPlacement) else OwnPlacement(strategy)


def _tidy(what: str, name: object) -> str:
    text = " ".join(unicodedata.normalize("NFC", name).split()) if isinstance(name, str) else ""
    if not 0 < len(text) <= MAX_NAME:
        raise must_be(what, f"text of 1 to {MAX_NAME} characters", name)
    return text


def _fingerprint(maker: Maker, name: str, strategy: Contender) -> str:
    """It goes by what a strategy does, so comments and names count for nothing, and helpers do."""
    if isinstance(strategy, str):
        return f"{strategy.lower()} of release {this_release()}"
    if _is_place_words(strategy):
        return PLACE_WORDS
    dice, probes = random.getstate(), maker.around_the_edge()[:4]
    names = getattr(inspect.unwrap(strategy), "__globals__", {})
    with swapped(names, **dict(_course_parts_for(names))):
        made = [maker.make(size=it, seed=n, strategy=strategy) for it in probes for n in (1, 2)]
    if random.getstate() != dice:
        raise PuzzleError(f"{name!r} uses random in place of rng, so no seed could repeat a trial.")
    return hashlib.sha256(repr([(it.rows, it.placements) for it in made]).encode()).hexdigest()[:16]


def _course_parts_for(names: dict[str, Any]) -> Iterator[tuple[str, Function]]:
    """The course's version of each of the learner's parts in `names` that passes its check.

    Two right versions of `best_spot` can choose differently from one seed. That must not set
    apart two pupils' copies of a strategy that calls it.
    """
    program = Program.in_use()
    for name, it in names.items():
        if program and inspect.isfunction(it) and program.status(it.__name__) is Status.YOURS:
            file = f"{it.__module__}.py".removeprefix("mygames.")
            if part := parts_of(file).get(it.__name__):
                yield name, part.solution


def _is_place_words(strategy: Contender) -> bool:
    """Whether it is lesson 4's, made only of parts that pass their checks."""
    program = Program.in_use()
    files = program.files.values() if program else ()
    unmended = any(Status.YOURS_THOUGH_WRONG in it.statuses.values() for it in files)
    in_placing = strategy.__module__ in ("mygames.placing", "wordgames.course.finished.placing")
    return in_placing and getattr(strategy, "__name__", "") == PLACE_WORDS and not unmended
