"""Writing puzzles to a file, in the format that its extension names."""

import gc
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import placed
from wordgames.errors import PuzzleError, Setting, listed, must_be
from wordgames.files import FileName, csv_bytes, refuse_to_overwrite, write_together
from wordgames.games.kinds import Puzzle, puzzle_kinds
from wordgames.grid.geometry import Grid, as_text
from wordgames.printing.pages import pages_of
from wordgames.printing.progress import Progress, tracked
from wordgames.printing.sheets import Sheet, TableRows, run_of
from wordgames.printing.style import Style, style_from
from wordgames.words.cells import small_letters

FORMATS = (".pdf", ".svg", ".png", ".txt", ".csv", ".html")
_FOR_ONE_PUZZLE = (".svg", ".png", ".html")
_MOST_PAGES_IN_AN_IMAGE = 8


def export(
    puzzles: Puzzle | Iterable[Puzzle],
    path: FileName,
    *,
    answers: bool | str = False,
    progress: Progress = False,
    **style: Any,
) -> list[Path]:
    """Write one or more `puzzles` to `path`, and return a list of the files written.

    path         ends in .pdf, .txt or .csv, or for one puzzle in .svg, .png or .html,
                 which is a page that plays in a browser
    answers      True adds them at the back, and "separate" puts those of NAME.pdf in
                 NAME-answers.pdf. Those of an image or a .html are always separate
    progress     True for a bar, or a function(done, total)

    The `style` options:
    paper        "A4", "A5", "A3", "Letter", "Legal", or a size such as "6x9in" or "170x240mm"
    orientation  "portrait" or "landscape"
    margin       in millimetres: 15 if not given. `binding` adds more at the inner edge
    print_size   "standard", "compact" or "large"
    lower_case   True for small letters in the grid
    font         a .ttf or .otf file, for letters that DejaVu Sans lacks
    instructions your own, for the first puzzle's kind; a dict of them by kind; or "" for none
    labels       for the lines at the top: ["Name", "Date"] if not given
    sheet_language  that of the sheet's fixed words, if it is not the puzzle's `language`
    per_page     1, 2 or 4 puzzles. `answers_per_page` is 1, 2, 4 or 6: the same if not given
    hide_filler  True leaves only the hidden words in the answers
    hide_seed    True leaves the seed off the foot
    booklet      a title: the file gets a cover and page numbers. Further lines are a subtitle
    crop         "grid" or "list", for a picture of just the grid, or of the grid and its list
    """
    run, path = run_of(puzzles), Path(path)
    look = style_from(style, "export", "answers", "progress")
    suffix = format_of(path, len(run))
    paths, sheets = paths_for(path, answers), look.sheets(run, bool(answers))
    if look.font is not None:
        refuse_to_overwrite(paths, "the font", look.font)
    if look.booklet and suffix != ".pdf":
        raise PuzzleError(Setting("booklet"), f" needs a .pdf, not a {suffix}.")
    steps = tracked(sheets, "Printing", progress if suffix == ".pdf" else False)
    parts = groupby(steps, lambda sheet: paths[-1] if sheet.answers else path)
    files = {
        name: _content(part, look, suffix, title_of(run, look.booklet)) for name, part in parts
    }
    write_together(files)
    return list(files)


def paths_for(path: Path, answers: bool | str) -> list[Path]:
    """The files that `export` writes: the answers may have one of their own."""
    if isinstance(answers, str) and answers != "separate":
        raise must_be("answers", "True, False or 'separate'", answers)
    if answers == "separate" or (answers and path.suffix.lower() in _FOR_ONE_PUZZLE):
        return [path, path.with_stem(f"{path.stem}-answers")]
    return [path]


def title_of(puzzles: Sequence[Puzzle], booklet: str | None) -> str:
    return booklet.strip().splitlines()[0] if booklet else puzzles[0].title


def format_of(path: Path, puzzles: int, formats: Sequence[str] = FORMATS) -> str:
    suffix = path.suffix.lower()
    if suffix not in formats:
        raise PuzzleError(f"Cannot write {path}: the formats are {listed(formats)}.")
    if suffix in _FOR_ONE_PUZZLE and puzzles > 1:
        raise PuzzleError(f"{suffix} holds one puzzle, not {puzzles}: write a .pdf instead.")
    return suffix


def _content(sheets: Iterable[Sheet[Puzzle]], style: Style, suffix: str, title: str) -> bytes:
    if suffix == ".txt":
        return as_plain_text(sheets, style.lower_case).encode()
    if suffix == ".csv":
        return csv_bytes(_table(sheets, style.lower_case))
    if suffix == ".html":
        return web_page(next(iter(sheets)), style)
    if suffix != ".pdf":
        return _image(list(pages_of(sheets, style)), style, suffix)
    with _collector_paused():
        from wordgames.drawing.pdf import pdf_bytes  # fpdf is slow to import

        return pdf_bytes(pages_of(sheets, style), style.fonts, title)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Shapes are freed page by page without it, yet so many make it search all of memory."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def as_plain_text(sheets: Iterable[Sheet[Puzzle]], lower_case: bool = False) -> str:
    texts = []
    for sheet in sheets:
        listing, _ = sheet.listing()
        parts = _heading(sheet), as_text(_cells(sheet, lower_case)), listing, *sheet.notes
        texts.append("\n\n".join(filter(None, parts)))
    return "\n\n\n".join(texts) + "\n"


def _table(sheets: Iterable[Sheet[Puzzle]], lower_case: bool) -> TableRows:
    """Each grid with a cell to a cell, then an empty row, then its words or its code."""
    table: TableRows = []
    for sheet in sheets:
        if heading := _heading(sheet):
            table.append([heading])
        _, listing = sheet.listing()
        rows = _cells(sheet, lower_case)
        grid = [[cell.strip() if cell.strip(" .#") else "" for cell in row] for row in rows]
        table += [*grid, [], *listing, *([note] for note in sheet.notes), []]
    return table[:-1]


def _heading(sheet: Sheet[Puzzle]) -> str:
    return ": ".join(filter(None, [sheet.label, sheet.puzzle.title, sheet.level]))


def _cells(sheet: Sheet[Puzzle], lower_case: bool) -> Grid:
    if not lower_case:
        return sheet.cells()
    return [[small_letters(cell, sheet.puzzle.language) for cell in row] for row in sheet.cells()]


def web_page(sheet: Sheet[Puzzle], style: Style) -> bytes:
    if sheet.kind.web_page is None:
        able = listed(kind.name for kind in puzzle_kinds() if kind.web_page)
        raise PuzzleError(f"A .html page plays a {able}, not a {sheet.kind.name}: write a .pdf.")
    return sheet.kind.web_page(sheet, style.lower_case).encode()


def _image(pages: list[Picture], style: Style, suffix: str) -> bytes:
    """If the list runs on, the pages stand one above another."""
    if len(pages) > _MOST_PAGES_IN_AN_IMAGE:
        raise PuzzleError(f"This sheet runs to {len(pages)} pages: write a .pdf instead.")
    layers = tuple(placed(page.shapes, 0, i * page.height) for i, page in enumerate(pages))
    tall = replace(pages[0], height=len(pages) * pages[0].height, layers=layers)
    if suffix == ".svg":
        return tall.svg().encode()
    from wordgames.drawing.pdf import png_bytes

    return png_bytes(tall, style.fonts, 300 if style.crop else 200)
