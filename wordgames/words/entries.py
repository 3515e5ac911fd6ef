"""Finding the entries in a typed list or a table, among its bullets, comments and headings."""

import csv
import io
import unicodedata
from collections.abc import Iterable
from itertools import count, islice
from string import ascii_lowercase
from typing import NamedTuple

import regex

from wordgames.errors import PuzzleError
from wordgames.words.tables import Column, Row, has_heading, word_column

_LINE_END = regex.compile(r"\r\n|[\r\v\f\x85\u2028\u2029]")
_INVISIBLE = regex.compile(r"[\ufeff\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]")
_COMMENT = regex.compile(r"^\s*#.*|\s#(?!\d).*")
_SPREADSHEET_ERROR = regex.compile(r"#(N/A|[A-Z/0]+[!?])")
# Text in quotation marks, or else everything up to a separator, Arabic and Chinese ones included.
_ENTRY = regex.compile(r' *"([^"]*)" *(?=[,;\t]|$)|([^,;\t،؛，；、]+)')
_MARKER = regex.compile(
    r"""^\s*(?:
        (?: [-*+>·•‣⁃–—∙\u2190-\u21ff\u25a0-\u27bf\p{Co}]\ufe0f?  # a bullet; Word's are private-use
          | \[[ xX]?\] | o\t
          | \(?\d+(?:\.\d+)*(?:\.?\)|[.:](?!\d)|\t|\s+[-–—]\s|-\s)   # 1.  2)  (3)  4 -
          | \(?(?:\p{L}|[ivx]+)\)                                  # a)  (iv)
        )\s*)+""",
    regex.VERBOSE,
)
_ROMAN = [tens + ones for tens in ("", "x", "xx", "xxx") for ones in
          ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")][1:]  # fmt: skip


class Entry(NamedTuple):
    line: int
    text: str


def text_entries(text: str, column: Column = None, *, table: bool = False) -> list[Entry]:
    """The entries of some text. It is a `table` if its file says so, or if it plainly is one."""
    text = _LINE_END.sub("\n", _INVISIBLE.sub("", text))
    text = regex.sub(r"\Asep=.\n", "\n", text)  # a note that some programs leave for Excel
    if table or column is not None:
        rows = _rows(text, column)
        if column is not None or sum(any(row.cells) for row in rows) > 1:
            return table_entries(rows, column)
    elif rows := _pasted_table(text):
        return table_entries(rows)
    return _tidied(
        Entry(number, quoted or plain)
        for number, line in enumerate(text.split("\n"), 1)
        for quoted, plain in _ENTRY.findall(_MARKER.sub("", _COMMENT.sub("", line)))
    )


def table_entries(rows: Iterable[Row], column: Column = None) -> list[Entry]:
    """The entries in one column. A cell is one entry, unless it has several lines."""
    return _tidied(
        Entry(line, _uncommented(text))
        for line, cell in word_column(_trimmed(rows), column)
        for text in cell.splitlines()
    )


def _rows(text: str, column: Column) -> list[Row]:
    """The text as a table, cut at whichever separator shows a heading, or else cuts most rows."""

    def merit(rows: list[Row]) -> tuple[bool, int]:
        return has_heading(rows, column), sum(len(row.cells) > 1 for row in rows)

    return max((_cut(text, separator) for separator in "\t;,"), key=merit)


def _cut(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        return _trimmed(Row(reader.line_num, tuple(cells)) for cells in reader)
    except csv.Error:
        raise PuzzleError(f"Line {reader.line_num} is too long for a row of a table.") from None


def _pasted_table(text: str) -> list[Row]:
    """Rows copied from a spreadsheet. Typed lists differ: "term, desk" has a space in it."""
    if not regex.search(
        r"(?im)[,;\t]\"?(words?|term|vocabulary)|(words?|term|vocabulary)\"?[,;\t]", text
    ):
        return []
    for separator in "\t;,":
        rows = _cut(text, separator)
        headings = [row for row in rows if sum(map(bool, row.cells)) > 1 and has_heading([row])]
        if headings and f"{separator} " not in text.split("\n")[headings[0].line - 1]:
            below = [row for row in rows if row.line > headings[0].line and any(row.cells)]
            if below and all(len(row.cells) <= len(headings[0].cells) for row in below):
                return rows
    return []


def _trimmed(rows: Iterable[Row]) -> list[Row]:
    """Rows without their stray spaces, and with whole-line comments emptied."""
    rows = (Row(line, tuple(_INVISIBLE.sub("", c).strip() for c in cells)) for line, cells in rows)
    return [Row(row.line, ()) if _is_comment(row) else row for row in rows]


def _is_comment(row: Row) -> bool:
    first = next(filter(None, row.cells), "")
    return first != "#" and bool(first) and not _uncommented(first)  # "#" heads a column of numbers


def _uncommented(cell: str) -> str:
    return cell if _SPREADSHEET_ERROR.fullmatch(cell) else _COMMENT.sub("", cell)


def _tidied(entries: Iterable[Entry]) -> list[Entry]:
    tidy = []
    for line, text in entries:
        if _SPREADSHEET_ERROR.fullmatch(text):
            raise PuzzleError(f"Line {line} holds the spreadsheet error {text}, not a word.")
        if text := " ".join(_MARKER.sub("", text).split()):
            tidy.append(Entry(line, unicodedata.normalize("NFC", text)))
    return _without_counting(tidy)


def _without_counting(entries: list[Entry]) -> list[Entry]:
    """Labels like those of "7 Up" and "E. coli" go only if the whole list counts with them."""
    parts = [entry.text.partition(" ") for entry in entries]
    labels = [label.lower() for label, _, rest in parts if rest]
    for series in (
        map(str, count(1)),
        (f"{x}." for x in ascii_lowercase),
        (f"{x}." for x in _ROMAN),
    ):
        if (
            len(entries) > 1
            and len(labels) == len(entries)
            and labels == list(islice(series, len(labels)))
        ):
            return [
                Entry(entry.line, rest) for entry, (*_, rest) in zip(entries, parts, strict=True)
            ]
    return entries
