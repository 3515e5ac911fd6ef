"""The shipped English words: their tiers, and their British and American spellings."""

from collections.abc import Iterator
from functools import cache

from wordgames.files import shipped
from wordgames.words.languages import language_named

TOP_TIERS = {"easy": 1, "familiar": 2, "common": 3, "full": 4}


def english_words(top_tier: int, language: str | None) -> list[str]:
    """The words up to a tier, in capitals. The last tier judges answers, so it spells both ways."""
    words = [word for word, tier in _rows("english.tsv") if int(tier) <= top_tier]
    for word, tier, variety in _rows("spellings.tsv"):
        if variety == "GB" and int(tier) <= top_tier:
            words.append(word)
    unwanted = () if top_tier == TOP_TIERS["full"] else other_spellings(language)
    return [word for word in words if word not in unwanted]


@cache
def other_spellings(language: str | None) -> frozenset[str]:
    """The words that only the other variety spells so: COLOR for "en-GB", or else COLOUR."""
    other = "US" if language_named(language or "en").code.startswith("en-GB") else "GB"
    return frozenset(word for word, _, variety in _rows("spellings.tsv") if variety == other)


def _rows(file: str) -> Iterator[list[str]]:
    """One at a time, since Python would not give back the memory that all of them took."""
    with (shipped("data") / file).open(encoding="utf-8") as lines:
        yield from map(str.split, map(str.upper, lines))
