"""Word Zearch's list of finds, each of which lights its path when it is pointed at."""

from functools import lru_cache
from html import escape
from urllib.parse import quote

from wordgames.drawing.colours import word_colour
from wordgames.drawing.zearch import spotlight
from wordgames.games.base import minutes
from wordgames.games.zearch import Find
from wordgames.grid.geometry import Rows
from wordgames.words.cells import small_letters


def finds_html(finds: tuple[Find, ...], language: str | None) -> str:
    items = "".join(
        f'<li class="wg-find-{i}" tabindex="-1" style="--colour:{word_colour(i)}">'
        f'<b dir="auto">{escape(word)}</b><span>{minutes(seconds)}</span>'
        f'<a href="{wiktionary(word, language)}" target="_blank" rel="noopener noreferrer" '
        f'aria-label="{escape(word)} on Wiktionary">meaning</a></li>'
        for i, (word, _, seconds) in enumerate(finds)
    )
    heading = '<div class="wg-note">Found: point at one to see its path</div>'
    return items and f'{heading}<ol class="wg-finds">{items}</ol>'


@lru_cache(maxsize=8)
def lights_html(rows: Rows, finds: tuple[Find, ...]) -> str:
    """A hidden picture for each find. The kernel never hears of a hover, so CSS shows them."""
    return "".join(
        f"<style>.wg-zearch:has(.wg-find-{i}:focus-within) .wg-light-{i} {{ display: block }}"
        "@media (hover: hover) {"  # on a touch screen, a hover never ends
        f".wg-zearch:has(.wg-find-{i}:hover) .wg-light-{i} {{ display: block !important }}"
        "}</style>"
        f'<div class="wg-light-{i}" hidden>{spotlight(rows, path, word_colour(i)).html()}</div>'
        for i, (_, path, _) in enumerate(finds)
    )


def wiktionary(word: str, language: str | None) -> str:
    """Other languages' words may have lost accents or a capital, which a search forgives."""
    page = "" if language == "en" else "Special:Search/"
    return f"https://en.wiktionary.org/wiki/{page}{quote(small_letters(word, language), safe='')}"
