"""Puzzles as plain text and as rows for a spreadsheet."""

from collections.abc import Sequence

from wordgames.grid.geometry import DIRECTIONS, as_text
from wordgames.printing.sheets import Sheet, sheets_of
from wordgames.puzzles.codeword.puzzle import Codeword
from wordgames.puzzles.wordsearch.puzzle import Placement, WordSearch
from wordgames.words.cells import small_letters

Table = list[Sequence[object]]

_DIRECTION_NAMES = {step: name for name, step in DIRECTIONS.items()}


def text_of(puzzles: Sequence[object], answers: bool = False, lower_case: bool = False) -> str:
    texts = []
    for sheet in sheets_of(puzzles, answers):
        listing, _ = _listing(sheet)
        parts = _heading(sheet), as_text(_grid(sheet, lower_case)), listing, *sheet.notes
        texts.append("\n\n".join(filter(None, parts)))
    return "\n\n\n".join(texts) + "\n"


def table_of(puzzles: Sequence[object], answers: bool, lower_case: bool) -> Table:
    """Each grid with a cell to a cell, then an empty row, then its words or its code."""
    table: Table = []
    for sheet in sheets_of(puzzles, answers):
        if heading := _heading(sheet):
            table.append([heading])
        _, listing = _listing(sheet)
        grid = [[cell.strip(" .#") for cell in row] for row in _grid(sheet, lower_case)]
        table += [*grid, [], *listing, *([note] for note in sheet.notes), []]
    return table[:-1]


def where(placement: Placement) -> str:
    return "{}: row {}, column {}, {}".format(*_position(placement))


def _heading(sheet: Sheet) -> str:
    return ": ".join(filter(None, [sheet.label, sheet.puzzle.title]))


def _grid(sheet: Sheet, lower_case: bool) -> list[list[str]]:
    """A codeword's blocks, and the filler of a solved word search, are marked with # or a dot."""
    puzzle = sheet.puzzle
    if isinstance(puzzle, Codeword):
        block = "##" if puzzle.style == "newspaper" else "."
        shown = {0: block, **(puzzle.key if sheet.answers else puzzle.given)}
        grid = [[shown.get(n, str(n)).rjust(2) for n in row] for row in puzzle.numbers]
    elif isinstance(puzzle, WordSearch) and sheet.answers:
        grid = [["." if cell else "" for cell in row] for row in puzzle.rows]
        for placement in puzzle.placements + puzzle.bonus:
            for row, column in placement.cells:
                grid[row][column] = puzzle.rows[row][column]
    else:
        grid = [list(row) for row in puzzle.rows]
    if lower_case:
        return [[small_letters(cell, puzzle.language) for cell in row] for row in grid]
    return grid


def _listing(sheet: Sheet) -> tuple[str, Table]:
    """What goes beneath the grid, as text and as a table."""
    puzzle, solved, _ = sheet
    if isinstance(puzzle, Codeword):
        code = puzzle.key if solved else puzzle.given
        pairs = ", ".join(f"{number} = {code[number]}" for number in sorted(code))
        rows = ([number, code.get(number, "")] for number in sorted(puzzle.key))
        return f"{'Key' if solved else 'Given'}: {pairs}", [["Number", "Letter"], *rows]
    if isinstance(puzzle, WordSearch) and solved:
        hidden, headings = puzzle.placements + puzzle.bonus, ["Word", "Row", "Column", "Direction"]
        return "\n".join(map(where, hidden)), [headings, *map(_position, hidden)]
    if not sheet.words:
        return "", []
    text = f"{'Words' if solved else 'Find'}: {', '.join(sheet.words)}"
    return text, [["Word"], *([word] for word in sheet.words)]


def _position(placement: Placement) -> tuple[str, int, int, str]:
    """A word, where it starts (counting from 1, as people do), and the way it goes."""
    (row, column), (next_row, next_column) = placement.cells[:2]
    direction = _DIRECTION_NAMES[next_row - row, next_column - column]
    return placement.word, row + 1, column + 1, direction
