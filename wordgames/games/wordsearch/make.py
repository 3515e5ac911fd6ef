"""Making a word search: check the options, choose a size, place the words and fill the rest."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice
from typing import Any, NamedTuple

from wordgames.errors import PuzzleError, Setting, listed, must_be, one_of, whole_number
from wordgames.games.kinds import Options, maker
from wordgames.games.wordsearch.draft import Draft, ForbiddenWords, block_list
from wordgames.games.wordsearch.fill import FILLERS, Filler, Unavoidable, add_filler, hide_message
from wordgames.games.wordsearch.place import (
    Placer,
    Strategy,
    at_random,
    greedily,
    in_rows,
    place_with,
)
from wordgames.games.wordsearch.puzzle import MAX_SIDE, MAX_WORDS, Placement, WordSearch
from wordgames.games.wordsearch.repair import with_repair
from wordgames.grid.geometry import COMPASS, Size, letters_at, parse_size
from wordgames.grid.outlines import GridShape, parse_shape, rectangle
from wordgames.seeds import Day, Seed, random_for, settle_seed
from wordgames.words import themes
from wordgames.words.cells import to_cells
from wordgames.words.clues import LISTINGS, clues_for
from wordgames.words.languages import language_named, reads_leftwards
from wordgames.words.wordlists import Word, parse_words

STRATEGIES: dict[str, Placer] = {
    "rows": in_rows,
    "random": at_random,
    "greedy": greedily,
    "repair": with_repair,
}
PRESETS = {  # for a language that is read from left to right
    "across and down": ("right", "down"),
    "forwards": ("right", "down-right", "down", "up-right"),
    "all": tuple(COMPASS),
}


@maker
def word_search(
    words: Iterable[str],
    *,
    size: int | Size | str | None = None,
    seed: Seed | None = None,
    daily: Day = False,
    language: str | None = None,
    directions: str | Iterable[str] = "all",
    pick: int | None = None,
    shape: str | Sequence[str] | None = None,
    bonus: Iterable[str] = (),
    message: str = "",
    strategy: str | Strategy = "repair",
    filler: str | Filler = "words",
    blocked: bool | Iterable[str] = True,
    clean: bool = True,
    partial: bool = False,
    effort: int = 20,
    title: str = "",
    clues: Mapping[str, str] | None = None,
    listing: str = "words",
) -> WordSearch:
    """Hide every word once, in a place of its own, in a grid that spells no blocked word.

    words       a list, or text with commas or lines between them
    size        a number, (rows, columns), "smallest", "snug", "roomy", or None for in between
    seed        a number or text: the same seed and options give the same puzzle
    daily       True or a date, to take the seed from the day
    language    a code such as "es", for that language's conventions, alphabet and block list
    directions  "all", "forwards", "across and down", or a list such as ["right", "up-left"]
    pick        use this many of the words, chosen from those short enough for the grid
    shape       "circle", "diamond", "heart", "star", or lines of text with # for each cell
    bonus       words to hide without listing them
    message     for the first leftover cells to spell. With no `size`, few others are left
    strategy    "repair", "greedy", "random", "rows", or a function(spots, rows, rng) -> spot
    filler      "words", "language", "uniform", or a function(letters, rng) -> letter
    blocked     more words for the block list, or False for no block list
    clean       False leaves accidental copies in, so that they can be counted
    partial     True lists words that do not fit in `left_out`, instead of raising PuzzleError
    effort      how many thousand steps repair may take before it gives up
    title       the heading of its sheet
    clues       a dict from a word to its clue or translation
    listing     what the list shows: "words", "clues", "scrambled", "first letters" or "count"
    """
    language = None if language is None else language_named(language).code
    listed, unlisted = _hideable(words, language), _hideable(bonus, language) if bonus else []
    message = _message(message, language)
    # A grid that can hold only A to Z has no need of the block lists in other scripts.
    typed = message + "".join(word.text for word in listed + unlisted)
    only_english = language is None and typed.isascii() and not callable(filler)
    plan = Plan(
        words=listed,
        pick=len(listed) if pick is None else whole_number("pick", pick, 1, len(listed)),
        bonus=unlisted,
        message=message,
        shape=parse_shape(shape),
        directions=_directions(directions, language),
        placer=_placer(strategy),
        filler=filler if callable(filler) else one_of("filler", filler, {f: f for f in FILLERS}),
        blocked=_blocked(blocked, language, "en" if only_english else language),
        clean=clean,
        partial=partial,
        effort=whole_number("effort", effort, 0, 10_000),
        seed=settle_seed(seed, daily),
        language=language,
        title=title,
        clues=clues_for(listed, clues, language),
        listing=one_of("listing", listing, {name: name for name in LISTINGS}),
    )
    if plan.listing == "clues" and not plan.clues:
        raise PuzzleError(
            Setting("listing", "clues"), " needs clues, and none of these words has one."
        )
    if (count := plan.pick + len(unlisted)) > MAX_WORDS:
        remedy = "Use ", Setting("pick"), " to take only some of them."
        raise PuzzleError(f"{count:,} words is past the limit of {MAX_WORDS:,}.", remedy=remedy)
    if max(plan.shape.size or (0,)) > MAX_SIDE:
        raise PuzzleError(f"The shape is past the limit of {MAX_SIDE} x {MAX_SIDE} cells.")
    if size is None:
        return comfortable(plan)
    if isinstance(size, str):
        sizing = one_of("size", size, _SIZINGS, besides="a number, (rows, columns)")
        return sizing(plan)
    return at_size(plan, parse_size(size, 1, MAX_SIDE))


def deal(
    words: Iterable[str] | None = None, *, theme: str | None = None, seed: Seed, **options: Any
) -> WordSearch:
    """The player's own words, or else a few from a theme: 8 on a 10 x 10 grid unless told."""
    themes.check_source(words, theme, options.get("language"))
    if words is not None:
        return word_search(words, seed=seed, **options)
    theme = theme or random_for(seed, "theme").choice(themes.themes())
    if "pick" not in options and "shape" not in options:
        options.setdefault("size", 10)
    pick = 8
    if options.get("size") not in (None, "smallest") and "shape" not in options:
        rows, columns = parse_size(options["size"], 1, MAX_SIDE)
        pick = min(max(round(0.08 * rows * columns), 2), 30)
    words = themes.theme(theme, language=options.get("language"))
    defaults: Options = {"pick": pick, "title": theme.capitalize()}
    return word_search(words, seed=seed, **(defaults | options))


def levels(options: Options) -> list[Options]:
    """Each level has more directions and a larger grid. The last does not spell its words out."""
    hard = "clues" if options.get("clues") else "scrambled"
    return [
        {"directions": "across and down", "size": "snug", "filler": "uniform"},
        {"directions": "forwards"},
        {"directions": "all", "size": "roomy", "listing": hard},
    ]


def guess_request(puzzle: WordSearch) -> Options:
    """The same words in the same outline. A | keeps apart letters that the grid kept apart."""

    def entry(hidden: Placement) -> str:
        letters, text = letters_at(puzzle.rows, hidden.cells), ""
        for character in hidden.word:
            cells = to_cells(text + character, puzzle.language)
            if cells != letters[: len(cells)] and len(cells[-1]) > 1:
                text += "|"
            text += character
        return text

    same = "message", "directions", "language", "title", "clues", "listing"
    return {
        "words": (*map(entry, puzzle.placements), *puzzle.left_out),
        "size": puzzle.size,
        "shape": ["".join("#" if cell else "." for cell in row) for row in puzzle.rows],
        "bonus": tuple(map(entry, puzzle.bonus)),
        "partial": bool(puzzle.left_out),
    } | {name: getattr(puzzle, name) for name in same}


def _hideable(entries: Iterable[str], language: str | None) -> list[Word]:
    words = parse_words(entries, language)
    for word in words:
        if len(word.letters) > MAX_SIDE:
            raise PuzzleError(f"{word.text[:30]!r}... is past the limit of {MAX_SIDE} letters.")
    return words


def _message(message: str, language: str | None) -> str:
    if not isinstance(message, str):
        raise must_be("message", "text", message)
    if message.strip() and not to_cells(message, language):
        raise PuzzleError(f"The message {message!r} has no letters to hide.")
    return " ".join(message.split())


def _directions(directions: str | Iterable[str], language: str | None) -> tuple[str, ...]:
    """Names from `COMPASS`, with the way that the language reads across coming first."""
    choices = _direction_choices(reads_leftwards(language))
    is_list = isinstance(directions, Iterable) and not isinstance(directions, str)
    asked = list(directions) if is_list else [directions]
    allowed = {name for each in asked or [asked] for name in one_of("directions", each, choices)}
    return tuple(name for name in choices["all"] if name in allowed)


@cache
def _direction_choices(leftwards: bool) -> dict[str, list[str]]:
    """What each name stands for. In a language that is read leftwards, the presets are mirrored."""
    flip = -1 if leftwards else 1
    names = {step: name for name, step in COMPASS.items()}
    mirrored = {name: names[down, flip * right] for name, (down, right) in COMPASS.items()}
    choices = {preset: [mirrored[name] for name in group] for preset, group in PRESETS.items()}
    return choices | {"across": [mirrored["right"]]} | {name: [name] for name in COMPASS}


def _placer(strategy: str | Strategy) -> Placer:
    if callable(strategy):
        return partial(place_with, strategy)
    return one_of("strategy", strategy, STRATEGIES)


def _blocked(
    blocked: bool | Iterable[str], language: str | None, list_of: str | None
) -> ForbiddenWords:
    if blocked is False:
        return ForbiddenWords()
    if blocked is True or not blocked:
        return block_list(list_of)
    extra = parse_words(blocked, language)
    return ForbiddenWords((word.letters for word in extra), block_list(list_of))


class Failure(NamedTuple):
    reason: str
    remedy: str = "Use fewer or shorter words."  # for when no size will do


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What was asked for, checked."""

    words: list[Word]
    pick: int
    bonus: list[Word]
    message: str
    shape: GridShape
    directions: tuple[str, ...]
    placer: Placer
    filler: str | Filler
    blocked: ForbiddenWords
    clean: bool
    partial: bool
    effort: int
    seed: Seed
    language: str | None
    title: str
    clues: dict[str, str]
    listing: str

    def choose(self, fits: Callable[[Word], bool] = bool) -> tuple[list[Word], list[Word]]:
        """The words for the list, picked from those that fit, and the bonus words."""
        chosen = set(self.words)
        if self.pick < len(self.words):
            drawn = random_for(self.seed, "pick").sample(self.words, len(self.words))
            chosen = set(sorted(drawn, key=lambda word: not fits(word))[: self.pick])
        spellings = {word.letters for word in chosen}
        bonus = [word for word in self.bonus if word.letters not in spellings]
        return [word for word in self.words if word in chosen], bonus

    def lengths(self) -> list[int]:
        """Of all the words to hide."""
        words, bonus = self.choose()
        return [len(word.letters) for word in words + bonus]

    def quick(self) -> "Plan":
        """Effort only says when to give up, so what works with little works the same with more."""
        return replace(self, effort=min(self.effort, 1), partial=False)

    def attempt(self, size: Size) -> WordSearch | Failure:
        """The same plan at the same size always gives the same result."""
        message = to_cells(self.message, self.language)
        steps = [COMPASS[name] for name in self.directions]
        draft = Draft(size, self.shape.cells(size), steps, ForbiddenWords(), spare=len(message))
        if len(draft.indexes) < max(len(message), 1):
            reason = "there is no room for the message" if message else "the shape has no cells"
            return Failure(reason, "Use more cells, or a shorter message.")
        words, bonus = self.choose(draft.has_room)
        hidden = words + bonus
        if self.clean:
            draft.forbidden = ForbiddenWords((word.letters for word in hidden), self.blocked)
        rng = random_for(self.seed, "word search")
        longest_first = sorted(rng.sample(hidden, len(hidden)), key=lambda w: -len(w.letters))
        self.placer(draft, longest_first, rng, self.effort)
        left_out = tuple(word.text for word in draft.missing(hidden))
        if left_out and not self.partial:
            return Failure(f"there was no room for {listed(left_out)}")
        scatter = self.placer is with_repair  # the other strategies have rules of their own
        try:
            message_cells = hide_message(draft, message, scatter, self.language, rng)
            add_filler(draft, hidden, self.filler, self.language, rng)
        except Unavoidable as copy:
            remedy = "Change the words or the message."
            return Failure(f"{copy}, which must not turn up by accident", remedy)
        return WordSearch(
            rows=draft.rows(),
            placements=_placements(draft, words),
            bonus=_placements(draft, bonus),
            left_out=left_out,
            directions=self.directions,
            message=self.message,
            message_cells=draft.path(message_cells),
            steps=draft.steps,
            seed=self.seed,
            language=self.language,
            title=self.title,
            clues={word.text: self.clues[word.text] for word in words if word.text in self.clues},
            listing=self.listing,
        )


def _placements(draft: Draft, words: Iterable[Word]) -> tuple[Placement, ...]:
    placed = (word for word in words if word in draft.lines)
    return tuple(Placement(word.text, draft.path(draft.lines[word])) for word in placed)


COMFORTABLE = 0.5  # the density at which words have room to spread out
_SMALLEST_SHAPE = 7  # cells a side
_MOST_ROUND_A_MESSAGE = 60  # words. More are slow to pack tightly


def at_size(plan: Plan, size: Size) -> WordSearch:
    """The puzzle at this size, or an error that names a size that has been seen to work."""
    result = plan.attempt(size)
    if isinstance(result, WordSearch):
        return result
    problem = f"In a grid of {size[0]} x {size[1]}, {result.reason}."
    if plan.partial:  # whoever asks for that wants one quick attempt
        raise PuzzleError(f"{problem} {result.remedy}")
    side = max(max(size) + 1, _snug_side(plan, size))
    larger = _first_that_works(plan, size, side)
    if isinstance(larger, Failure):
        raise PuzzleError(f"{problem} No larger grid helped. {larger.remedy}")
    rows, columns = larger.size
    roomy = Setting("size", rows if rows == columns else larger.size)
    raise PuzzleError(problem, remedy=["Use ", roomy, ", which works."])


def comfortable(plan: Plan, density: float = COMFORTABLE, margin: int = 2) -> WordSearch:
    """`margin` is by how much a side is longer than the longest word."""
    if plan.shape.size:
        return at_size(plan, plan.shape.size)
    if plan.message and (puzzle := _round_its_message(plan)):
        return puzzle
    return _at_least(plan, (1, 1), _side_for(plan, (1, 1), density, margin))


def _round_its_message(plan: Plan) -> WordSearch | None:
    """A grid with few cells to spare, so that the message is strewn all through it."""
    lengths = plan.lengths()
    if len(lengths) > _MOST_ROUND_A_MESSAGE:
        return None
    needed = 0.85 * sum(lengths) + len(to_cells(plan.message, plan.language))  # some will cross
    sizes = (
        (rows, columns)
        for columns in range(max(lengths), min(max(lengths) + 30, MAX_SIDE))
        for rows in range(columns - (columns // 3 if columns == max(lengths) else 1), columns + 1)
    )
    if plan.shape.outline is not rectangle:  # which shows only in a square of some size
        least = max(*lengths, _SMALLEST_SHAPE)
        sizes = ((side, side) for side in range(least, min(least + 30, MAX_SIDE)))
    enough = (size for size in sizes if len(plan.shape.cells(size)) >= needed)
    tries = map(plan.quick().attempt, islice(enough, 8))
    return next((it for it in tries if isinstance(it, WordSearch)), None)


def smallest(plan: Plan) -> WordSearch:
    """Find a size that works with little effort, then shrink it until full effort fails."""
    form = plan.shape.size or (1, 1)
    best = _at_least(plan, form, _snug_side(plan, form))
    whole, stride = replace(plan, partial=False), max(best.size) // 30 + 1
    while stride and not best.left_out:
        side = max(best.size) - stride
        smaller = whole.attempt(_scaled(form, side))
        if isinstance(smaller, WordSearch):
            best = smaller
        else:
            stride //= 2
    return best


_SIZINGS: dict[str, Callable[[Plan], WordSearch]] = {
    "smallest": smallest,
    "snug": partial(comfortable, density=0.72, margin=0),
    "roomy": partial(comfortable, density=0.38, margin=4),
}


def _at_least(plan: Plan, form: Size, side: int) -> WordSearch:
    result = _first_that_works(plan, form, side)
    if isinstance(result, Failure) and plan.partial:
        result = plan.attempt((MAX_SIDE, MAX_SIDE))
    if isinstance(result, Failure):
        limit = f"{MAX_SIDE} x {MAX_SIDE}"
        raise PuzzleError(f"Even in the largest grid, {limit}, {result.reason}. {result.remedy}")
    return result


def _first_that_works(plan: Plan, form: Size, side: int) -> WordSearch | Failure:
    """Try ever larger grids, each with little effort, from this `side` up to the limit."""
    quick, gap = plan.quick(), 1 + side / 40
    while True:
        size = _scaled(form, side)
        result = quick.attempt(size)
        if isinstance(result, WordSearch) or size == (MAX_SIDE, MAX_SIDE):
            return result
        side, gap = side + int(gap), gap * 1.4  # the sizes grow ever further apart


def _scaled(form: Size, side: int) -> Size:
    """The size with the proportions of `form` whose longer side is `side`, within the limits."""
    rows, columns = (min(max(round(part * side / max(form)), 1), MAX_SIDE) for part in form)
    return rows, columns


def _snug_side(plan: Plan, form: Size) -> int:
    """Where to start looking. A long list starts with more room, as each failure is slow."""
    return _side_for(plan, form, 1.0 if plan.pick <= 200 else 0.6)


def _side_for(plan: Plan, form: Size, density: float, margin: int = 0) -> int:
    """The longer side at which the words and the message come to this `density`."""
    lengths = plan.lengths()
    cells = sum(lengths) / density + len(plan.message)
    share = max(len(plan.shape.cells((12, 12))), 1) / 144 * min(form) / max(form)
    return max(math.ceil(math.sqrt(cells / share)), max(lengths) + margin)
