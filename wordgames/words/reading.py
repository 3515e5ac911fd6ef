"""Reading a word list from a file, an upload or pasted text."""

import io
import warnings
import zipfile
from pathlib import PurePath

from wordgames.errors import PuzzleError, one_of, whole_number
from wordgames.files import MAX_FILE_BYTES, FileName, read_limited, within_limit
from wordgames.words.cells import distinct_words
from wordgames.words.entries import table_entries, text_entries
from wordgames.words.tables import Column, Row, has_heading

__all__ = ["read_words", "split_words"]

_OTHER_PROGRAMS = (".doc", ".docx", ".numbers", ".ods", ".odt", ".pages", ".pdf", ".rtf", ".xls")
_HOW_TO_SAVE = (
    "Save it again as UTF-8 (in Excel, as 'CSV UTF-8' or .xlsx; in Notepad, with Encoding: UTF-8)"
)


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
    content = read_limited(path)
    return words_in(
        content, str(path), column=column, sheet=sheet, encoding=encoding, language=language
    )


def split_words(text: str, *, column: Column = None, language: str | None = None) -> list[str]:
    """The entries of some typed or pasted text, by the same rules as a .txt file."""
    if not isinstance(text, str):
        raise PuzzleError(f"split_words takes text, such as 'cat, dog', not {text!r:.60}.")
    return distinct_words(text_entries(text, _checked(column)), language)


def words_in(
    content: bytes,
    name: str,
    *,
    column: Column = None,
    sheet: str | None = None,
    encoding: str = "utf-8",
    language: str | None = None,
) -> list[str]:
    """The entries of a file that is already in memory, such as an upload."""
    content, column = within_limit(bytes(content), name), _checked(column)
    suffix = PurePath(name).suffix.lower()
    if suffix in _OTHER_PROGRAMS:
        raise PuzzleError(
            f"Cannot read {name}: save it as .txt, .csv or .xlsx, or paste its words."
        )
    if suffix == ".xlsx":
        entries = table_entries(_sheet_rows(content, name, sheet, column), column)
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
        f"{name} is not {encoding.upper()} text (see line {line}). {_HOW_TO_SAVE}, "
        "or say what it is, such as encoding='cp1252'."
    )


def _checked(column: Column) -> Column:
    if column is None or isinstance(column, str):
        return column
    return whole_number("column", column, 1, 16_384)


def _sheet_rows(content: bytes, name: str, sheet: str | None, column: Column) -> list[Row]:
    """The sheet with that name, or else one with the heading, starting from the one on top."""
    try:
        sheets = _sheets(content)
    except Exception as error:  # openpyxl lets out whatever its zip and XML readers raise
        raise PuzzleError(f"Cannot read {name} as a workbook ({error}): save it again.") from None
    if sheet is not None:
        return one_of("sheet", sheet, sheets)
    filled = [rows for rows in sheets.values() if rows] or [[]]
    return max(filled, key=lambda rows: has_heading(rows, column))


def _sheets(content: bytes) -> dict[str, list[Row]]:
    import openpyxl  # slow to import, and most lists are text

    parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
    if sum(part.file_size for part in parts if part.filename.endswith(".xml")) > MAX_FILE_BYTES:
        raise ValueError(f"it unpacks to more than {MAX_FILE_BYTES // 10**6} MB")
    with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        sheets = {}
        for sheet in sorted(book.worksheets, key=lambda sheet: sheet is not book.active):
            sheet.reset_dimensions()  # some programs misstate them
            sheets[sheet.title] = [
                Row(line, tuple("" if value is None else str(value).strip() for value in values))
                for line, values in enumerate(sheet.iter_rows(values_only=True), 1)
                if any(value is not None for value in values)
            ]
    return sheets
