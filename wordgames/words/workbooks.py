"""The first step in reading a workbook: its sheets become rows of cells, as Excel shows them."""

import io
import warnings
import zipfile
from typing import Any

from wordgames.errors import PuzzleError
from wordgames.files import MAX_FILE_BYTES
from wordgames.words.entries import UNCALCULATED
from wordgames.words.rows import INVISIBLE, Row


def workbook_rows(content: bytes, name: str) -> dict[str, list[Row]]:
    """The rows of each sheet of an .xlsx file. All those of a hidden sheet are hidden."""
    import openpyxl  # slow to import, and most lists are text

    try:
        parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
        if sum(part.file_size for part in parts if part.filename.endswith(".xml")) > MAX_FILE_BYTES:
            raise ValueError(f"it unpacks to more than {MAX_FILE_BYTES // 10**6} MB")
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=results)
                for results in (True, False)
            )
            return {it.title: _sheet_rows(it, formulas[it.title]) for it in values.worksheets}
    except Exception as error:  # openpyxl lets out whatever its zip and XML readers raise
        raise PuzzleError(f"Cannot read {name} as a workbook ({error}): resave it.") from None


def _sheet_rows(values: Any, formulas: Any) -> list[Row]:
    from xml.etree.ElementTree import iterparse

    from openpyxl.utils.escape import unescape

    # A read-only sheet does not say what is hidden, and any other kind can take gigabytes.
    tags = (tag.attrib for _, tag in iterparse(values._get_source()))
    hidden = [tag for tag in tags if tag.get("hidden") in ("1", "true")]
    lines = {int(tag["r"]) for tag in hidden if "r" in tag}
    spans = [range(int(tag["min"]), int(tag["max"]) + 1) for tag in hidden if "min" in tag]

    def shown(cell: Any, typed: Any) -> str:
        if any(getattr(typed, "column", 0) in span for span in spans):
            return ""
        if cell.value is None:
            return UNCALCULATED if (typed.data_type, cell.data_type) == ("f", "n") else ""
        text = str(cell.value).upper() if cell.data_type == "b" else unescape(str(cell.value))
        return INVISIBLE.sub("", text).strip()

    def style(line: int, cells: tuple[Any, ...]) -> str:
        if line in lines or values.sheet_state != "visible":
            return "hidden"
        return "bold" if any(cell.value and cell.font.b for cell in cells) else ""

    for sheet in (values, formulas):
        sheet.reset_dimensions()  # some programs misstate them
    rows = (
        Row(line, tuple(map(shown, cells, typed)), style(line, cells))
        for line, (cells, typed) in enumerate(zip(values.rows, formulas.rows, strict=True), 1)
    )
    return [row for row in rows if row.filled]
