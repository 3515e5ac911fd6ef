"""The built dictionary file: JSON that holds the words, ready spelt, and their counts.

It holds no trie. Reading one back takes about as long as making it again from the words.
"""

import json
from collections import Counter
from itertools import pairwise
from typing import Any, NoReturn

import regex

from wordgames.errors import PuzzleError
from wordgames.words.cells import capitals
from wordgames.words.dictionary import Dictionary
from wordgames.words.frequencies import GROUP_SIZES
from wordgames.words.languages import languages

FORMAT = "wordgames dictionary"
VERSION = 1

_CELLS = regex.compile(r"[\p{L}\p{M}\p{Cf}]+")


def pack(source: Dictionary) -> bytes:
    fields: dict[str, object] = {"format": FORMAT, "version": VERSION}
    fields |= {name: getattr(source, name) for name in _CHECKS}
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def is_built(text: str) -> bool:
    return text.lstrip().startswith("{")


def unpack(text: str, file_name: str) -> Dictionary:
    """What a built file holds, once every part of it has been checked."""

    def damaged(how: str) -> NoReturn:
        raise PuzzleError(f"{file_name} is damaged: {how}. Make it again with `wordgames build`.")

    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        damaged("it is not whole JSON")
    if fields.get("format") != FORMAT:
        raise PuzzleError(f"{file_name} is not a dictionary made by `wordgames build`.")
    if fields.get("version") != VERSION:
        raise PuzzleError(
            f"{file_name} has version {fields.get('version')!r}, and this wordgames reads version "
            f"{VERSION}. Upgrade wordgames, or make the file again with `wordgames build`."
        )
    for field, is_sound in _CHECKS.items():
        if field not in fields or not is_sound(fields[field]):
            damaged(f"its {field!r} field is missing or wrong")
    counts = {size: Counter(fields["counts"][str(size)]) for size in GROUP_SIZES}
    kept = {name: fields[name] for name in ("name", "language", "skipped")}
    return Dictionary(words=tuple(fields["words"]), _counts=counts, **kept)


def _are_spelt(items: list[Any]) -> bool:
    """Is each one some capital letters? Checking them as one long text is much quicker."""
    if not all(isinstance(item, str) and item for item in items):
        return False
    text = " ".join(items)
    letters = "".join(set("".join(items)))
    return not items or (_CELLS.fullmatch(letters) is not None and capitals(text) == text)


def _are_words(words: Any) -> bool:
    spelt = isinstance(words, list) and bool(words) and _are_spelt(words)
    return spelt and all(first < second for first, second in pairwise(words))


def _are_counts(counts: Any) -> bool:
    if not isinstance(counts, dict) or not counts.get("1"):
        return False
    return all(
        isinstance(table, dict)
        and _are_spelt(list(table))
        and all(isinstance(count, int) and 0 < count < 10**9 for count in table.values())
        for table in (counts.get(str(size)) for size in GROUP_SIZES)
    )


_CHECKS = {
    "name": lambda name: isinstance(name, str),
    "language": lambda code: code in (None, *languages()),
    "words": _are_words,
    "skipped": lambda skipped: isinstance(skipped, dict),
    "counts": _are_counts,
}
