"""Reading the entries of an Excel workbook."""

import io
import warnings
import zipfile
from typing import Any

from wordgames.errors import PuzzleError, listed, one_of
from wordgames.files import MAX_FILE_BYTES
from wordgames.words.entries import table_entries
from wordgames.words.tables import Column, Row, Unclear, has_heading, is_note
from wordgames.words.tidying import Entry

_UNCALCULATED = "=?"  # stands for a formula whose result the workbook does not hold


def workbook_entries(content: bytes, name: str, column: Column, sheet: str | None) -> list[Entry]:
    try:
        sheets = _sheets(content)
    except Exception as error:  # openpyxl lets out whatever its zip and XML readers raise
        raise PuzzleError(f"Cannot read {name} as a workbook ({error}): resave it.") from None
    rows = _word_sheet(sheets, column) if sheet is None else one_of("sheet", sheet, sheets)
    entries = table_entries(rows, column)
    if lines := [line for line, text in entries if text == _UNCALCULATED]:
        raise PuzzleError(
            f"{name} has a formula with no result in row {lines[0]}. "
            "Open it in a spreadsheet and save it again."
        )
    return entries


def _word_sheet(sheets: dict[str, list[Row]], column: Column) -> list[Row]:
    """The only sheet that can hold the words. A note, or bare numbers, cannot."""
    names = tuple(
        name
        for name, rows in sheets.items()
        if any(map(str.isalpha, "".join(cell for row in rows for cell in row.cells)))
        and not is_note(rows)
    )
    if isinstance(column, str):
        names = tuple(name for name in names if has_heading(sheets[name], column)) or names
    if len(names) > 1:
        problem = f"The sheets {listed(map(repr, names))} could each hold the words"
        raise Unclear(f"{problem}: choose with sheet={names[0]!r}.", "sheet", names)
    return sheets[names[0]] if names else max(sheets.values(), key=len, default=[])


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
