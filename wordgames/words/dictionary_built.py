"""The built file of a dictionary, which loads quickly. Its fields are in docs/formats.md."""

import json
import os
from collections import Counter
from collections.abc import Collection
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn

import regex

from wordgames.errors import PuzzleError
from wordgames.files import FileName
from wordgames.words.cells import capitals
from wordgames.words.frequencies import GROUP_SIZES
from wordgames.words.languages import code_of

FORMAT = "wordgames dictionary"
VERSION = 1

_CELLS = regex.compile(r"[\p{L}\p{M}\p{Cf}]*")


def built_bytes(source: object) -> bytes:
    """What a built file holds, from the `Dictionary` that is its `source`."""
    fields: dict[str, object] = {"format": FORMAT, "version": VERSION}
    fields |= {name: getattr(source, name) for name in _CHECKS}
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def is_built(path: FileName) -> bool:
    """Whether an ordinary file begins just as `built_bytes` does."""
    opening = f'{{"format":"{FORMAT}",'.encode()
    if not (Path(path).is_file() and os.access(path, os.R_OK)):
        return False
    with Path(path).open("rb") as file:
        return file.read(len(opening)) == opening


def read_built(text: str, file_name: str) -> dict[str, Any]:
    """The fields of the `Dictionary` in a built file, once every one has been checked."""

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
    for name, is_sound in _CHECKS.items():
        if name not in fields or not is_sound(fields[name]):
            damaged(f"its {name!r} field is missing or wrong")
    counts = {size: Counter(fields["counts"][str(size)]) for size in GROUP_SIZES}
    kept = {name: fields[name] for name in ("name", "language", "skipped")}
    return kept | {"words": tuple(fields["words"]), "_counts": counts}


def _are_spelt(items: Collection[Any]) -> bool:
    """Is each one some capital letters? Checking them as one long text is much quicker."""
    if not all(isinstance(item, str) and item for item in items):
        return False
    text, letters = " ".join(items), "".join(set("".join(items)))
    return _CELLS.fullmatch(letters) is not None and capitals(text) == text


def _are_words(words: Any) -> bool:
    spelt = isinstance(words, list) and bool(words) and _are_spelt(words)
    return spelt and all(first < second for first, second in pairwise(words))


def _are_counts(counts: Any) -> bool:
    if not isinstance(counts, dict) or not counts.get("1"):
        return False
    return all(
        isinstance(table, dict)
        and _are_spelt(table)
        and all(isinstance(count, int) and 0 < count < 10**9 for count in table.values())
        for table in (counts.get(str(size)) for size in GROUP_SIZES)
    )


def _is_code(language: Any) -> bool:
    try:
        return bool(code_of(language) == language)
    except PuzzleError:
        return False


# Not a pydantic model, as a saved puzzle is: importing even its core takes longer than loading.
_CHECKS = {
    "name": lambda name: isinstance(name, str),
    "language": _is_code,
    "words": _are_words,
    "skipped": lambda skipped: isinstance(skipped, dict),
    "counts": _are_counts,
}
