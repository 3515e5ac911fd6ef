"""Reading a word list from a file, an upload or pasted text."""

import io
import warnings
import zipfile
from pathlib import PurePath
from typing import Any

from wordgames.errors import PuzzleError, one_of
from wordgames.files import MAX_FILE_BYTES, FileName, read_limited, within_limit
from wordgames.words.cells import distinct_words
from wordgames.words.entries import table_entries, text_entries
from wordgames.words.tables import Column, Row, word_sheet

_OTHER_PROGRAMS = (".doc", ".docx", ".numbers", ".ods", ".odt", ".pages", ".pdf", ".rtf", ".xls")
_UNCALCULATED = "=?"  # stands for a formula whose result the workbook does not hold


def read_words(
    path: FileName,
    *,
    column: Column = None,
    sheet: str | None = None,
    encoding: str = "utf-8",
    language: str | None = None,
) -> list[str]:
    """The entries of a .txt, .csv, .tsv or .xlsx file, as typed, with repeats merged.

    `column` is a table's heading, or a position from 1. `language` decides what is a repeat.
    """
    return words_in(read_limited(path), str(path), column, sheet, encoding, language)


def split_words(text: str, *, column: Column = None, language: str | None = None) -> list[str]:
    """The entries of some typed or pasted text, by the same rules as a .txt file."""
    if not isinstance(text, str):
        raise PuzzleError(f"split_words takes text, such as 'cat, dog', not {text!r:.60}.")
    return distinct_words(text_entries(text, column), language)


def words_in(
    content: bytes,
    name: str,
    column: Column = None,
    sheet: str | None = None,
    encoding: str = "utf-8",
    language: str | None = None,
) -> list[str]:
    """The entries of a file that is already in memory, such as an upload."""
    content, suffix = within_limit(content, name), PurePath(name).suffix.lower()
    if suffix in _OTHER_PROGRAMS:
        raise PuzzleError(
            f"Cannot read {name}: save it as .txt, .csv or .xlsx, or paste its words."
        )
    if suffix == ".xlsx":
        try:
            sheets = _sheets(content)
        except Exception as error:  # openpyxl lets out whatever its zip and XML readers raise
            raise PuzzleError(f"Cannot read {name} as a workbook ({error}): resave it.") from None
        rows = word_sheet(sheets, column) if sheet is None else one_of("sheet", sheet, sheets)
        entries = table_entries(rows, column)
        if lines := [str(line) for line, text in entries if text == _UNCALCULATED]:
            raise PuzzleError(
                f"{name} has a formula with no result in row {lines[0]}. "
                "Open it in a spreadsheet and save it again."
            )
    else:
        text = decode(content, name, encoding)
        entries = text_entries(text, column, table=suffix in (".csv", ".tsv"))
    if not entries:
        raise PuzzleError(f"There are no words in {name}.")
    return distinct_words(entries, language, name)


def decode(content: bytes, name: str, encoding: str = "utf-8") -> str:
    """A file's text, without a byte-order mark. The encoding is never guessed."""
    try:
        text = content.decode(encoding)
    except LookupError:
        raise PuzzleError(f"{encoding!r} is not an encoding: try 'utf-8' or 'cp1252'.") from None
    except UnicodeDecodeError as error:
        line = len(content[: error.start + 1].splitlines())
        raise _not_text(name, encoding, line) from None
    if "\0" in text:  # UTF-16 can pass for UTF-8 with gaps
        raise _not_text(name, encoding, text.count("\n", 0, text.index("\0")) + 1)
    return text.removeprefix("\ufeff")


def _not_text(name: str, encoding: str, line: int) -> PuzzleError:
    return PuzzleError(
        f"{name} is not {encoding.upper()} text (see line {line}). Save it again as UTF-8 (in "
        "Excel, as 'CSV UTF-8' or .xlsx; in Notepad, with Encoding: UTF-8), "
        "or say what it is, such as encoding='cp1252'."
    )


def _sheets(content: bytes) -> dict[str, list[Row]]:
    import openpyxl  # slow to import, and most lists are text

    parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
    if sum(part.file_size for part in parts if part.filename.endswith(".xml")) > MAX_FILE_BYTES:
        raise ValueError(f"it unpacks to more than {MAX_FILE_BYTES // 10**6} MB")
    with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
        values, formulas = (
            openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=results)
            for results in (True, False)
        )
        return {sheet.title: _rows(sheet, formulas[sheet.title]) for sheet in values.worksheets}


def _rows(values: Any, formulas: Any) -> list[Row]:
    def text(cell: Any, typed: Any) -> str:
        if cell.value is not None:
            return str(cell.value).strip()
        return _UNCALCULATED if (typed.data_type, cell.data_type) == ("f", "n") else ""

    for sheet in (values, formulas):
        sheet.reset_dimensions()  # some programs misstate them
    pairs = enumerate(zip(values.rows, formulas.rows, strict=True), 1)
    rows = (Row(line, tuple(map(text, *pair))) for line, pair in pairs)
    return [row for row in rows if any(row.cells)]
