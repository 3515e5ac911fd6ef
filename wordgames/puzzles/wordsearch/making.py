"""`word_search`: checking the options, and handing them on."""

import functools
from collections.abc import Iterable, Sequence

from wordgames.errors import PuzzleError, one_of, whole_number
from wordgames.grid.geometry import DIRECTIONS, Size, parse_size
from wordgames.grid.shapes import parse_shape
from wordgames.puzzles.wordsearch import sizing
from wordgames.puzzles.wordsearch.copies import Watchlist, block_list
from wordgames.puzzles.wordsearch.filling import FILLERS, Filler
from wordgames.puzzles.wordsearch.learners import Strategy, place_with
from wordgames.puzzles.wordsearch.puzzle import WordSearch
from wordgames.puzzles.wordsearch.request import Request
from wordgames.puzzles.wordsearch.sizing import MAX_SIDE
from wordgames.puzzles.wordsearch.strategies import STRATEGIES, Placer
from wordgames.seeds import Day, Seed, settle_seed
from wordgames.words.cells import to_cells
from wordgames.words.languages import language_named, reads_leftwards
from wordgames.words.parsing import Word, parse_words

MAX_WORDS = 2_500

PRESETS = {  # for a language that is read from left to right
    "across and down": ("right", "down"),
    "forwards": ("right", "down-right", "down", "up-right"),
    "all": tuple(DIRECTIONS),
}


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
) -> WordSearch:
    """Hide every word once, in a place of its own, in a grid that spells no blocked word.

    size        a number, (rows, columns), "smallest", or None for a comfortable size
    seed        a number or text: the same seed and options give the same puzzle
    daily       True or a date, to take the seed from the day
    language    a code such as "es", for that language's conventions, alphabet and block list
    directions  "all", "forwards", "across and down", or a list such as ["right", "up-left"]
    pick        use this many of the words, chosen from those short enough for the grid
    shape       "circle", "diamond", "heart", "star", or lines of text with # for each cell
    bonus       words to hide without listing them
    message     text for the first leftover cells to spell
    strategy    "repair", "greedy", "random", "rows", or a function(spots, rows, rng) -> spot
    filler      "words", "language", "uniform", or a function(letters, rng) -> letter
    blocked     more words for the block list, or False for no block list
    clean       False leaves accidental copies in, so that they can be counted
    partial     True lists words that do not fit in `left_out`, instead of raising PuzzleError
    effort      how many thousand steps repair may take before it gives up
    """
    language = None if language is None else language_named(language).code
    listed, unlisted = _hideable(words, language), _hideable(bonus, language) if bonus else []
    request = Request(
        words=listed,
        pick=len(listed) if pick is None else whole_number("pick", pick, 1, len(listed)),
        bonus=unlisted,
        message=_message(message, language),
        shape=parse_shape(shape),
        directions=_directions(directions, language),
        placer=_placer(strategy),
        filler=filler if callable(filler) else one_of("filler", filler, {f: f for f in FILLERS}),
        blocked=_blocked(blocked, language),
        clean=clean,
        partial=partial,
        effort=whole_number("effort", effort, 0, 10_000),
        seed=settle_seed(seed, daily),
        language=language,
        title=_text("title", title),
    )
    if (count := request.pick + len(unlisted)) > MAX_WORDS:
        raise PuzzleError(f"{count:,} words is past the limit of {MAX_WORDS:,}: use pick=.")
    if max(request.shape.size or (0,)) > MAX_SIDE:
        raise PuzzleError(f"The shape is past the limit of {MAX_SIDE} x {MAX_SIDE} cells.")
    if size is None:
        return sizing.comfortable(request)
    if isinstance(size, str):
        name = "size, unless it is a number or (rows, columns),"
        return one_of(name, size, {"smallest": sizing.smallest})(request)
    return sizing.at_size(request, parse_size(size, 1, MAX_SIDE))


def _hideable(entries: Iterable[str], language: str | None) -> list[Word]:
    words = parse_words(entries, language)
    for word in words:
        if len(word.letters) > MAX_SIDE:
            raise PuzzleError(f"{word.text[:30]!r}... is past the limit of {MAX_SIDE} letters.")
    return words


def _text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise PuzzleError(f"{name} must be text, not {value!r}.")
    return value


def _message(message: str, language: str | None) -> str:
    if _text("message", message).strip() and not to_cells(message, language):
        raise PuzzleError(f"The message {message!r} has no letters to hide.")
    return " ".join(message.split())


def _directions(directions: str | Iterable[str], language: str | None) -> tuple[str, ...]:
    """Names from `DIRECTIONS`, with the way that the language reads across coming first."""
    flip = -1 if reads_leftwards(language) else 1
    names = {step: name for name, step in DIRECTIONS.items()}
    mirrored = {name: names[down, flip * right] for name, (down, right) in DIRECTIONS.items()}
    choices = {preset: [mirrored[name] for name in group] for preset, group in PRESETS.items()}
    choices |= {"across": [mirrored["right"]]} | {name: [name] for name in DIRECTIONS}
    several = isinstance(directions, Iterable) and not isinstance(directions, str)
    asked = list(directions) if several else [directions]
    allowed = {name for each in asked or [asked] for name in one_of("directions", each, choices)}
    return tuple(name for name in mirrored.values() if name in allowed)


def _placer(strategy: str | Strategy) -> Placer:
    if callable(strategy):
        return functools.partial(place_with, strategy)
    return one_of("strategy", strategy, STRATEGIES)


def _blocked(blocked: bool | Iterable[str], language: str | None) -> Watchlist:
    if blocked is False:
        return Watchlist()
    extra = parse_words(blocked, language) if blocked and blocked is not True else []
    return Watchlist((word.letters for word in extra), block_list(language))
