"""A run of different puzzles from one seed: copies, levels and kinds, for one list or many."""

import warnings
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, islice, product
from typing import Any, NamedTuple

from wordgames.errors import PuzzleError, Setting, check_options, listed, one_of, whole_number
from wordgames.games.dealer import call_with_seed, parameters_of, with_plain_words
from wordgames.games.kinds import LEVELS, GameKind, Options, Puzzle, kept, kind_named, puzzle_kinds
from wordgames.printing.layout import Layout
from wordgames.printing.progress import Progress, tracked
from wordgames.printing.sheets import MAX_PUZZLES, Sheet, sheet_of
from wordgames.printing.style import Style, style_from
from wordgames.seeds import Day, Seed, settle_seed
from wordgames.words.wordlists import WordList, parse_word, split_words

Kinds = str | GameKind | Sequence[str | GameKind] | Mapping[Any, Mapping[str, Any]]
Levels = str | Sequence[str] | Mapping[str, int | Mapping[str, Any]]
Numbered = dict[int, Puzzle]

_LEVEL_NAMES = {name: name for name in LEVELS} | {"middle": "medium"}
_OWN_OPTIONS = ["copies", "levels", "kinds", "fit", "progress"]
_MOST_SEEDS = 60  # for one copy
_SECOND_CHANCES = 5  # settings that have worked once deserve them, as a tight grid takes luck


def pack(
    words: Iterable[str] | Mapping[str, Iterable[str]] | None = None,
    *,
    copies: int = 1,
    levels: Levels | None = None,
    kinds: Kinds | None = None,
    seed: Seed | None = None,
    daily: Day = False,
    fit: Mapping[str, Any] | None = None,
    progress: Progress = False,
    **options: Any,
) -> list[Puzzle]:
    """A list of puzzles, no two alike. The order of the words does not change their grids.

    words     a list, or a dict from titles to lists. A titled list may be a dict of clues
    copies    how many puzzles, for each list and level
    levels    a list of "easy", "medium" and "hard", or a dict that gives each its number of
              copies, or its options: {"easy": {"copies": 8, "pick": 6}, "hard": 20}
    kinds     "word search" (if not given), "codeword", "zearch" or a game of your own; a list of
              them, which take turns; or a dict that gives each options of its own
    seed      the run's, or take it from `daily`. Its puzzles have SEED, "SEED-2", "SEED-3"...
    fit       the style options for `export`: each puzzle is made to fit one such page
    progress  True for a bar, or a function(done, total)
    options   each maker gets those that it takes. They overrule a level's
    """
    seed = settle_seed(seed, daily)
    turns = plan_pack(words, copies, levels, kinds, fit, **options)
    puzzles = make_pack(turns, seed, progress=progress)
    for caution in cautions_for(puzzles, fit):
        warnings.warn(caution, stacklevel=2)
    return list(puzzles.values())


def cautions_for(puzzles: Numbered, style: Mapping[str, Any] | None = None) -> list[str]:
    """What whoever hands a pack out should be told, each once, with the puzzles it is about.

    With the `style` options for `export`, that includes the sheets that run over a page.
    """
    look = Style(**style or {})
    about: dict[str, list[str]] = {}
    for number, sheet in zip(puzzles, look.sheets([*puzzles.values()], False), strict=True):
        cautions = list(sheet_of(sheet.puzzle).cautions())  # not in the sheet's language
        if style is not None and not look.crop:
            cautions += Layout(sheet, look).overrun()
        for caution in cautions:
            about.setdefault(caution, []).append(str(number))
    told = []
    for caution, numbers in about.items():
        which = f"{'Puzzles' if len(numbers) > 1 else 'Puzzle'} {listed(numbers)}: "
        told.append(caution if len(numbers) == len(puzzles) else which + caution)
    return told


# Planning: what was asked for becomes a batch for each list, level and kind.


def plan_pack(
    words: object,
    copies: int = 1,
    levels: Levels | None = None,
    kinds: Kinds | None = None,
    fit: Mapping[str, Any] | None = None,
    **options: Any,
) -> list["Batch"]:
    """The batch of each puzzle, in order. All that can be checked without making one is checked."""
    copies = whole_number("copies", copies, 1, MAX_PUZZLES)
    style = None if fit is None else style_from(fit, "fit")
    options, chosen = kept(options), _kinds(kinds)
    lists, counts = list(_lists(words, options)), list(_levels(levels, copies))
    total = len(lists) * sum(count for _, count, _ in counts)
    if not 1 <= total <= MAX_PUZZLES:
        raise PuzzleError(f"A pack has from 1 to {MAX_PUZZLES:,} puzzles, and this has {total:,}.")
    asked = [*options, *(name for _, _, own in counts for name in own)]
    if words is not None:
        asked.append("words")
    taken = dict.fromkeys(name for kind, _ in chosen for name in _taken_by(kind))
    check_options(
        f"A pack of {listed(it.name for it, _ in chosen)}", asked, [*_OWN_OPTIONS, *taken]
    )
    turns: list[Batch] = []
    for of_list, (level, count, of_level) in product(lists, counts):
        name = ", ".join(filter(None, [of_list["title"] if len(lists) > 1 else "", level]))
        shared, first = options | of_list | of_level, chosen[0][0]
        batches = [
            Batch(name, kind, level, _settings(kind, shared, own), style, first)
            for kind, own in chosen
        ]
        turns += islice(cycle(batches), count)
    return turns


def _lists(words: Any, options: Options) -> Iterator[Options]:
    """For each list, the options that it brings: its words, and any title and clues."""
    if words is None:
        yield {}
    elif not isinstance(words, Mapping) or words == options.get("clues"):
        title = isinstance(words, WordList) and not options.get("title") and words.title
        yield _with_clues(words, options) | ({"title": title} if title else {})
    else:
        for title, entries in words.items():
            if isinstance(entries, str) and len(split_words(entries)) < 2:
                raise PuzzleError(
                    f"A dict of words gives each title a list, but {title!r} has only "
                    f"{entries!r:.60}.",
                    remedy=["If that is its clue, give the dict as ", Setting("clues"), " too."],
                )
            yield _with_clues(entries, options) | {"title": title}


def _with_clues(entries: Any, options: Options) -> Options:
    """Clues that were given as an option overrule the list's own."""
    clues = entries if isinstance(entries, Mapping) else getattr(entries, "clues", {})
    words = list(entries) if isinstance(entries, Mapping) else entries
    own = any(clues.values()) and not options.get("clues")
    return kept({"words": words} | ({"clues": clues} if own else {}))


def _levels(levels: Levels | None, copies: int) -> Iterator[tuple[str, int, Options]]:
    """Each level's name, number of copies and options."""
    if levels is None:
        yield "", copies, {}
        return
    for name in [levels] if isinstance(levels, str) or not isinstance(levels, Iterable) else levels:
        asked = levels[name] if isinstance(levels, Mapping) else copies
        own = kept(asked) if isinstance(asked, Mapping) else {"copies": asked}
        count = whole_number("copies", own.pop("copies", copies), 0, MAX_PUZZLES)
        yield one_of("levels", name, _LEVEL_NAMES), count, own


def _kinds(kinds: Kinds | None) -> list[tuple[GameKind, Options]]:
    """Each kind's record and its own options."""
    kinds = puzzle_kinds()[0] if kinds is None else kinds
    names = [kinds] if isinstance(kinds, str) or not isinstance(kinds, Iterable) else list(kinds)
    chosen = []
    for name in names or [""]:
        kind = kind_named(name, "kinds", puzzle_kinds())
        own = kept(kinds[name]) if isinstance(kinds, Mapping) else {}
        check_options(f"A {kind.name}", own, _taken_by(kind))
        chosen.append((kind, own))
    return chosen


def _taken_by(kind: GameKind) -> list[str]:
    if kind.make is None:
        raise PuzzleError(f"The game {kind.name!r} has no puzzles to print.")
    names = [name for name in parameters_of(kind.make) if name != "rng"]
    return [*names, "language"] if "words" in names and "language" not in names else names


def _settings(kind: GameKind, shared: Options, own: Options) -> Options:
    """The options that this kind takes, with its words as `play` would hand them over."""
    assert kind.make
    settings = {name: shared[name] for name in shared if name in _taken_by(kind)} | own
    settings = with_plain_words(settings, kind.deal or kind.make)
    words = parameters_of(kind.make).get("words")
    if words and words.default is words.empty and "words" not in settings:
        raise PuzzleError(f"A {kind.name} needs words: give a list of them.")
    return {name: it for name, it in settings.items() if it is not None}


def _of_level(kind: GameKind, level: str, options: Options) -> Options:
    """What a level asks of a maker that has been given these `options`."""
    tables = [kind.levels(options)] if kind.levels else [kind.sizes, kind.difficulties]
    asked = (option for table in tables if table for option in table[LEVELS.index(level)].items())
    taken = {name: it for name, it in asked if name in parameters_of(kind.make)}
    if not taken:
        raise PuzzleError(f"The game {kind.name!r} has no levels, sizes or difficulties.")
    return taken


# Making: each copy tries seeds until it fits its page and is as sound as the rest.


def make_pack(
    turns: Sequence["Batch"], seed: Seed, numbers: Sequence[int] = (), progress: Progress = False
) -> Numbered:
    """All the puzzles or those `numbers`, from 1. A batch's first needs no other made."""
    puzzles, taken = dict[int, Puzzle](), set[str]()
    for number in tracked(numbers or range(1, len(turns) + 1), "Making", progress):
        batch = turns[number - 1]
        seeds = [seed if number == 1 else f"{seed}-{number}"]
        seeds += (f"{seed}-{number}.{spare}" for spare in range(1, _MOST_SEEDS))
        try:
            sheet = batch.next(seeds, number if len(turns) > 1 else 0, taken)
        except PuzzleError as error:
            if not batch.name:
                raise
            raise PuzzleError(f"{batch.name}: ", *error.problem, remedy=error.remedy) from None
        if sheet is None:
            raise PuzzleError(
                f"Only {len(puzzles)} of the {len(turns)} puzzles could be made different: "
                "ask for fewer copies, or give more words or more room."
            )
        puzzles[number] = sheet.puzzle
        taken.add(repr(sheet.cells()))
    return puzzles


class _Shortfall(NamedTuple):
    """How far a puzzle is from ideal, worst first, so that the smaller of two is the better."""

    lost_words: int = 0
    too_large: bool = False
    other_flaws: int = 0
    extra_pages: int = 0


class _Copy(NamedTuple):
    sheet: Sheet[Puzzle]
    shortfall: _Shortfall


class Batch:
    """The puzzles of one kind, level and list.

    `name` tells them from the others of their pack, and `first_kind` is the one that begins it.
    """

    def __init__(
        self,
        name: str,
        kind: GameKind,
        level: str,
        options: Options,
        style: Style | None,
        first_kind: GameKind,
    ) -> None:
        self.name, self.kind, self.level, self.first_kind = name, kind, level, first_kind
        self.style = None if style is None or style.crop else style
        self._resizable = "size" in _taken_by(kind) and "size" not in options
        self._options = (_of_level(kind, level, options) if level else {}) | options
        self._typed = self._sort_words()
        self._standard: _Shortfall | None = None  # that of the worst copy so far

    def next(
        self, seeds: Iterable[Seed], number: int, taken: Container[str]
    ) -> Sheet[Puzzle] | None:
        """A sheet whose cells are not `taken`, if one turns up."""
        if (best := self._best(seeds, number, taken)) is None:
            return None
        if best.shortfall.too_large and self._resizable:
            layout = next(it for it in self._layouts(best.sheet) if not it.is_legible())
            raise PuzzleError(f"{layout.too_large()} A tighter grid would not hold every word.")
        self._standard = max(self._standard or _Shortfall(), best.shortfall)
        return best.sheet

    def _best(self, seeds: Iterable[Seed], number: int, taken: Container[str]) -> _Copy | None:
        """The first that is up to the standard, which is set by the best of a few."""
        best: _Copy | None = None
        tried, chances = 0, _SECOND_CHANCES if self._standard else 0
        for seed in seeds:
            try:
                usual = self._sheet(seed, number)
            except PuzzleError:
                chances -= 1
                if chances >= 0:
                    continue
                if best is None:
                    raise
                break
            for copy in self._sizes_of(usual):
                is_new = repr(copy.sheet.cells()) not in taken
                if is_new and (best is None or copy.shortfall < best.shortfall):
                    best = copy
                    if best.shortfall <= (self._standard or _Shortfall()):
                        return best
            if best and self._standard is None:
                tried += 1
                if tried >= usual.seeds_to_try():
                    break
        return best

    def _sizes_of(self, usual: Sheet[Puzzle]) -> Iterator[_Copy]:
        """The puzzle at its usual size, and then in smaller grids that lose none of its words."""
        first = self._judged(usual)
        yield first
        if not (self._resizable and (first.shortfall.too_large or first.shortfall.extra_pages)):
            return
        sheet, answers = self._layouts(usual)
        rooms = [sheet.capacity_with_list()]
        if first.shortfall.too_large:
            rooms.append(sheet.capacity())
        for room in rooms:
            rows, columns = map(min, room, answers.capacity())
            for size in usual.sizes_within((rows, columns)) if rows and columns else ():
                with suppress(PuzzleError):
                    tighter = self._sheet(usual.puzzle.seed, usual.number, size=size)
                    if _left_out(tighter) <= _left_out(usual):
                        yield self._judged(tighter)

    def _judged(self, sheet: Sheet[Puzzle]) -> _Copy:
        (lost, others), layouts = sheet.flaws(), self._layouts(sheet)
        too_large = not all(layout.is_legible() for layout in layouts)
        pages = layouts[0].page_count() if layouts and not too_large else 1
        return _Copy(sheet, _Shortfall(lost, too_large, others, pages - 1))

    def _layouts(self, sheet: Sheet[Puzzle]) -> list[Layout]:
        """Those of the sheet and its answers, if there is paper to fit."""
        if (style := self.style) is None:
            return []
        both = sheet, replace(sheet, answers=True)
        return [Layout(style.applied_to(each, self.first_kind), style) for each in both]

    def _sheet(self, seed: Seed, number: int, **size: object) -> Sheet[Puzzle]:
        assert self.kind.make
        with warnings.catch_warnings(action="ignore"):  # the pack tells of those that it keeps
            puzzle = call_with_seed(self.kind.make, self.kind, seed, self._options | size)
        if self._typed:
            puzzle = self.kind.in_order(puzzle, self._typed)
        return sheet_of(replace(puzzle, level=self.level), number)

    def _sort_words(self) -> list[str]:
        """Sort the words, so that their order decides nothing, and return them as typed."""
        words, language = self._options.get("words"), self._options.get("language")
        if isinstance(words, str):
            words = split_words(words, language=language)
        if not isinstance(words, list | tuple):
            return []  # the maker will say what is wrong, if anything is
        self._options["words"] = sorted(words, key=lambda word: parse_word(word, language).letters)
        return [parse_word(word, language).text for word in words]


def _left_out(sheet: Sheet[Puzzle]) -> set[str]:
    return set(getattr(sheet.puzzle, "left_out", ()))
