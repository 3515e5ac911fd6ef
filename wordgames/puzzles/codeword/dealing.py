"""Codewords for the game: from a theme, or like the last one."""

import warnings
from dataclasses import replace
from typing import Any

from wordgames.errors import PuzzleError
from wordgames.puzzles.codeword.making import codeword
from wordgames.puzzles.codeword.puzzle import Codeword
from wordgames.seeds import Day, Seed, random_for, settle_seed
from wordgames.words import themes

_THEME_WORDS = 20


def deal_codeword(*, theme: str | None = None, **options: Any) -> Codeword:
    with warnings.catch_warnings(action="ignore"):  # the game names any word that is left out
        return codeword(**options) if theme is None else _themed(theme, **options)


def _themed(
    theme: str, *, seed: Seed | None = None, daily: Day = False, **options: Any
) -> Codeword:
    """As many as will fit of a handful of the theme's words. Nobody will miss the others."""
    if options.pop("words", None) is not None:
        raise PuzzleError("Give words or a theme, but not both.")
    seed, words = settle_seed(seed, daily), themes.theme(theme)
    handful = random_for(seed, "theme").sample(words, min(len(words), _THEME_WORDS))
    options = {"size": 13, "title": theme.title(), **options}
    return replace(codeword(handful, seed=seed, **options), left_out=())


def options_for_another(puzzle: Codeword) -> dict[str, Any]:
    """A new newspaper grid where the words for one are to hand, or else the same words afresh."""
    options = {"given": len(puzzle.given), "language": puzzle.language}
    if puzzle.style == "newspaper" and puzzle.language in (None, "en"):
        return options | {"size": puzzle.size[0]}
    return options | {"words": puzzle.words + puzzle.left_out, "title": puzzle.title}
