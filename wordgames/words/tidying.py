"""What is not part of a word in a list: bullets, numbering, comments and invisible marks."""

import unicodedata
from collections.abc import Iterable
from string import ascii_lowercase
from typing import NamedTuple

import regex

from wordgames.errors import PuzzleError
from wordgames.words.tables import Row

INVISIBLE = regex.compile(r"[\ufeff\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]")
COMMENT = regex.compile(r"^\s*#.*|\s#(?!\d).*")
_SPREADSHEET_ERROR = regex.compile(r"#(N/A|[A-Z/0]+[!?])")
MARKER = regex.compile(
    r"""^\s*(?:
        (?: \*(?!\*) | [-+>·•‣⁃–—∙\u2190-\u21ff\u25a0-\u27bf\p{Co}]\ufe0f?  # bullets
          | \[[ xX]?\] | o\t
          | \(?\d+(?:\.\d+)*(?:\.?\)|[.:](?!\d)|\t|\s+[-–—]\s|-\s)   # 1.  2)  (3)  4 -
          | \(?(?:\p{L}|[ivx]+)\)                                  # a)  (iv)
        )\s*)+""",
    regex.VERBOSE,
)
_LETTERS = [f"{letter}." for letter in ascii_lowercase]
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = [f"{'x' * (number // 10)}{_UNITS[number % 10]}." for number in range(1, 40)]


class Entry(NamedTuple):
    line: int
    text: str


def tidied(entries: Iterable[Entry]) -> list[Entry]:
    tidy = []
    for line, text in entries:
        if _SPREADSHEET_ERROR.fullmatch(text):
            raise PuzzleError(f"Line {line} holds the spreadsheet error {text}, not a word.")
        if text := " ".join(MARKER.sub("", text).split()):
            tidy.append(Entry(line, unicodedata.normalize("NFC", text)))
    return _without_counting(tidy)


def _without_counting(entries: list[Entry]) -> list[Entry]:
    """Labels like those of "7 Up" and "E. coli" go only if the whole list counts with them."""
    labels = [text.split()[0].lower() if " " in text else "" for _, text in entries]
    numbers = [str(number) for number in range(1, len(labels) + 1)]
    if len(labels) > 1 and labels in (numbers, _LETTERS[: len(labels)], _ROMAN[: len(labels)]):
        return [Entry(line, text.partition(" ")[2]) for line, text in entries]
    return entries


def trimmed(rows: Iterable[Row]) -> list[Row]:
    """Rows without their stray spaces, and with whole-line comments emptied."""
    rows = (Row(line, tuple(INVISIBLE.sub("", c).strip() for c in cells)) for line, cells in rows)
    return [Row(row.line, ()) if _is_comment(row) else row for row in rows]


def _is_comment(row: Row) -> bool:
    """A first cell of "#" or "#1" may only be numbering its row."""
    first, *others = [cell for cell in row.cells if cell] or [""]
    return first.startswith("# ") or (bool(first) and not others and not uncommented(first))


def uncommented(cell: str) -> str:
    return cell if _SPREADSHEET_ERROR.fullmatch(cell) else COMMENT.sub("", cell)
