"""Reading a word list from a file, an upload or pasted text."""

import io
import warnings
import zipfile
from pathlib import PurePath

from wordgames.errors import PuzzleError, one_of
from wordgames.files import MAX_FILE_BYTES, FileName, read_limited, within_limit
from wordgames.words.cells import distinct_words
from wordgames.words.entries import table_entries, text_entries
from wordgames.words.tables import Column, Row, word_sheet

__all__ = ["read_words", "split_words"]

_OTHER_PROGRAMS = (".doc", ".docx", ".numbers", ".ods", ".odt", ".pages", ".pdf", ".rtf", ".xls")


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
    sheets = {}
    with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # some programs misstate them
            sheets[sheet.title] = [
                Row(line, tuple("" if value is None else str(value).strip() for value in values))
                for line, values in enumerate(sheet.iter_rows(values_only=True), 1)
                if any(value is not None for value in values)
            ]
    return sheets
