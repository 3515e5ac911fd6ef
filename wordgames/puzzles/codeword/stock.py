"""The words that a newspaper-style grid is filled from."""

from functools import lru_cache

from wordgames.files import shipped
from wordgames.puzzles.codeword.filling import Stock
from wordgames.words.cells import Letters, to_cells
from wordgames.words.dictionary import Dictionary, dictionary
from wordgames.words.languages import blocked_words


@lru_cache(maxsize=4)
def stock_for(source: Dictionary | None) -> Stock:
    """A dictionary's words without the blocked ones, or with None, everyday English."""
    if source is not None:
        return Stock(_suitable(source))
    return Stock(_suitable(dictionary("familiar")), _suitable(dictionary("common")))


def _suitable(source: Dictionary) -> list[Letters]:
    sombre = (shipped("data") / "sombre.txt").read_text(encoding="utf-8").split()
    unwanted = {"".join(to_cells(w, source.language)) for w in blocked_words(source.language)}
    if source.language in (None, "en"):
        unwanted.update(map(str.upper, sombre))
    return [tuple(source.cells(word)) for word in source.words if word not in unwanted]
