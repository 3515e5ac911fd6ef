"""Cutting text into entries, whether it is a typed list or a table."""

import csv
import io
from collections.abc import Iterable
from itertools import product

import regex

from wordgames.errors import PuzzleError
from wordgames.words.tables import Column, Row, has_heading, is_heading, is_louder, word_column
from wordgames.words.tidying import COMMENT, INVISIBLE, MARKER, Entry, tidied, trimmed, uncommented

_LINE_END = regex.compile(r"\r\n|[\r\v\f\x85\u2028\u2029]")
SEPARATORS = ",;\t،؛，；、"  # with those that Arabic and Chinese keyboards type
_ENTRY = regex.compile(rf' *"([^"]*)" *(?=[{SEPARATORS}]|$)|([^{SEPARATORS}]+)')
_TOP_LINES = 12  # how far down pasted text a row of headings is looked for


def text_entries(text: str, column: Column = None, *, table: bool = False) -> list[Entry]:
    """The entries of some text. It is a `table` if its file says so, or if it plainly is one."""
    text = _LINE_END.sub("\n", INVISIBLE.sub("", text))
    text = regex.sub(r"\Asep=.\n", "\n", text)  # a note that some programs leave for Excel
    if table or column is not None:
        rows = _rows(text, column)
        if column is not None or not _is_one_line_list(rows):
            return table_entries(rows, column)
    elif rows := _pasted_table(text):
        return table_entries(rows)
    return _list_entries([COMMENT.sub("", line).strip(" ") for line in text.split("\n")])


def _list_entries(lines: list[str]) -> list[Entry]:
    first, second, *_ = [line for line in lines if line.strip()] + ["", ""]
    if is_heading(first) and second and is_louder(first, second):  # a column, pasted whole
        lines[lines.index(first)] = ""
    lines = ["" if line.rstrip().endswith(":") else line for line in lines]  # "Harder words:"
    return tidied(
        Entry(number, quoted or plain)
        for number, line in enumerate(lines, 1)
        for quoted, plain in _ENTRY.findall(MARKER.sub("", line))
    )


def table_entries(rows: Iterable[Row], column: Column = None) -> list[Entry]:
    """The entries in one column. A cell is one entry, unless it has several lines."""
    return tidied(
        Entry(line, uncommented(text))
        for line, cell in word_column(trimmed(rows), column)
        for text in cell.splitlines()
    )


def _rows(text: str, column: Column) -> list[Row]:
    """The text as a table, cut at whichever separator shows a heading, or else cuts most rows."""

    def merit(rows: list[Row]) -> tuple[bool, int]:
        return has_heading(rows, column), sum(len(row.cells) > 1 for row in rows)

    return _closed(max((_cut(text, separator) for separator in "\t;,"), key=merit))


def _cut(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text + "\n\n"), delimiter=separator, skipinitialspace=True)
    try:
        return trimmed(Row(reader.line_num, tuple(cells)) for cells in reader)
    except csv.Error:
        raise PuzzleError(f"Line {reader.line_num} is too long for a row of a table.") from None


def _is_one_line_list(rows: list[Row]) -> bool:
    filled = [row.cells for row in rows if any(row.cells)]
    return len(filled) == 1 and not any(
        is_heading(cell) and cell[0].isupper() for cell in filled[0]
    )


def _pasted_table(text: str) -> list[Row]:
    """The rows, if they begin as a spreadsheet's do. "Term, desk" and "term,desk" are lists."""
    top = [line for line in text.split("\n", _TOP_LINES)[:_TOP_LINES] if line.strip()]
    for line, separator in product(top[:-1], "\t;,"):
        cells = [cell.strip('"') for cell in line.split(separator) if cell]
        headings = [cell for cell in cells if is_heading(cell.strip())]
        if len(cells) > 1 and headings and not COMMENT.match(line.removeprefix(f"#{separator}")):
            exported = headings[0][0].isupper() and f"{separator} " not in line
            if separator == "\t" or exported:
                return _closed(_cut(text, separator))
    return []


def _closed(rows: list[Row]) -> list[Row]:
    """A quotation mark that is never closed would swallow every later row."""
    if rows[-1].cells:
        line = rows[-2].line + 1 if len(rows) > 1 else 1
        raise PuzzleError(f'Line {line} opens a quotation mark (") that is never closed.')
    return rows
