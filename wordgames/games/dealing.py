"""Dealing a word search for a round of play."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from wordgames.errors import PuzzleError
from wordgames.grid.geometry import parse_size
from wordgames.puzzles.wordsearch import word_search
from wordgames.puzzles.wordsearch.puzzle import WordSearch
from wordgames.seeds import Day, Seed, random_for, settle_seed
from wordgames.words import themes


def deal_word_search(
    words: Iterable[str] | None = None,
    *,
    theme: str | None = None,
    seed: Seed | None = None,
    daily: Day = False,
    **options: Any,
) -> WordSearch:
    """The player's own words, or else a few from a theme: 8 on a 10 x 10 grid unless told."""
    seed = settle_seed(seed, daily)
    if words is not None:
        if theme is not None:
            raise PuzzleError("Give words or a theme, not both.")
        return word_search(words, seed=seed, **options)
    theme = theme or random_for(seed, "theme").choice(themes.themes())
    if "pick" not in options and "shape" not in options:
        options.setdefault("size", 10)
    pick = 8
    if options.get("size") not in (None, "smallest") and "shape" not in options:
        rows, columns = parse_size(options["size"], 1, 200)
        pick = min(max(round(0.08 * rows * columns), 2), 30)
    defaults: dict[str, Any] = {"pick": pick, "title": theme.capitalize()}
    return word_search(themes.theme(theme), seed=seed, **(defaults | options))


def deal_like(puzzle: WordSearch) -> WordSearch:
    """The same words in the same outline, in new places."""
    outline = ["".join("#" if cell else "." for cell in row) for row in puzzle.rows]
    again = partial(
        word_search,
        puzzle.words + puzzle.left_out,
        shape=outline,
        bonus=[word.word for word in puzzle.bonus],
        message=puzzle.message,
        directions=puzzle.directions,
        partial=bool(puzzle.left_out),
        language=puzzle.language,
        title=puzzle.title,
    )
    try:
        return again(size=puzzle.size)
    except PuzzleError:  # a very tight grid needs a lucky seed
        return again(size="smallest")
