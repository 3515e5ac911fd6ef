"""Reading a word list from a file, an upload or pasted text."""

from pathlib import PurePath

from wordgames.errors import PuzzleError
from wordgames.files import FileName, decode, read_limited, within_limit
from wordgames.words.entries import text_entries
from wordgames.words.parsing import distinct_words
from wordgames.words.tables import Column
from wordgames.words.workbooks import workbook_entries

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
        entries = workbook_entries(content, name, column, sheet)
    else:
        text = decode(content, name, encoding)
        entries = text_entries(text, column, table=suffix in (".csv", ".tsv"))
    if not entries:
        raise PuzzleError(f"There are no words in {name}.")
    return distinct_words(entries, language, name)
